#include "ui/tab_extension.h"

#include "core/base/literals.h"
#include "ui/sudoku/play_mode.h"

#include <QHash>

namespace ws::ui {

TabExtension *createTabExtension(const Generator &generator, QWidget *parent)
{
    using Create = TabExtension *(*)(QWidget *);
    static const QHash<QString, Create> extensions{
        // By generator id.
        {u"sudoku"_s, [](QWidget *tab) -> TabExtension * { return new sudoku::PlayMode(tab); }},
    };
    const Create create = extensions.value(generator.id());
    return create ? create(parent) : nullptr;
}

} // namespace ws::ui
