#include "core/writing/hanzi/common.h"

#include "core/base/files.h"
#include "core/base/literals.h"

namespace ws::hanzi {

Result<QString> commonCharacters()
{
    static const Result<QString> characters = []() -> Result<QString> {
        const auto bytes = readDataFile(u"hanzi/common.txt"_s);
        if (!bytes)
            return bytes.error();
        return QString::fromUtf8(*bytes);
    }();
    return characters;
}

} // namespace ws::hanzi
