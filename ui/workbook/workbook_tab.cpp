#include "ui/workbook/workbook_tab.h"

#include "ui/widgets/controls.h"
#include "ui/window/actions.h"

#include <QBoxLayout>
#include <QMenu>
#include <QShowEvent>

namespace ws::ui {

WorkbookTab::WorkbookTab(WorkbookDocument &document, const Actions &actions, QWidget *parent)
    : JobTab(workbookFields(), document.seed(), actions, parent), m_document(document)
{
    buttonRow()->insertWidget(0, actionButton(actions.saveWorkbook, this));
    auto *examples = actionButton(actions.examples->menuAction(), this);
    examples->setPopupMode(QToolButton::InstantPopup);
    buttonRow()->insertWidget(1, examples);
    form()->setValues(document.workbook().values);
    connect(form(), &SettingsForm::edited, this,
            [this] { m_document.setValues(form()->values()); });
    connect(&document, &WorkbookDocument::changed, this, &WorkbookTab::documentChanged);
    orderTabStops(this);
}

Recipe WorkbookTab::recipe() const
{
    return m_document.shown();
}

void WorkbookTab::restore(const State &state)
{
    // Back brings back the exercises. The settings have the document's own undo.
    m_document.setSeed(state.seed);
    JobTab::restore({m_document.workbook().values, state.seed});
}

void WorkbookTab::showEvent(QShowEvent *event)
{
    JobTab::showEvent(event);
    if (!event->spontaneous())
        refresh();
}

void WorkbookTab::documentChanged()
{
    form()->setValues(m_document.workbook().values);
    if (isVisible())
        refresh();
}

} // namespace ws::ui
