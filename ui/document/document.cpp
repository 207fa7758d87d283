#include "ui/document/document.h"

#include "ui/tr.h"

namespace ws::ui {

namespace {

constexpr qsizetype mostSteps = 200;
/// A pause as long as this ends a step of typing.
constexpr int pauseMs = 1500;

/// The one setting that differs. Empty if several do, or if a list has gained or lost a member.
QString soleChange(const QJsonObject &before, const QJsonObject &after)
{
    QStringList keys = after.keys();
    keys.removeIf([&](const QString &key) { return before[key] == after[key]; });
    if (keys.size() != 1 || before[keys[0]].toArray().size() != after[keys[0]].toArray().size())
        return {};
    return keys[0];
}

/// Sheets that each filled a page would fill as many once they run on. Fixed questions stay.
/// Tells whether any sheet was cut.
bool cutToSections(Worksheet &worksheet)
{
    bool isCut = false;
    for (int entry = 0; entry < worksheet.dealings.size(); ++entry) {
        const Preset preset = entryOf(worksheet, entry);
        const QJsonObject values =
            valuesFor(entryFields(*preset.generator), valuesAsSection(preset));
        if (worksheet.dealings[entry].held.isEmpty() && values != preset.values) {
            changeEntry(worksheet, entry, values);
            isCut = true;
        }
    }
    return isCut;
}

} // namespace

Document::Document(Draft draft, QObject *parent) : QObject(parent), m_steps{std::move(draft)} {}

const QJsonObject &Document::values() const
{
    return book() ? book()->values : entryOf(worksheet(), 0).values;
}

bool Document::isMixed() const
{
    return book() && flows(*book());
}

bool Document::hasWorkToLose() const
{
    // A generator's settings are remembered anyway.
    const Dealings &dealings = worksheet().dealings;
    return !draft().isSaved && (book() ? !dealings.isEmpty() : !dealings.first().held.isEmpty());
}

void Document::undo()
{
    if (canUndo()) {
        --m_now;
        m_topic.clear();
        moved();
    }
}

void Document::redo()
{
    if (canRedo()) {
        ++m_now;
        m_topic.clear();
        moved();
    }
}

void Document::setValues(const QJsonObject &values)
{
    if (!book()) {
        setEntryValues(0, values);
    } else if (values != this->values()) {
        Draft next = draft();
        next.isSaved = false;
        changeBook(next.worksheet, values);
        const bool isCut = !isMixed() && flows(std::get<Workbook>(next.worksheet.recipe))
                           && cutToSections(next.worksheet);
        // A cut gets a step of its own, so that one Undo brings the whole sheets back.
        push(next, isCut ? QString() : soleChange(this->values(), values));
        if (isCut)
            Q_EMIT sheetsCut();
    }
}

void Document::setEntryValues(int entry, const QJsonObject &values)
{
    const QJsonObject before = entryOf(worksheet(), entry).values;
    if (values == before)
        return;
    const QString key = soleChange(before, values);
    Draft next = draft();
    next.isSaved = false;
    const bool lost = changeEntry(next.worksheet, entry, values);
    if (lost) {
        // It gets a step of its own, so that one Undo brings back exactly what was lost.
        m_topic.clear();
        if (!book())
            next.path.clear();
    }
    push(next, key.isEmpty() ? key : QString::number(entry) + key);
    // The next letter that is typed must not wipe out the news.
    m_stepLostQuestions = lost || m_stepLostQuestions;
    if (m_stepLostQuestions)
        Q_EMIT questionsLost();
}

void Document::load(const QJsonObject &values, const QString &preset, std::optional<Seed> seed)
{
    Draft next{worksheet(), preset, {}, false};
    const bool lost = changeEntry(next.worksheet, 0, values);
    if (seed)
        next.worksheet.dealings = {Dealing{*seed}};
    push(next);
    if (lost && !seed)
        Q_EMIT questionsLost();
}

void Document::open(const Worksheet &worksheet, const QString &path)
{
    push({worksheet, {}, path});
}

void Document::renew()
{
    // It is another sheet now, which must not replace the file of one that the class already has.
    const Draft next{renewed(), draft().preset, {}, false};
    m_nextSeed = freshSeed();
    push(next);
}

Worksheet Document::renewed() const
{
    Worksheet next = worksheet();
    for (qsizetype entry = 0; entry < next.dealings.size(); ++entry)
        next.dealings[entry] = next.dealings[entry].renewed(subSeed(m_nextSeed, entry));
    return next;
}

void Document::renewEntry(int entry)
{
    editBook([&](Workbook &, Dealings &all) { all[entry] = all[entry].renewed(freshSeed()); });
}

void Document::setDealings(const Dealings &dealings)
{
    push({{worksheet().recipe, dealings}, draft().preset, draft().path, false});
}

Status Document::addEntry(Preset preset, const Dealing &dealing)
{
    if (book()->sheets.size() >= maxWorkbookSheets)
        return badSetting(Tr::tr("A workbook holds at most %1 sheets.").arg(maxWorkbookSheets));
    const QJsonObject all = completedValues(allFields(*preset.generator), preset.values);
    preset.values = valuesFor(entryFields(*preset.generator), all);
    editBook([&](Workbook &book, Dealings &dealings) {
        // The very first sheet brings its paper along.
        if (m_steps.size() == 1 && book.sheets.isEmpty())
            book.values = merged(book.values, valuesFor(paperSchema().fields(), all));
        book.sheets.append({preset});
        dealings.append(dealing);
    });
    return {};
}

void Document::moveEntry(int from, int to)
{
    editBook([&](Workbook &book, Dealings &dealings) {
        book.sheets.move(from, to);
        dealings.move(from, to);
    });
}

void Document::removeEntry(int entry)
{
    editBook([&](Workbook &book, Dealings &dealings) {
        // A review's title and pupils must not pass to the paper that she makes next.
        if (book.sheets.size() == 1 && dealings[entry].isReview)
            book.values = emptyMixedPage().values;
        book.sheets.removeAt(entry);
        dealings.removeAt(entry);
    });
}

void Document::setRepeat(int entry, int repeat)
{
    editBook([&](Workbook &book, Dealings &) { book.sheets[entry].repeat = repeat; },
             u"repeat %1"_s.arg(entry));
}

void Document::setCourse(int entry, const Course &course)
{
    if (course == book()->sheets[entry].course)
        return;
    Draft next = draft();
    next.isSaved = false;
    changeCourse(next.worksheet, entry, course);
    push(next, u"course %1"_s.arg(entry));
}

Status Document::save(const QString &path, const Job &job)
{
    const Worksheet exact = exactWorksheet(worksheet().recipe, job);
    if (const Status written = writeWorksheet(path, exact); !written)
        return written;
    for (Draft &step : m_steps)
        step.isSaved = step.isSaved && step.path != path;
    m_steps[m_now] = {exact, draft().preset, path};
    m_topic.clear();
    moved();
    return {};
}

void Document::markAsKept()
{
    if (!book() && draft().path.isEmpty())
        m_steps[m_now].isSaved = true;
}

void Document::editBook(const std::function<void(Workbook &, Dealings &)> &edit,
                        const QString &topic)
{
    Draft next = draft();
    next.isSaved = false;
    edit(std::get<Workbook>(next.worksheet.recipe), next.worksheet.dealings);
    push(next, topic);
}

void Document::push(Draft next, const QString &topic)
{
    const bool goesOn = !topic.isEmpty() && topic == m_topic && !m_sinceChange.hasExpired(pauseMs);
    if (!m_amending) {
        m_stepLostQuestions = m_stepLostQuestions && goesOn;
        m_now += goesOn ? 0 : 1;
        m_steps.resize(m_now + 1);
        m_topic = topic;
        m_sinceChange.start();
    }
    m_steps[m_now] = std::move(next);
    if (m_steps.size() > mostSteps) {
        m_steps.removeFirst();
        --m_now;
    }
    moved();
}

void Document::moved()
{
    ++m_revision;
    Q_EMIT changed();
}

} // namespace ws::ui
