#include "core/job/sheet_code.h"

#include <QCryptographicHash>

namespace ws {

namespace {

/// Crockford's base 32, which leaves out the letters that are easily misread.
constexpr QStringView codeAlphabet = u"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr int codeLength = 8;

} // namespace

QString sheetCode(const QByteArray &identity)
{
    QString code;
    for (const char byte :
         QCryptographicHash::hash(identity, QCryptographicHash::Sha256).left(codeLength))
        code += codeAlphabet[static_cast<uchar>(byte) % codeAlphabet.size()];
    return tidyCode(code);
}

QString tidyCode(const QString &typed)
{
    QString code = typed.normalized(QString::NormalizationForm_KC).toUpper();
    code.replace(u'O', u'0').replace(u'I', u'1').replace(u'L', u'1');
    code.removeIf([](QChar c) { return !codeAlphabet.contains(c); });
    return code.size() > codeLength / 2 ? code.insert(codeLength / 2, u'-') : code;
}

} // namespace ws
