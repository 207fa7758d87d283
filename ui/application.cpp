#include "ui/application.h"

#include "core/page/fonts.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/icons.h"
#include "ui/window/main_window.h"

#include <QApplication>

namespace ws::ui {

Status runApplication(const QString &file, std::optional<Language> language)
{
    QApplication::setDesktopFileName(u"worksheet-studio"_s);
#ifdef Q_OS_WIN
    // The one style that is the same on Windows 10, on 11 and where the window is tested.
    QApplication::setStyle(u"Fusion"_s);
#endif
    QApplication::setWindowIcon(applicationIcon());
    if (const Status loaded = loadFonts(); !loaded) {
        tellFatal(loaded.error().message);
        return loaded;
    }
    // Left to itself the system shows Chinese in a Japanese or Korean font.
    QFont font = QApplication::font();
    font.setFamilies(
        {font.family(), u"Microsoft YaHei UI"_s, u"Noto Sans CJK SC"_s, familyName(Face::Chinese)});
    QApplication::setFont(font);

    MainWindow window(language);
    window.show();
    if (!file.isEmpty())
        window.openFile(file);
    QApplication::exec();
    return {};
}

} // namespace ws::ui
