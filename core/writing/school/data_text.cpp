#include "core/writing/school/data_text.h"

#include "core/base/files.h"
#include "core/base/literals.h"
#include "core/writing/hanzi/mapped_file.h"

#include <QRegularExpression>

namespace ws::school {

Result<QString> readDataText(const QString &relativePath)
{
    const auto bytes = readDataFile(relativePath);
    if (!bytes)
        return bytes.error();
    if (!bytes->endsWith('\n'))
        return hanzi::damagedDataFile(relativePath);
    const QRegularExpression comment(u"^#.*\n"_s, QRegularExpression::MultilineOption);
    return QString::fromUtf8(*bytes).remove(u'\r').remove(comment);
}

} // namespace ws::school
