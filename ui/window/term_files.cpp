#include "ui/window/term_files.h"

#include "core/generators/catalogue.h"
#include "core/lists/lessons/term.h"
#include "core/lists/words/vocabulary.h"
#include "ui/editors/field_editor.h"
#include "ui/lists/term_taker.h"
#include "ui/window/generator_tab.h"
#include "ui/window/main_window.h"

#include <algorithm>

namespace ws::ui {

namespace {

bool takesWords(const Field &field)
{
    const auto *text = std::get_if<TextKind>(&field.kind);
    const auto *records = std::get_if<RecordsKind>(&field.kind);
    return (text && text->style == TextKind::Style::Readings)
           || (records && records->style == RecordsKind::Style::Words);
}

bool giveTerm(QWidget *tab, const QString &path)
{
    return tab && std::ranges::any_of(tab->findChildren<FieldEditor *>(), [&](FieldEditor *editor) {
               auto *taker = dynamic_cast<lists::TermTaker *>(editor);
               return taker && editor->isVisibleTo(tab) && taker->takeTerm(path);
           });
}

} // namespace

Result<bool> openTermFile(MainWindow &window, const QString &path)
{
    const auto list = ws::lists::readWordListFile(path);
    if (!list && path.endsWith(ws::lists::termEnding, Qt::CaseInsensitive))
        return list.error();
    if (!list || list->termName.isEmpty())
        return false;
    if (giveTerm(window.currentTab(), path))
        return true;
    return std::ranges::any_of(catalogue(), [&](const Generator *generator) {
        return std::ranges::any_of(generator->fields(), takesWords)
               && giveTerm(window.showTab(*generator), path);
    });
}

} // namespace ws::ui
