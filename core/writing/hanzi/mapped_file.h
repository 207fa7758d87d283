#pragma once

#include "core/base/result.h"

#include <QFile>

#include <memory>
#include <string_view>

namespace ws::hanzi {

/// One of the program's data files, mapped so that only the parts in use are read from the disk.
class MappedFile
{
public:
    static Result<MappedFile> open(const QString &relativePath);

    std::string_view bytes() const { return m_bytes; }

private:
    std::shared_ptr<QFile> m_file;
    std::string_view m_bytes;
};

Error damagedDataFile(const QString &relativePath);

} // namespace ws::hanzi
