#include "ui/lists/lesson_dialog.h"

#include "core/base/literals.h"
#include "core/lists/lessons/import.h"
#include "core/lists/lessons/saved_lessons.h"
#include "core/lists/lessons/term.h"
#include "core/lists/saved.h"
#include "core/lists/words/word_field.h"
#include "ui/lists/term_offer.h"
#include "ui/tr.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QMouseEvent>
#include <QPushButton>
#include <QRegularExpression>
#include <QScreen>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace ws::ui::lists {
namespace {

/// A row that has no others below it has the text of a lesson, or the entries of a list or unit.
constexpr int lessonRole = Qt::UserRole;
constexpr int entriesRole = Qt::UserRole + 1;
constexpr int previewLength = 60;

QTreeWidgetItem *addHeading(QTreeWidget *tree, const QString &title)
{
    auto *item = new QTreeWidgetItem(tree, {title});
    item->setFlags(Qt::ItemIsEnabled);
    item->setExpanded(true);
    QFont font = tree->font();
    font.setBold(true);
    item->setFont(0, font);
    return item;
}

QTreeWidgetItem *addTickable(QTreeWidgetItem *parent, const QString &name, const QString &preview)
{
    auto *item = new QTreeWidgetItem(parent, {name, preview.left(previewLength).simplified()});
    item->setFlags(item->flags() | Qt::ItemIsAutoTristate);
    item->setCheckState(0, Qt::Unchecked);
    return item;
}

void addEntries(QTreeWidgetItem *parent, const QString &name, const ws::lists::Entries &entries)
{
    addTickable(parent, name, ws::lists::termsOf(entries.mid(0, previewLength / 2)).join(u' '))
        ->setData(0, entriesRole, ws::lists::entriesToJson(entries));
}

/// `写字表 第一单元 第1课` goes below its table and its 单元, so that one tick takes all of either.
void addUnit(QTreeWidgetItem *parent, const ws::lists::Entries &entries)
{
    static const QRegularExpression group(uR"(^(\S*[字语]表|第\S{1,3}单元) (.+))"_s);
    QString unit = entries.front().unit;
    for (auto match = group.match(unit); match.hasMatch(); match = group.match(unit)) {
        QTreeWidgetItem *last = parent->child(parent->childCount() - 1);
        const bool isOpen = last && last->childCount() > 0 && last->text(0) == match.captured(1);
        parent = isOpen ? last : addTickable(parent, match.captured(1), {});
        parent->setExpanded(true);
        unit = match.captured(2);
    }
    addEntries(parent, unit.isEmpty() ? Tr::tr("No unit") : unit, entries);
}

QList<QTreeWidgetItem *> tickedRows(QTreeWidget *tree)
{
    QList<QTreeWidgetItem *> rows;
    for (QTreeWidgetItemIterator item(tree, QTreeWidgetItemIterator::Checked
                                                | QTreeWidgetItemIterator::NoChildren);
         *item; ++item)
        rows.append(*item);
    return rows;
}

ws::lists::Entries entriesOfRow(const QTreeWidgetItem *row)
{
    return ws::lists::entriesFromJson(row->data(0, entriesRole).toJsonArray());
}

bool isSavedText(const QTreeWidgetItem *row)
{
    return row->data(0, lessonRole).isValid();
}

QString textOfRow(const QTreeWidgetItem *row)
{
    return ws::lists::headedLesson(row->text(0), isSavedText(row)
                                                     ? row->data(0, lessonRole).toString()
                                                     : ws::lists::textOfLessons(entriesOfRow(row)));
}

} // namespace

LessonDialog::LessonDialog(QWidget *parent, const QString &shownList)
    : QDialog(parent), m_tree(new QTreeWidget(this)),
      m_note(plainLabel(Tr::tr("Tick one or several. They replace what the tab has now."), this)),
      m_status(plainLabel({}, this))
{
    setWindowTitle(Tr::tr("My lessons"));
    m_tree->setAccessibleName(windowTitle());
    m_tree->setHeaderLabels({Tr::tr("Name"), Tr::tr("Begins with")});
    m_tree->setColumnWidth(0, 290);
    m_tree->setUniformRowHeights(true);
    m_tree->setExpandsOnDoubleClick(false);
    m_tree->viewport()->installEventFilter(this);
    m_note->setWordWrap(true);
    m_status->setWordWrap(true);

    auto *buttons = new QDialogButtonBox(this);
    m_use = buttons->addButton(Tr::tr("Use"), QDialogButtonBox::AcceptRole);
    buttons->addButton(Tr::tr("Cancel"), QDialogButtonBox::RejectRole);
    m_export = buttons->addButton(Tr::tr("Export for colleagues…"), QDialogButtonBox::ResetRole);
    m_remove = buttons->addButton(Tr::tr("Delete…"), QDialogButtonBox::ResetRole);
    m_use->setDefault(true);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_note);
    layout->addWidget(m_tree);
    layout->addWidget(m_status);
    layout->addWidget(buttons);
    resize(QSize(720, 600).boundedTo(screen()->availableSize() * 0.92));

    addWordLists(shownList);
    addLessons();
    if (m_tree->topLevelItemCount() == 0) {
        m_note->setText(Tr::tr("Nothing is saved yet. Paste the 识字表, 写字表 or 词语表 of your "
                               "book where the words go, and keep it as a term."));
    }
    updateButtons();

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_export, &QPushButton::clicked, this, &LessonDialog::exportCurrent);
    connect(m_remove, &QPushButton::clicked, this, &LessonDialog::askToRemove);
    connect(m_tree, &QTreeWidget::itemChanged, this, &LessonDialog::updateButtons);
    connect(m_tree, &QTreeWidget::currentItemChanged, this, &LessonDialog::updateButtons);
}

QString LessonDialog::text() const
{
    QStringList texts;
    for (const QTreeWidgetItem *row : tickedRows(m_tree))
        texts.append(textOfRow(row));
    const QString all = texts.join(u'\n');
    return all.startsWith(u"#\n") ? all.sliced(2) : all;
}

ws::lists::Entries LessonDialog::entries() const
{
    ws::lists::Entries entries;
    for (const QTreeWidgetItem *row : tickedRows(m_tree)) {
        for (ws::lists::Entry &entry :
             isSavedText(row) ? ws::lists::entriesOfText(textOfRow(row)) : entriesOfRow(row)) {
            entry.unit = entry.unit.isEmpty() ? row->text(0) : entry.unit;
            entries.append(entry);
        }
    }
    return entries;
}

/// A click anywhere on a lesson ticks it, since the box is a small thing to hit.
bool LessonDialog::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::MouseButtonRelease) {
        const auto *click = static_cast<QMouseEvent *>(event);
        QTreeWidgetItem *row = m_tree->itemAt(click->position().toPoint());
        if (row && row->parent() && row->childCount() == 0 && click->button() == Qt::LeftButton) {
            row->setCheckState(0, row->checkState(0) == Qt::Checked ? Qt::Unchecked : Qt::Checked);
            return true;
        }
    }
    return QDialog::eventFilter(watched, event);
}

void LessonDialog::addWordLists(const QString &shownList)
{
    constexpr int mostOpened = 3;
    const Shelf::Contents saved = ws::lists::wordListShelf().contents();
    showProblems(saved.problems);
    if (saved.entries.isEmpty())
        return;
    QTreeWidgetItem *heading = addHeading(m_tree, Tr::tr("Terms and word lists"));
    for (const Shelf::Entry &list : saved.entries) {
        const auto entries = ws::lists::wordListOf(list);
        if (!entries) {
            showProblems({entries.error().message});
            continue;
        }
        const QList<ws::lists::Entries> lessons = ws::lists::lessonsOf(*entries);
        if (lessons.size() < 2) {
            addEntries(heading, list.name, lessons.value(0));
            continue;
        }
        QTreeWidgetItem *whole = addTickable(heading, list.name, {});
        for (const ws::lists::Entries &lesson : lessons)
            addUnit(whole, lesson);
        whole->setExpanded(shownList.isEmpty() ? saved.entries.size() <= mostOpened
                                               : list.name == shownList);
        if (list.name == shownList || !m_tree->currentItem())
            m_tree->setCurrentItem(whole);
    }
}

void LessonDialog::addLessons()
{
    const Shelf::Contents lessons = ws::lists::lessonShelf().contents();
    showProblems(lessons.problems);
    if (lessons.entries.isEmpty())
        return;
    QTreeWidgetItem *heading = addHeading(m_tree, Tr::tr("Lessons"));
    for (const Shelf::Entry &lesson : lessons.entries) {
        const QString content = ws::lists::lessonText(lesson);
        addTickable(heading, lesson.name, content)->setData(0, lessonRole, content);
    }
}

QTreeWidgetItem *LessonDialog::currentSaved() const
{
    QTreeWidgetItem *row = m_tree->currentItem();
    while (row && row->parent() && row->parent()->parent())
        row = row->parent();
    return row && row->parent() ? row : nullptr;
}

void LessonDialog::exportCurrent()
{
    const QString name = currentSaved()->text(0);
    const auto entries = ws::lists::loadWordList(name);
    m_status->setText(entries ? exportTermFile(this, name, *entries) : entries.error().message);
}

void LessonDialog::askToRemove()
{
    QTreeWidgetItem *row = currentSaved();
    const bool isText = isSavedText(row);
    const QString question =
        isText ? Tr::tr("Delete the lesson \"%1\"?") : Tr::tr("Delete the saved list \"%1\"?");
    if (!confirm(this, question.arg(row->text(0)), Tr::tr("Delete")))
        return;
    const Status removed =
        (isText ? ws::lists::lessonShelf() : ws::lists::wordListShelf()).remove(row->text(0));
    if (removed)
        delete row;
    else
        showProblems({removed.error().message});
    updateButtons();
}

void LessonDialog::showProblems(const QStringList &problems)
{
    m_note->setText((QStringList(m_note->text()) + problems).join(u'\n'));
}

void LessonDialog::updateButtons()
{
    const QTreeWidgetItem *saved = currentSaved();
    const qsizetype ticked = tickedRows(m_tree).size();
    m_status->setText(ticked > 0 ? Tr::tr("Lessons ticked: %1").arg(ticked) : QString());
    m_use->setEnabled(ticked > 0);
    m_export->setEnabled(saved != nullptr && !isSavedText(saved));
    m_remove->setEnabled(saved != nullptr);
}

} // namespace ws::ui::lists
