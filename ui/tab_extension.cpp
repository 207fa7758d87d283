#include "ui/tab_extension.h"

#include "core/base/literals.h"

#include <QHash>

namespace ws::ui {

TabExtension *createTabExtension(const Generator &generator, QWidget *parent)
{
    using Create = TabExtension *(*)(QWidget *);
    static const QHash<QString, Create> extensions{
        // By generator id.
    };
    const Create create = extensions.value(generator.id());
    return create ? create(parent) : nullptr;
}

} // namespace ws::ui
