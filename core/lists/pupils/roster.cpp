#include "core/lists/pupils/roster.h"

#include "core/base/files.h"
#include "core/base/literals.h"
#include "core/base/tr.h"
#include "core/lists/pupils/pupil_line.h"
#include "core/lists/tables/patterns.h"
#include "core/lists/tables/table.h"

#include <algorithm>
#include <utility>

namespace ws::lists {

namespace {

/// Where a header row says that things are. Printed lists often have two or three sets of columns
/// side by side.
struct RosterColumns
{
    QList<qsizetype> names;
    QList<qsizetype> surnames;
    QList<qsizetype> numbers;
    QList<qsizetype> classes;
    QList<qsizetype> grades;
};

/// The columns with the first of `labels` that occurs.
QList<qsizetype> columnsNamed(const QStringList &cells, QStringView labels)
{
    QList<qsizetype> columns;
    for (const QStringView label : labels.tokenize(u' ')) {
        for (qsizetype i = 0; i < cells.size(); ++i) {
            if (cells[i] == label)
                columns.append(i);
        }
        if (!columns.isEmpty())
            break;
    }
    return columns;
}

std::optional<RosterColumns> rosterHeader(QStringList cells)
{
    static const auto noise = pattern(uR"([(（][^)）]*[)）]|['’]s\b|[\s_.*:：])");
    static const auto bilingual = pattern(uR"(^([\H]+)/?[a-z]+$)");
    for (QString &cell : cells)
        cell = cell.left(40).remove(noise).toLower().replace(bilingual, uR"(\1)"_s);
    RosterColumns columns;
    columns.names = columnsNamed(cells, u"姓名 学生姓名 學生姓名 幼儿姓名 考生姓名 名字 中文名 "
                                        u"studentname pupilname fullname name names");
    if (columns.names.isEmpty()) {
        columns.names = columnsNamed(cells, u"名 firstname givenname forename");
        columns.surnames = columnsNamed(cells, u"姓 lastname surname familyname");
    }
    if (columns.names.isEmpty())
        columns.names = columnsNamed(cells, u"学生 英文名 student students pupil pupils");
    if (columns.names.isEmpty())
        return {};
    columns.numbers =
        columnsNamed(cells, u"学号 學號 班内学号 座号 座號 座位号 studentnumber studentno "
                            u"studentid 序号 编号 number no # id 考号 学籍号");
    columns.classes =
        columnsNamed(cells, u"班级 班級 班级名称 所在班级 行政班 班别 班 class classname form");
    columns.grades = columnsNamed(cells, u"年级 年級");
    return columns;
}

Pupil pupilInColumns(const Row &row, const RosterColumns &columns, qsizetype set)
{
    const auto cell = [&](const QList<qsizetype> &in) {
        return row.cell(in.value(in.size() == 1 ? 0 : set, -1)).simplified();
    };
    const QString given = cell(columns.names);
    const QString surname = cell(columns.surnames);
    const bool hasOwnNumber = columns.numbers.size() == columns.names.size();
    Pupil pupil{tidyName(hasHan(given) ? surname + given : given + u' ' + surname),
                hasOwnNumber ? cell(columns.numbers) : QString(), true, cell(columns.classes)};

    // 三年级 and 2 make 三年级2班.
    static const auto bareClass = pattern(uR"(^([(（]?[\d一二三四五六七八九十]{1,2}[)）]?)班?$)");
    static const auto bareGrade = pattern(uR"(^([\d一二三四五六七八九])(年级)?$)");
    const auto grade = bareGrade.match(cell(columns.grades));
    if (const auto bare = bareClass.match(pupil.className); bare.hasMatch() && grade.hasMatch())
        pupil.className = grade.captured(1) + u"年级"_s + bare.captured(1) + u"班"_s;
    return pupil;
}

/// Reads one table, row by row.
class RosterReader
{
public:
    explicit RosterReader(const Table &table) : m_title(classNameIn(table.name))
    {
        const auto first = std::ranges::find_if(
            table.rows, [](const Row &row) { return rosterHeader(row.cells).has_value(); });
        m_hasHeader = first - table.rows.begin() < std::min<qsizetype>(table.rows.size(), 20);
        m_isOneLine = std::ranges::count_if(table.rows,
                                            [](const Row &row) { return !isRosterTitle(row.text); })
                      == 1;
        for (const Row &row : table.rows) {
            if (m_hasHeader)
                readUnderHeader(row);
            else
                readLoose(row);
        }
        endBlock();
    }

    bool hasHeader() const { return m_hasHeader; }
    const Roster &roster() const { return m_roster; }

private:
    void readUnderHeader(const Row &row)
    {
        if (const auto header = rosterHeader(row.cells)) {
            endBlock();
            m_columns = header;
            return;
        }
        const bool isTitle = row.filledCount() == 1 && isRosterTitle(row.text);
        if (!m_columns || (isTitle && !classNameIn(row.text).isEmpty())) {
            takeTitle(row);
            return;
        }
        bool isUsed = false;
        for (qsizetype set = 0; set < m_columns->names.size(); ++set) {
            const Pupil pupil = pupilInColumns(row, *m_columns, set);
            if (!pupil.name.isEmpty() && !isRosterFooter(pupil.name)
                && !isRosterFooter(pupil.number)) {
                add(pupil, row, set);
                isUsed = true;
            }
        }
        // A list often has numbered rows to spare.
        if (!isUsed && hasLetter(row.text))
            warn(Tr::tr("Line %1 names no pupil, and was left out: %2"), row);
    }

    void readLoose(const Row &row)
    {
        if (isRosterTitle(row.text)) {
            takeTitle(row);
            return;
        }
        const PupilLine line = readPupilLine(row.cells, m_isOneLine);
        if (isRosterFooter(row.text) || (line.pupils.isEmpty() && hasLetter(row.text))) {
            warn(Tr::tr("Line %1 names no pupil, and was left out: %2"), row);
            return;
        }
        for (const Pupil &pupil : line.pupils)
            add(pupil, row, 0);
        if (line.hasLeftovers && !std::exchange(m_warnedOfLeftovers, true)) {
            warn(Tr::tr("Only the first name in line %1 and those like it was taken: %2. To choose "
                        "another column, head it \"Name\"."),
                 row);
        }
    }

    void takeTitle(const Row &row)
    {
        if (const QString name = classNameIn(row.text); !name.isEmpty())
            m_title = name;
    }

    void add(Pupil pupil, const Row &row, qsizetype set)
    {
        if (pupil.className.isEmpty())
            pupil.className = m_title;
        if (std::max({pupil.name.size(), pupil.number.size(), pupil.className.size()})
            > maxNameLength) {
            warn(Tr::tr("Line %1 is too long for a name, and was left out: %2"), row);
            return;
        }
        // A merged cell names the class in its first row alone.
        m_title = pupil.className;
        m_sets.resize(std::max(m_sets.size(), set + 1));
        m_sets[set].append(pupil);
    }

    /// Sets of columns are read downwards, one after another.
    void endBlock()
    {
        for (const QList<Pupil> &set : std::exchange(m_sets, {}))
            m_roster.pupils += set;
    }

    void warn(const QString &message, const Row &row)
    {
        if (m_roster.warnings.size() < maxPupils)
            m_roster.warnings.append(
                message.arg(QString::number(row.line), row.text.simplified().left(60)));
    }

    Roster m_roster;
    QString m_title;
    QList<QList<Pupil>> m_sets;
    std::optional<RosterColumns> m_columns;
    bool m_hasHeader = false;
    bool m_isOneLine = false;
    bool m_warnedOfLeftovers = false;
};

} // namespace

Result<Roster> readRoster(const Source &source)
{
    std::vector<RosterReader> sheets;
    for (const Table &table : source.tables)
        sheets.emplace_back(table);
    const bool anyHeader = std::ranges::any_of(sheets, &RosterReader::hasHeader);

    Roster roster{{}, {}, source.warnings};
    for (qsizetype i = 0; const RosterReader &sheet : sheets) {
        const QString name = source.tables[i++].name;
        if (anyHeader ? !sheet.hasHeader() : i > 1) {
            roster.warnings.append(Tr::tr("The sheet \"%1\" was left out.").arg(name));
            continue;
        }
        if (!roster.pupils.isEmpty() && !sheet.roster().pupils.isEmpty())
            roster.warnings.append(
                Tr::tr("The pupils of the sheet \"%1\" were added too.").arg(name));
        roster.pupils += sheet.roster().pupils;
        roster.warnings += sheet.roster().warnings;
    }
    if (roster.pupils.isEmpty()) {
        return failure(Tr::tr("No pupils were found. Put one name on each line, or in a column "
                              "headed \"Name\"."));
    }
    if (roster.pupils.size() > maxPupils) {
        return failure(Tr::tr("The list has %1 pupils, and the limit is %2.")
                           .arg(roster.pupils.size())
                           .arg(maxPupils));
    }
    roster.className = commonClass(roster.pupils);
    return roster;
}

QString commonClass(const QList<Pupil> &pupils)
{
    const QString first = pupils.value(0).className;
    const auto isSame = [&](const Pupil &pupil) { return pupil.className == first; };
    return std::ranges::all_of(pupils, isSame) ? first : QString();
}

Result<Roster> readRosterFile(const InputFile &file)
{
    const auto bytes = readFile(file.path, maxFileBytes);
    if (!bytes)
        return bytes.error();
    const auto source = readSource(*bytes, {file.encoding});
    auto roster = source ? readRoster(*source) : source.error();
    if (!roster)
        return aboutFile(file.path, roster.error());
    return roster;
}

Result<Roster> parseRoster(const QString &text)
{
    const auto source = parseSource(text);
    return source ? readRoster(*source) : source.error();
}

} // namespace ws::lists
