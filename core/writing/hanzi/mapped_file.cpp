#include "core/writing/hanzi/mapped_file.h"

#include "core/base/files.h"
#include "core/base/tr.h"

namespace ws::hanzi {

Result<MappedFile> MappedFile::open(const QString &relativePath)
{
    const auto path = findDataFile(relativePath);
    if (!path)
        return path.error();
    MappedFile mapped;
    mapped.m_file = std::make_shared<QFile>(*path);
    QFile &file = *mapped.m_file;
    const uchar *start = file.open(QIODevice::ReadOnly) ? file.map(0, file.size()) : nullptr;
    if (!start)
        return damagedDataFile(relativePath);
    mapped.m_bytes = {reinterpret_cast<const char *>(start), static_cast<size_t>(file.size())};
    return mapped;
}

Error damagedDataFile(const QString &relativePath)
{
    return failure(Tr::tr("The program's file %1 cannot be read. Install Worksheet Studio again.")
                       .arg(relativePath));
}

} // namespace ws::hanzi
