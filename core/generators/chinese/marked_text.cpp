#include "core/generators/chinese/marked_text.h"

#include "core/base/literals.h"
#include "core/base/tr.h"
#include "core/writing/hanzi/annotated_text.h"

#include <QRegularExpression>

namespace ws::chinese {
namespace {

const QRegularExpression &markedPart()
{
    static const QRegularExpression part(u"【([^【】\n]+)】"_s);
    return part;
}

} // namespace

QList<Stretch> stretchesOf(const QString &text)
{
    QList<Stretch> stretches;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : markedPart().globalMatch(text)) {
        stretches.append({text.sliced(done, match.capturedStart() - done)});
        stretches.append({match.captured(1), true});
        done = match.capturedEnd();
    }
    stretches.append({text.sliced(done)});
    stretches.removeIf([](const Stretch &stretch) { return stretch.text.isEmpty(); });
    return stretches;
}

QString marked(const QString &text)
{
    return u'【' + text + u'】';
}

QString withoutMarks(QString text)
{
    return text.remove(u'【').remove(u'】');
}

QStringList markedParts(const QString &text)
{
    QStringList parts;
    for (const QRegularExpressionMatch &match : markedPart().globalMatch(text))
        parts.append(match.captured(1));
    return parts;
}

QString withBlanks(const QString &text, const QString &blank)
{
    return QString(text).replace(markedPart(), blank);
}

Result<QString> typedMarks(const QString &typed)
{
    static const QRegularExpression square(
        uR"([\[［]([^\[\]［］\n]*\p{sc=Han}[^\[\]［］\n]*)[\]］])"_s);
    static const QRegularExpression lone(u".{0,8}[【】].{0,8}"_s);
    QString text;
    for (const hanzi::Symbol &symbol : hanzi::parseAnnotated(typed).symbols)
        text += symbol.text;
    text.remove(QChar::ObjectReplacementCharacter).replace(square, marked(u"\\1"_s));
    if (const auto match = lone.match(withBlanks(text, u"…"_s)); match.hasMatch()) {
        return badSetting(Tr::tr("A bracket is empty or lacks its partner here: %1. Mark a blank "
                                 "like this: 秋天【来了】。")
                              .arg(match.captured()));
    }
    return text;
}

char32_t codeOf(const QString &letter)
{
    return letter.toUcs4().value(0);
}

} // namespace ws::chinese
