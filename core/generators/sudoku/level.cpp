#include "core/generators/sudoku/level.h"

#include "core/base/literals.h"
#include "core/generators/sudoku/tr.h"

namespace ws::sudoku {

QString levelId(Level level)
{
    const std::array ids{u"starter"_s, u"easy"_s, u"medium"_s, u"hard"_s, u"expert"_s, u"beyond"_s};
    return ids[static_cast<int>(level)];
}

QString levelName(Level level)
{
    const std::array names{Tr::tr("Starter"), Tr::tr("Easy"),   Tr::tr("Medium"),
                           Tr::tr("Hard"),    Tr::tr("Expert"), Tr::tr("Beyond expert")};
    return names[static_cast<int>(level)];
}

} // namespace ws::sudoku
