#include "ui/application.h"

#include "core/page/fonts.h"

namespace ws::ui {

Status runApplication(const QString &, std::optional<Language>)
{
    return loadFonts();
}

} // namespace ws::ui
