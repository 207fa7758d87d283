#include "ui/workbook/entry_list.h"

#include "ui/tr.h"
#include "ui/widgets/controls.h"
#include "ui/workbook/entry_menu.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>

namespace ws::ui {

EntryList::EntryList(Document &document, Documents &documents, QWidget *parent)
    : QWidget(parent), m_document(document), m_list(new QListWidget(this)),
      m_up(symbolButton(Symbol::Up, Tr::tr("Move up"), this)),
      m_down(symbolButton(Symbol::Down, Tr::tr("Move down"), this)),
      m_renew(symbolButton(Symbol::New, Tr::tr("New questions for this one only"), this)),
      m_remove(symbolButton(Symbol::Remove, Tr::tr("Remove"), this)), m_repeat(new QSpinBox(this))
{
    m_list->setAccessibleName(Tr::tr("Contents"));
    m_list->setSpacing(1);
    m_list->setFixedHeight(7 * m_list->fontMetrics().height());
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setDragDropMode(QAbstractItemView::InternalMove);
    m_repeat->setRange(1, maxRepeat);
    m_repeat->setPrefix(u"× "_s);
    m_repeat->setAccessibleName(Tr::tr("Repeat"));
    m_repeat->setToolTip(plainTip(Tr::tr("How many different sheets of this kind come each day.")));
    ignoreStrayWheel(m_repeat);
    auto *add = new QPushButton(icon(Symbol::Add), Tr::tr("Add"), this);
    add->setObjectName(u"add_entry"_s);
    add->setMenu(entryMenu(document, documents, add, [this](const Status &added) {
        if (added)
            pick(m_list->count() - 1);
        else
            Q_EMIT reported(messagesOf(added.error()));
    }));

    auto *row = new QHBoxLayout;
    row->addWidget(add);
    row->addStretch();
    for (QWidget *control : QWidgetList{m_repeat, m_renew, m_up, m_down, m_remove})
        row->addWidget(control);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(8, 0, 8, 0);
    column->addLayout(row);
    column->addWidget(m_list);

    connect(m_list, &QListWidget::currentRowChanged, this, [this] { pick(current()); });
    connect(m_list, &QListWidget::itemClicked, this, &EntryList::picked);
    // Queued, since the list is still in the midst of the drop.
    connect(
        m_list->model(), &QAbstractItemModel::rowsMoved, this,
        [this](const QModelIndex &, int from, int, const QModelIndex &, int before) {
            m_document.moveEntry(from, before > from ? before - 1 : before);
        },
        Qt::QueuedConnection);
    connect(m_up, &QToolButton::clicked, this, [this] { moveCurrent(current() - 1); });
    connect(m_down, &QToolButton::clicked, this, [this] { moveCurrent(current() + 1); });
    connect(m_renew, &QToolButton::clicked, this, [this] { m_document.renewEntry(current()); });
    connect(m_remove, &QToolButton::clicked, this, [this] { m_document.removeEntry(current()); });
    connect(m_repeat, &QSpinBox::valueChanged, this,
            [this](int repeat) { m_document.setRepeat(current(), repeat); });
}

int EntryList::current() const
{
    return m_list->currentRow();
}

void EntryList::pick(int entry)
{
    {
        const QSignalBlocker quiet(m_list);
        m_list->setCurrentRow(entry);
    }
    showCurrent();
    Q_EMIT picked();
}

QString EntryList::labelOf(int entry, const QString &title) const
{
    const WorkbookSheet &sheet = m_document.book()->sheets[entry];
    const QString own = sheetSchema().read(sheet.preset.values).title;
    const QString times = sheet.repeat > 1 ? u"  × %1"_s.arg(sheet.repeat) : QString();
    return u"%1 · %2%3"_s.arg(sheet.preset.generator->name(), own.isEmpty() ? title : own, times);
}

void EntryList::fill()
{
    const auto count = static_cast<int>(m_document.book()->sheets.size());
    {
        const QSignalBlocker quiet(m_list);
        const int row = std::max(0, current());
        while (m_list->count() > count)
            delete m_list->takeItem(count);
        while (m_list->count() < count)
            m_list->addItem(labelOf(m_list->count(), u"…"_s));
        m_list->setCurrentRow(std::min(row, count - 1));
    }
    showCurrent();
}

void EntryList::showTitles(const std::optional<Job> &job)
{
    QStringList titles(m_list->count(), u"…"_s);
    QList<int> sheets = job ? job->booklets().first().sheets : QList<int>();
    // An entry that climbs is named after its first day.
    std::ranges::reverse(sheets);
    for (const int index : std::as_const(sheets)) {
        const Sheet &sheet = job->sheets()[index];
        for (int section = 0; const Origin &origin : sheet.origins) {
            const QString &title = sheet.body->outcomeOf(section++).title;
            if (origin.entry < titles.size())
                titles[origin.entry] = title;
        }
    }
    for (int entry = 0; entry < m_list->count(); ++entry)
        m_list->item(entry)->setText(labelOf(entry, titles[entry]));
}

void EntryList::showCurrent()
{
    const int row = current();
    m_up->setEnabled(row > 0);
    m_down->setEnabled(row >= 0 && row + 1 < m_list->count());
    for (QWidget *control : QWidgetList{m_renew, m_remove, m_repeat})
        control->setEnabled(row >= 0);
    const QSignalBlocker quiet(m_repeat);
    m_repeat->setValue(m_document.book()->sheets.value(row).repeat);
    m_repeat->setVisible(!m_document.isMixed() || m_repeat->value() > 1);
}

void EntryList::moveCurrent(int to)
{
    m_document.moveEntry(current(), to);
    pick(to);
}

} // namespace ws::ui
