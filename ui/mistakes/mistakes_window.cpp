#include "ui/mistakes/mistakes_window.h"

#include "core/base/literals.h"
#include "core/files/file_writer.h"
#include "ui/mistakes/text_table.h"
#include "ui/tr.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/message_bar.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDir>
#include <QGroupBox>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QTabWidget>

namespace ws::ui {

namespace {

/// A row about a skill has no question and no answer.
constexpr int cellsBeforeSkill = 2;

QList<QStringList> tableOf(const QList<TallyRow> &rows, int firstCell)
{
    QList<QStringList> table;
    for (const TallyRow &row : rows)
        table.append(cellsOf(row).mid(firstCell));
    return table;
}

void addLabelled(QBoxLayout *row, const QString &text, QWidget *control)
{
    QLabel *label = plainLabel(text, control->parentWidget());
    label->setBuddy(control);
    control->setAccessibleName(text);
    row->addWidget(label);
    row->addWidget(control);
}

} // namespace

MistakesWindow::MistakesWindow(QWidget *parent)
    : QDialog(parent), m_group(new QComboBox(this)), m_pupil(new QComboBox(this)),
      m_tabs(new QTabWidget(this)), m_questions(new TextTable(this)), m_skills(new TextTable(this)),
      m_papers(new TextTable(this)), m_similar(new QSpinBox(this)), m_most(new QSpinBox(this)),
      m_messages(new MessageBar(this))
{
    setWindowTitle(Tr::tr("Mistakes and review"));
    resize(QSize(980, 660).boundedTo(parent->window()->size()));
    for (const auto &[table, title] : {std::pair{m_questions, Tr::tr("Questions", "tab")},
                                       {m_skills, Tr::tr("Skills")},
                                       {m_papers, Tr::tr("Marked papers")}}) {
        table->setAccessibleName(title);
        m_tabs->addTab(table, title);
    }
    auto *column = new QVBoxLayout(this);
    column->addLayout(buildChoosers());
    column->addWidget(m_tabs, 1);
    column->addLayout(buildRecordButtons());
    column->addWidget(buildReviewBox());
    column->addWidget(m_messages);
    connect(m_tabs, &QTabWidget::currentChanged, this, &MistakesWindow::updateButtons);
    showGroups();
}

QPushButton *MistakesWindow::addButton(QLayout *row, const char *name, const QString &text,
                                       const std::function<void()> &act)
{
    auto *button = new QPushButton(text, this);
    button->setObjectName(QLatin1StringView(name));
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, act);
    row->addWidget(button);
    m_needRecords.append(button);
    return button;
}

QLayout *MistakesWindow::buildChoosers()
{
    m_pupil->setObjectName(u"pupil"_s);
    for (QComboBox *box : {m_group, m_pupil})
        box->setMinimumWidth(170);
    auto *row = new QHBoxLayout;
    addLabelled(row, Tr::tr("Class", "column"), m_group);
    addLabelled(row, Tr::tr("Pupil"), m_pupil);
    row->addStretch();
    addButton(row, "export_table", Tr::tr("Export for Excel…"), [this] { exportTable(); });
    connect(m_group, &QComboBox::activated, this, &MistakesWindow::showPupils);
    connect(m_pupil, &QComboBox::activated, this, &MistakesWindow::showRecords);
    return row;
}

QLayout *MistakesWindow::buildRecordButtons()
{
    auto *row = new QHBoxLayout;
    m_removeRow = addButton(row, "remove_row", {}, [this] { removeRow(); });
    row->addStretch();
    m_removeRecords = addButton(row, "remove_records", {}, [this] { removeRecords(); });
    return row;
}

QWidget *MistakesWindow::buildReviewBox()
{
    m_similar->setObjectName(u"similar"_s);
    m_similar->setRange(0, maxSimilar);
    m_similar->setValue(ReviewOrder().similar);
    m_most->setRange(1, maxReviewed);
    m_most->setValue(ReviewOrder().most);
    auto *settings = new QHBoxLayout;
    addLabelled(settings, Tr::tr("New questions like each mistake"), m_similar);
    settings->addSpacing(16);
    addLabelled(settings, Tr::tr("Mistakes on a sheet, at most"), m_most);
    settings->addStretch();
    auto *buttons = new QHBoxLayout;
    addButton(buttons, "review_class", Tr::tr("One sheet of the class's commonest mistakes"),
              [this] { makeReviewOf(ReviewOrder::Kind::Commonest); });
    m_personal = addButton(buttons, "review_each", {},
                           [this] { makeReviewOf(ReviewOrder::Kind::Personal); });
    buttons->addStretch();

    auto *box = new QGroupBox(Tr::tr("Make a review"), this);
    auto *column = new QVBoxLayout(box);
    column->addLayout(settings);
    column->addLayout(buttons);
    return box;
}

void MistakesWindow::showGroups(const Status &change)
{
    const QString group = m_group->currentText();
    m_group->clear();
    m_group->addItems(m_book.groups());
    m_group->setCurrentText(group);
    showPupils();
    Messages messages = warningsOf(m_book.problems());
    if (!change)
        messages += messagesOf(change.error());
    if (m_group->count() == 0) {
        messages.append({Tone::Done, Tr::tr("Nothing is marked yet. In the Teach menu, choose "
                                            "\"Mark a printed sheet\".")});
    }
    m_messages->setMessages(messages);
}

void MistakesWindow::showPupils()
{
    const QString pupil = m_pupil->currentText();
    m_pupil->clear();
    m_pupil->addItem(Tr::tr("Everyone"));
    for (int index = 0; const PupilRecord &record : m_book.recordsOf(m_group->currentText())) {
        if (!record.isWholeClass())
            m_pupil->addItem(record.label(), index);
        ++index;
    }
    m_pupil->setCurrentText(pupil);
    showRecords();
}

bool MistakesWindow::showsOnePupil() const
{
    return m_pupil->currentIndex() > 0;
}

QString MistakesWindow::whoIsShown() const
{
    return (showsOnePupil() ? m_pupil : m_group)->currentText();
}

QList<PupilRecord> MistakesWindow::shownRecords() const
{
    const QList<PupilRecord> records = m_book.recordsOf(m_group->currentText());
    return showsOnePupil() ? records.mid(m_pupil->currentData().toInt(), 1) : records;
}

void MistakesWindow::showRecords()
{
    m_tally = tallyOf(shownRecords());
    m_questions->setRows(tallyHeadings(), tableOf(m_tally.questions, 0));
    m_skills->setRows(tallyHeadings().mid(cellsBeforeSkill),
                      tableOf(m_tally.skills, cellsBeforeSkill));
    showPapers();
    updateButtons();
}

void MistakesWindow::showPapers()
{
    QList<std::pair<const PupilRecord *, const MarkedPaper *>> all;
    const QList<PupilRecord> records = shownRecords();
    for (const PupilRecord &record : records) {
        for (const MarkedPaper &paper : record.papers)
            all.emplaceBack(&record, &paper);
    }
    std::ranges::stable_sort(all, std::greater(), [](const auto &one) { return one.second->time; });
    m_paperRows.clear();
    QList<QStringList> table;
    for (const auto &[record, paper] : std::as_const(all)) {
        QStringList numbers;
        for (const Mistake &mistake : paper->wrong)
            numbers.append(QString::number(mistake.number));
        m_paperRows.append({*record, paper->id});
        table.append({paper->time.toLocalTime().toString(u"yyyy-MM-dd"_s), record->label(),
                      paper->title, paper->code,
                      numbers.isEmpty() ? Tr::tr("All right") : numbers.join(u", "_s)});
    }
    m_papers->setRows({Tr::tr("Date"), Tr::tr("Pupil"), Tr::tr("Title"), Tr::tr("Code"),
                       Tr::tr("Wrong questions")},
                      table);
}

void MistakesWindow::updateButtons()
{
    for (QPushButton *button : std::as_const(m_needRecords))
        button->setEnabled(m_group->count() > 0 && !m_worker.isBusy());
    const auto *table = static_cast<TextTable *>(m_tabs->currentWidget());
    m_removeRow->setEnabled(m_removeRow->isEnabled() && table != m_skills
                            && table->currentRow() >= 0);
    m_removeRow->setText(table == m_papers ? Tr::tr("Delete this paper's marks…")
                                           : Tr::tr("This was no mistake…"));
    m_removeRecords->setText(showsOnePupil() ? Tr::tr("Delete this pupil's records…")
                                             : Tr::tr("Delete this class's records…"));
    m_personal->setEnabled(m_personal->isEnabled() && m_pupil->count() > 1);
    m_personal->setText(showsOnePupil() ? Tr::tr("A sheet for this pupil")
                                        : Tr::tr("A sheet for each pupil, of their own mistakes"));
}

void MistakesWindow::removeRow()
{
    if (m_tabs->currentWidget() == m_papers) {
        const PaperRow row = m_paperRows.at(m_papers->currentRow());
        if (confirm(this, Tr::tr("Delete the marks on this paper of %1?").arg(row.who.label()),
                    Tr::tr("Delete")))
            showGroups(m_book.removePaper(row.who, row.id));
        return;
    }
    const TallyRow row = m_tally.questions.at(m_questions->currentRow());
    if (!confirm(this,
                 Tr::tr("Take \"%1\" out of the records of %2?").arg(row.question, whoIsShown()),
                 Tr::tr("Take it out")))
        return;
    Status removed;
    for (const PupilRecord &record : shownRecords())
        removed = removed ? m_book.removeMistake(record, row.id) : removed;
    showGroups(removed);
}

void MistakesWindow::removeRecords()
{
    if (confirm(this,
                Tr::tr("Delete all the records of %1? This cannot be undone.").arg(whoIsShown()),
                Tr::tr("Delete")))
        showGroups(m_book.remove(shownRecords()));
}

void MistakesWindow::exportTable()
{
    const QString path =
        askSavePath(this, Tr::tr("Export"), Tr::tr("Mistakes of %1").arg(whoIsShown()), u".csv"_s);
    if (path.isEmpty())
        return;
    const Status written = writeFile(path, toCsv(m_tally));
    m_messages->setMessages(
        written ? Messages{{Tone::Done, Tr::tr("Saved %1.").arg(QDir::toNativeSeparators(path))}}
                : messagesOf(written.error()));
}

void MistakesWindow::makeReviewOf(ReviewOrder::Kind kind)
{
    ReviewOrder order{.wholeClass = m_book.recordsOf(m_group->currentText()),
                      .kind = kind,
                      .similar = m_similar->value(),
                      .most = m_most->value(),
                      .seed = freshSeed()};
    if (kind == ReviewOrder::Kind::Personal && showsOnePupil())
        order.only = shownRecords().first();
    m_worker.start([order](const std::stop_token &stop) { return makeReview(order, {stop}); },
                   [this](const Result<Review> &review) {
                       updateButtons();
                       if (!review) {
                           m_messages->setMessages(messagesOf(review.error()));
                           return;
                       }
                       m_review = *review;
                       accept();
                   });
    m_messages->setMessages({{Tone::Done, Tr::tr("Making the sheets…")}});
    updateButtons();
}

} // namespace ws::ui
