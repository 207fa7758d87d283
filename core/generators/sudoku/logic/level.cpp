#include "core/generators/sudoku/logic/level.h"

#include "core/base/literals.h"
#include "core/base/tr.h"

namespace ws::sudoku {

QString levelId(Level level)
{
    const std::array ids{u"starter"_s, u"easy"_s, u"medium"_s, u"hard"_s, u"expert"_s, u"beyond"_s};
    return ids[static_cast<int>(level)];
}

QString levelName(Level level)
{
    const std::array names{Tr::tr("Starter"),          Tr::tr("Easy", "sudoku"),
                           Tr::tr("Medium", "sudoku"), Tr::tr("Hard", "sudoku"),
                           Tr::tr("Expert"),           Tr::tr("Beyond expert")};
    return names[static_cast<int>(level)];
}

} // namespace ws::sudoku
