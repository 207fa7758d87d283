#pragma once

#include "ui/window/job_tab.h"
#include "ui/workbook/workbook_document.h"

namespace ws::ui {

/// The workbook's own settings, and its preview.
class WorkbookTab : public JobTab
{
    Q_OBJECT

public:
    WorkbookTab(WorkbookDocument &document, const Actions &actions, QWidget *parent);

    Recipe recipe() const override;

protected:
    void showEvent(QShowEvent *event) override;

private:
    void restore(const State &state) override;
    void documentChanged();

    WorkbookDocument &m_document;
};

} // namespace ws::ui
