#include "core/store/mistakes/marking_round.h"

#include "core/base/tr.h"

namespace ws {

MarkingRound::MarkingRound(Job job, int sheet) : m_job(std::move(job))
{
    for (int index = static_cast<int>(m_job.booklets().size()) - 1; index >= 0; --index) {
        if (const qsizetype turn = m_job.booklets()[index].sheets.indexOf(sheet); turn >= 0) {
            m_booklet = index;
            m_turn = static_cast<int>(turn);
        }
    }
    QList<Row> listed;
    for (const Sitter &sitter : sittersOf(m_job, m_book))
        listed.append({sitter.record, sitter.booklet});
    if (!listed.isEmpty()) {
        setRows(listed, listed.first().who.group);
        return;
    }
    m_classes = knownClasses(m_book);
    // The class that is printed in the header comes first.
    const QString printed = m_job.spec().pupils.className;
    const auto named = std::ranges::find(m_classes, printed, &KnownClass::name);
    if (named != m_classes.end())
        m_classes.move(named - m_classes.begin(), 0);
    else if (!printed.isEmpty() || m_classes.isEmpty())
        m_classes.prepend({printed.isEmpty() ? m_book.usualGroup() : printed});
    chooseClass(0);
}

void MarkingRound::chooseClass(int index)
{
    QList<Row> pupils;
    for (const PupilRecord &record : m_classes.at(index).pupils)
        pupils.append({record});
    setRows(pupils, m_classes.at(index).name);
}

void MarkingRound::setRows(const QList<Row> &pupils, const QString &group)
{
    m_rows = pupils;
    // Where each pupil had other questions, none was missed by the whole class.
    if (m_job.spec().pupils.classSet != ClassSet::Each || !m_classes.isEmpty())
        m_rows.prepend({{group}});
    const auto holdsIt = [&](const Row &row) {
        return !row.who.isWholeClass() && sheetIn(row.booklet.value_or(m_booklet)) == sheet();
    };
    auto start = std::ranges::find_if(
        m_rows, [&](const Row &row) { return holdsIt(row) && !markedBooklet(row); });
    if (start == m_rows.end())
        start = std::ranges::find_if(m_rows, holdsIt);
    chooseRow(start == m_rows.end() ? 0 : static_cast<int>(start - m_rows.begin()));
}

Status MarkingRound::addPupil(const QString &name)
{
    const QString group = m_rows.first().who.group;
    const PupilRecord record{group, {name.simplified()}, static_cast<int>(m_rows.size()) - 1};
    if (record.pupil.name.size() > lists::maxNameLength)
        return badSetting(Tr::tr("A name has at most %1 characters.").arg(lists::maxNameLength));
    const auto known = std::ranges::find(m_rows, record.pupil.name,
                                         [](const Row &row) { return row.who.pupil.name; });
    const auto row = static_cast<int>(known - m_rows.begin());
    if (known == m_rows.end()) {
        m_rows.append({record});
        std::ranges::find(m_classes, group, &KnownClass::name)->pupils.append(record);
    }
    chooseRow(row);
    return {};
}

void MarkingRound::chooseRow(int row)
{
    m_row = std::clamp(row, 0, static_cast<int>(m_rows.size()) - 1);
    const Row &chosen = m_rows.at(m_row);
    m_booklet = chosen.booklet.value_or(markedBooklet(chosen).value_or(m_booklet));
    m_turn = std::min<int>(m_turn, m_job.booklets()[m_booklet].sheets.size() - 1);
}

void MarkingRound::chooseTurn(int turn)
{
    m_turn = turn;
    chooseRow(m_row);
}

int MarkingRound::sheetIn(int booklet) const
{
    const QList<int> &sheets = m_job.booklets()[booklet].sheets;
    return sheets.value(m_turn, sheets.last());
}

QList<int> MarkingRound::versionsOf(const Row &row) const
{
    if (row.booklet)
        return {*row.booklet};
    QList<int> booklets;
    QSet<int> sheets;
    for (int booklet = 0; booklet < m_job.booklets().size(); ++booklet) {
        if (!sheets.contains(sheetIn(booklet)))
            booklets.append(booklet);
        sheets.insert(sheetIn(booklet));
    }
    return booklets;
}

QList<int> MarkingRound::versions() const
{
    return versionsOf(m_rows.at(m_row));
}

std::optional<int> MarkingRound::markedBooklet(const Row &row) const
{
    const PupilRecord record = m_book.latest(row.who);
    for (const int booklet : versionsOf(row)) {
        if (wrongOn(m_job, sheetIn(booklet), record))
            return booklet;
    }
    return {};
}

QuestionNumbers MarkingRound::wrong() const
{
    return wrongOn(m_job, sheet(), m_book.latest(m_rows.at(m_row).who)).value_or(QuestionNumbers());
}

std::optional<QuestionNumbers> MarkingRound::resultOf(int row) const
{
    const auto booklet = markedBooklet(m_rows.at(row));
    return booklet ? wrongOn(m_job, sheetIn(*booklet), m_book.latest(m_rows.at(row).who))
                   : std::nullopt;
}

Status MarkingRound::toggle(int number)
{
    QuestionNumbers numbers = wrong();
    if (numbers.erase(number) == 0)
        numbers.insert(number);
    return save(numbers);
}

Status MarkingRound::save(const QuestionNumbers &wrong)
{
    const Row &row = m_rows.at(m_row);
    // A pupil had one paper, so marking another corrects the first. The whole class had them all.
    const auto before = row.who.isWholeClass() ? std::nullopt : markedBooklet(row);
    Status saved = markPaper(m_book, row.who, m_job, sheet(), wrong);
    if (saved && before && paperIdOf(m_job, sheetIn(*before)) != paperIdOf(m_job, sheet()))
        saved = m_book.removePaper(row.who, paperIdOf(m_job, sheetIn(*before)));
    QList<PupilRecord> classmates;
    for (const Row &other : std::as_const(m_rows)) {
        if (!other.who.isWholeClass())
            classmates.append(other.who);
    }
    return saved ? m_book.enrol(classmates) : saved;
}

Status MarkingRound::unmark()
{
    const PupilRecord &who = m_rows.at(m_row).who;
    const QString paper = paperIdOf(m_job, sheet());
    return m_book.latest(who).paper(paper) ? m_book.removePaper(who, paper) : Status();
}

} // namespace ws
