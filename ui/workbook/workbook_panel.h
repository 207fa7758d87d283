#pragma once

#include "ui/workbook/workbook_document.h"

#include <QWidget>

class QListWidget;
class QPushButton;
class QSpinBox;
class QToolButton;

namespace ws::ui {

struct Actions;

/// The side panel with the workbook's sheets, to reorder, repeat, edit and remove.
class WorkbookPanel : public QWidget
{
    Q_OBJECT

public:
    WorkbookPanel(WorkbookDocument &document, const Actions &actions, QWidget *parent);

Q_SIGNALS:
    void editRequested(int row);

private:
    QLayout *buildTools();
    void fill();
    void rowChanged();
    void moveBy(int steps);

    WorkbookDocument &m_document;
    QListWidget *m_list;
    QToolButton *m_up;
    QToolButton *m_down;
    QToolButton *m_remove;
    QSpinBox *m_repeat;
    QPushButton *m_edit;
};

} // namespace ws::ui
