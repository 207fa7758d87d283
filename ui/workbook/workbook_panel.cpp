#include "ui/workbook/workbook_panel.h"

#include "ui/tr.h"
#include "ui/widgets/controls.h"
#include "ui/window/actions.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>

namespace ws::ui {

WorkbookPanel::WorkbookPanel(WorkbookDocument &document, const Actions &actions, QWidget *parent)
    : QWidget(parent), m_document(document), m_list(new QListWidget(this)),
      m_up(symbolButton(Symbol::Up, Tr::tr("Move up"), this)),
      m_down(symbolButton(Symbol::Down, Tr::tr("Move down"), this)),
      m_remove(symbolButton(Symbol::Remove, Tr::tr("Remove"), this)), m_repeat(new QSpinBox(this)),
      m_edit(new QPushButton(this))
{
    setFixedWidth(250);
    m_list->setAccessibleName(Tr::tr("Sheets in the workbook"));
    m_list->setWordWrap(true);
    m_list->setSpacing(2);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_repeat->setRange(1, maxRepeat);
    m_repeat->setAccessibleName(Tr::tr("Repeat"));
    m_repeat->setToolTip(plainTip(Tr::tr("How many different sheets of this kind come each day.")));
    m_edit->setObjectName(u"edit_sheet"_s);
    auto *preview = new QPushButton(Tr::tr("Preview and print the workbook"), this);

    auto *row = new QHBoxLayout;
    row->addWidget(plainLabel(m_repeat->accessibleName(), this));
    row->addWidget(m_repeat);
    row->addWidget(m_edit, 1);
    auto *column = new QVBoxLayout(this);
    column->addWidget(plainLabel(m_list->accessibleName(), this));
    column->addWidget(m_list, 1);
    column->addLayout(buildTools());
    column->addLayout(row);
    column->addWidget(preview);
    orderTabStops(this);

    connect(preview, &QPushButton::clicked, actions.showWorkbook, &QAction::trigger);
    connect(actions.showWorkbook, &QAction::enabledChanged, preview, &QWidget::setVisible);
    connect(&document, &WorkbookDocument::changed, this, &WorkbookPanel::fill);
    connect(m_list, &QListWidget::currentRowChanged, this, &WorkbookPanel::rowChanged);
    connect(m_list, &QListWidget::itemDoubleClicked, this,
            [this] { Q_EMIT editRequested(m_list->currentRow()); });
    connect(m_repeat, &QSpinBox::valueChanged, this,
            [this](int repeat) { m_document.setRepeat(m_list->currentRow(), repeat); });
    connect(m_edit, &QPushButton::clicked, this, [this] {
        if (m_document.editing())
            m_document.setEditing(std::nullopt);
        else
            Q_EMIT editRequested(m_list->currentRow());
    });
    fill();
}

QLayout *WorkbookPanel::buildTools()
{
    QUndoStack *steps = &m_document.undoStack();
    QToolButton *undo = symbolButton(Symbol::Undo, Tr::tr("Undo"), this);
    QToolButton *redo = symbolButton(Symbol::Redo, Tr::tr("Redo"), this);
    undo->setEnabled(steps->canUndo());
    redo->setEnabled(steps->canRedo());
    connect(undo, &QToolButton::clicked, steps, &QUndoStack::undo);
    connect(redo, &QToolButton::clicked, steps, &QUndoStack::redo);
    connect(steps, &QUndoStack::canUndoChanged, undo, &QWidget::setEnabled);
    connect(steps, &QUndoStack::canRedoChanged, redo, &QWidget::setEnabled);
    connect(m_up, &QToolButton::clicked, this, [this] { moveBy(-1); });
    connect(m_down, &QToolButton::clicked, this, [this] { moveBy(1); });
    connect(m_remove, &QToolButton::clicked, this,
            [this] { m_document.remove(m_list->currentRow()); });

    auto *row = new QHBoxLayout;
    for (QToolButton *button : {m_up, m_down, m_remove})
        row->addWidget(button);
    row->addStretch();
    row->addWidget(undo);
    row->addWidget(redo);
    return row;
}

void WorkbookPanel::fill()
{
    const QList<WorkbookSheet> &sheets = m_document.workbook().sheets;
    const int count = static_cast<int>(sheets.size());
    const int row = count > m_list->count() ? count - 1 : std::min(m_list->currentRow(), count - 1);
    {
        const QSignalBlocker quiet(m_list);
        m_list->clear();
        for (const WorkbookSheet &sheet : sheets) {
            const QString times = sheet.repeat > 1 ? u"  × %1"_s.arg(sheet.repeat) : QString();
            m_list->addItem(
                u"%1. %2%3"_s.arg(QString::number(m_list->count() + 1), sheet.preset.name, times));
        }
        m_list->setCurrentRow(row);
    }
    rowChanged();
}

void WorkbookPanel::rowChanged()
{
    const int row = m_list->currentRow();
    m_up->setEnabled(row > 0);
    m_down->setEnabled(row >= 0 && row + 1 < m_list->count());
    for (QWidget *control : QWidgetList{m_remove, m_repeat, m_edit})
        control->setEnabled(row >= 0);
    m_edit->setText(m_document.editing() ? Tr::tr("Stop editing") : Tr::tr("Edit"));
    const QSignalBlocker quiet(m_repeat);
    m_repeat->setValue(m_document.workbook().sheets.value(row).repeat);
}

void WorkbookPanel::moveBy(int steps)
{
    const int row = m_list->currentRow();
    m_document.move(row, row + steps);
    m_list->setCurrentRow(row + steps);
}

} // namespace ws::ui
