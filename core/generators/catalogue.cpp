#include "core/generators/catalogue.h"

#include "core/base/literals.h"
#include "core/generators/arithmetic/arithmetic.h"
#include "core/generators/copybook/copybook.h"
#include "core/generators/dictation/dictation.h"
#include "core/generators/maze/maze.h"
#include "core/generators/staff/staff.h"
#include "core/generators/sudoku/sudoku.h"
#include "core/generators/tracing/tracing.h"
#include "core/generators/wordsearch/wordsearch.h"
#include "core/tr.h"

namespace ws {

const std::vector<const Generator *> &catalogue()
{
    static const std::vector<const Generator *> generators{
        // In the order of the tabs.
        // clang-format off
        &arithmetic::generator(),
        &copybook::generator(),
        &tracing::generator(),
        &sudoku::generator(),
        &maze::generator(),
        &dictation::generator(),
        &wordsearch::generator(),
        &staff::generator(),
        // clang-format on
    };
    return generators;
}

Result<const Generator *> findGenerator(const QString &id)
{
    QStringList ids;
    for (const Generator *generator : catalogue()) {
        if (generator->id() == id)
            return generator;
        ids.append(generator->id());
    }
    return badSetting(
        Tr::tr("There is no generator \"%1\". Choose from: %2.").arg(id, ids.join(u", "_s)));
}

} // namespace ws
