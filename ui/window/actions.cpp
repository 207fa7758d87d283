#include "ui/window/actions.h"

#include "core/base/language.h"
#include "core/base/literals.h"
#include "ui/tr.h"
#include "ui/widgets/controls.h"

#include <QActionGroup>
#include <QMenuBar>

namespace ws::ui {

Actions::Actions(QMenuBar *bar)
{
    QMenu *menu = nullptr;
    const auto add = [&](const char *name, const QString &text,
                         const QList<QKeySequence> &keys = {}, std::optional<Symbol> symbol = {}) {
        QAction *action = menu->addAction(symbol ? icon(*symbol) : QIcon(), text);
        action->setObjectName(QLatin1StringView(name));
        action->setShortcuts(keys);
        action->setIconText(text);
        if (!keys.isEmpty())
            action->setToolTip(
                u"%1 (%2)"_s.arg(text, keys.first().toString(QKeySequence::NativeText)));
        return action;
    };

    menu = bar->addMenu(Tr::tr("&File"));
    newSheet = add("new", Tr::tr("New"), {Qt::CTRL | Qt::Key_N, Qt::Key_F5}, Symbol::New);
    open = add("open", Tr::tr("Open…", "file"), {Qt::CTRL | Qt::Key_O});
    recent = menu->addMenu(Tr::tr("Open recent"));
    save = add("save", Tr::tr("Save the sheet"), {Qt::CTRL | Qt::Key_S}, Symbol::Save);
    save->setIconText(Tr::tr("Save"));
    save->setToolTip(
        plainTip(Tr::tr("Save the sheet with exactly these questions, to print it again "
                        "or go on with it later (Ctrl+S). A preset keeps only the settings.")));
    saveAs = add("save_as", Tr::tr("Save the sheet as…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S});
    menu->addSeparator();
    print = add("print", Tr::tr("Print…"), {Qt::CTRL | Qt::Key_P}, Symbol::Print);
    exportPdf = add("export_pdf", Tr::tr("Export PDF…"), {Qt::CTRL | Qt::Key_E}, Symbol::Export);
    exportEach = add("export_each", Tr::tr("Export a PDF for each pupil…"));
    exportWord = add("export_word", Tr::tr("Export for Word or WPS…"));
    exportSvg = add("export_svg", Tr::tr("Export SVG…"));
    exportPng = add("export_png", Tr::tr("Export PNG…"));
    exports = new QMenu(Tr::tr("Export"), bar);
    exports->setIcon(icon(Symbol::Export));
    exports->addActions({exportPdf, exportWord, exportEach, exportPng});
    menu->addSeparator();
    history = add("history", Tr::tr("History and keys…"), {Qt::CTRL | Qt::Key_H});
    menu->addSeparator();
    quit = add("quit", Tr::tr("Quit"), {Qt::CTRL | Qt::Key_Q});

    menu = bar->addMenu(Tr::tr("&Edit"));
    undo =
        add("undo", Tr::tr("Undo"), {Qt::CTRL | Qt::Key_Z, Qt::ALT | Qt::Key_Left}, Symbol::Undo);
    redo = add("redo", Tr::tr("Redo"), {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z},
               Symbol::Redo);

    menu = bar->addMenu(Tr::tr("&Workbook"));
    addToWorkbook =
        add("add_to_workbook", Tr::tr("Add to workbook"), {Qt::CTRL | Qt::Key_B}, Symbol::Book);
    addToMixed = add("add_to_mixed", Tr::tr("Add to the mixed page"), {Qt::CTRL | Qt::Key_M});
    showWorkbook = add("show_workbook", Tr::tr("Show the workbook"));
    examples = menu->addMenu(Tr::tr("Examples"));
    menu->addSeparator();
    startEmpty = add("start_empty", Tr::tr("Start again, empty"));
    saveSettings =
        add("save_settings", Tr::tr("Save only the settings, for new questions each time…"));

    menu = bar->addMenu(Tr::tr("&Teach"));
    board = add("board", Tr::tr("Show on the board"), {Qt::Key_F11}, Symbol::Board);
    board->setIconText(Tr::tr("Board", "button"));
    menu->addSeparator();
    markPrinted = add("mark_printed", Tr::tr("Mark a printed sheet…"), {Qt::CTRL | Qt::Key_J});
    markShown = add("mark_shown", Tr::tr("Mark the sheet on screen…"));
    mistakes = add("mistakes", Tr::tr("Mistakes and review…"), {Qt::CTRL | Qt::Key_R});

    menu = bar->addMenu(Tr::tr("&View"));
    showAnswers = add("toggle_answers", Tr::tr("Show answers"), {Qt::CTRL | Qt::Key_K});
    previousPage = add("previous_page", Tr::tr("Previous page"), {Qt::Key_PageUp});
    nextPage = add("next_page", Tr::tr("Next page"), {Qt::Key_PageDown});
    zoomIn = add("zoom_in", Tr::tr("Zoom in"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    zoomOut = add("zoom_out", Tr::tr("Zoom out"), {Qt::CTRL | Qt::Key_Minus});
    menu->addSeparator();
    appearances = new QActionGroup(menu);
    for (QAction *action :
         {add("system_colours", Tr::tr("Light or dark as the computer is")),
          add("light", Tr::tr("Light", "window")), add("dark", Tr::tr("Dark", "window"))})
        appearances->addAction(action)->setCheckable(true);

    // Not translated, so that it can be found from either language.
    menu = bar->addMenu(u"语言 &Language"_s);
    chinese = add("chinese", u"简体中文"_s);
    english = add("english", u"English"_s);
    auto *languages = new QActionGroup(menu);
    for (QAction *action : {chinese, english})
        languages->addAction(action)->setCheckable(true);
    (currentLanguage() == Language::Chinese ? chinese : english)->setChecked(true);

    menu = bar->addMenu(Tr::tr("&Help"));
    guide = add("guide", Tr::tr("Teacher's guide"), {Qt::Key_F1});
    testPage = add("test_page", Tr::tr("Print a test page…"));
    about = add("about", Tr::tr("About Worksheet Studio"));
}

} // namespace ws::ui
