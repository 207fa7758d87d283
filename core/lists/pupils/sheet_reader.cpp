#include "core/lists/pupils/sheet_reader.h"

#include "core/base/literals.h"
#include "core/base/tr.h"
#include "core/lists/pupils/loose_rows.h"
#include "core/lists/pupils/pupil_doubts.h"
#include "core/lists/pupils/pupil_line.h"
#include "core/lists/tables/patterns.h"

#include <algorithm>
#include <utility>

namespace ws::lists {

namespace {

constexpr int mostTitleLines = 6;

/// 三年级 and 2 make 三年级2班.
QString classInGrade(const QString &className, const QString &gradeName)
{
    static const auto bareClass = pattern(uR"(^([(（]?[\d一二三四五六七八九十]{1,2}[)）]?)班?$)");
    static const auto bareGrade = pattern(uR"(^([\d一二三四五六七八九])(年级)?$)");
    const auto grade = bareGrade.match(gradeName);
    const auto bare = bareClass.match(className);
    return bare.hasMatch() && grade.hasMatch()
               ? grade.captured(1) + u"年级"_s + bare.captured(1) + u"班"_s
               : className;
}

bool startsWithHeader(const Table &table)
{
    for (qsizetype i = 0; i < std::min<qsizetype>(table.rows.size(), 20); ++i) {
        if (rosterHeaderAt(table.rows, i, false))
            return true;
    }
    return false;
}

QString namesNoPupil()
{
    return Tr::tr("Line %1 names no pupil, and was left out: %2");
}

} // namespace

RosterReader::RosterReader(const SheetTables &sheet, std::optional<Roles> correction, Forks &forks)
    : m_forks(forks), m_correction(std::move(correction)), m_class(classNameIn(sheet.name))
{
    for (qsizetype i = 0; i < sheet.tables.size() && m_roster.pupils.size() <= maxPupils; ++i) {
        const Table &table = sheet.tables[i];
        const bool isHeaderBelow =
            table.separator && i + 1 < sheet.tables.size() && startsWithHeader(sheet.tables[i + 1]);
        // A table that Word has broken in two goes on under the header of its first half.
        const auto columns = m_columns;
        if (table.separator || std::ranges::max(table.rows, {}, &Row::width).width != m_width)
            m_columns.clear();
        readTable(table, isHeaderBelow);
        if (m_columns.isEmpty())
            m_columns = columns;
    }
    m_roster.warnings += m_warnings.all();
    m_roster.notes += m_notes.all();
}

void RosterReader::readTable(const Table &table, bool isHeaderBelow)
{
    QList<Row> loose;
    for (qsizetype i = 0; i < table.rows.size(); ++i) {
        const bool isBelowPupils = !m_columns.isEmpty() || loose.size() > mostTitleLines;
        if (const auto header = rosterHeaderAt(table.rows, i, isBelowPupils)) {
            readLoose(loose, loose.size() <= mostTitleLines);
            loose.clear();
            i += header->rowCount - 1;
            takeHeader(*header, table.rows.mid(i + 1, 50));
        } else if (m_columns.isEmpty()) {
            loose.append(table.rows[i]);
        } else {
            readInColumns(table.rows[i]);
        }
    }
    readLoose(loose, isHeaderBelow && loose.size() <= mostTitleLines);
    endBlock();
}

void RosterReader::takeHeader(RosterHeader header, const QList<Row> &rowsBelow)
{
    endBlock();
    if (!std::exchange(m_hasHeader, true)) {
        m_correctedRoles = header.roles;
        m_roster.roles = m_correction.value_or(header.roles);
        m_roster.examples = header.labels;
    }
    if (m_correction && header.roles == m_correctedRoles)
        header = {*m_correction, header.labels};
    m_columns.clear();
    m_width = header.labels.size();
    for (qsizetype i = 0; i < header.roles.size(); ++i) {
        m_columns[header.roles[i]].append(i);
        const QString label = excerpt(header.labels.value(i));
        const bool isFilled =
            std::ranges::any_of(rowsBelow, [&](const Row &row) { return !row.cell(i).isEmpty(); });
        if (header.roles[i] == Role::Unused && isFilled) {
            (header.doubtful.contains(i)
                     || (label.isEmpty() && isUsualName(rowsBelow.front().cell(i)))
                 ? m_roster.warnings
                 : m_roster.notes)
                .append(Tr::tr("Column %1 (%2) was not used.").arg(columnName(i), label));
        } else if (header.roles[i] == Role::Name && header.doubtful.contains(i)) {
            m_roster.warnings.append(Tr::tr("Column %1 (%2) was taken for the pupils' names.")
                                         .arg(columnName(i), label));
        }
    }
}

void RosterReader::readInColumns(const Row &row)
{
    if (row.filledCount() == 1 && !isRosterFooter(row.text)
        && (isGroupName(row.text)
            || (isRosterTitle(row.text) && !classNameIn(row.text).isEmpty()))) {
        takeTitle(row);
        return;
    }
    const QList<qsizetype> names = m_columns.value(Role::Name);
    bool isUsed = false;
    for (qsizetype set = 0; set < names.size(); ++set) {
        // A name that is merged down has a row for each parent.
        isUsed = isUsed || row.carried.contains(names[set]);
        for (const Pupil &pupil :
             row.carried.contains(names[set]) ? QList<Pupil>() : pupilsInSet(row, set)) {
            if (hasLetter(pupil.name) && !isRosterFooter(pupil.name)
                && !isRosterFooter(pupil.number)) {
                add(pupil, row, set);
                isUsed = true;
            }
        }
    }
    // A list often has numbered rows to spare.
    const auto isFilled = [&](qsizetype column) { return !row.cell(column).isEmpty(); };
    if (!isUsed && (hasLetter(row.text) || std::ranges::any_of(names, isFilled)))
        m_warnings.add(namesNoPupil(), row.line, row.text);
    else if (row.cells.size() > m_width && isUsualName(row.cells.back()))
        m_warnings.add(Tr::tr("Line %1 has a name under no heading, which was left out: %2"),
                       row.line, row.cells.back());
}

QList<Pupil> RosterReader::pupilsInSet(const Row &row, qsizetype set)
{
    const auto cell = [&](Role role) {
        const QList<qsizetype> in = m_columns.value(role);
        return row.cell(in.value(in.size() == 1 ? 0 : set, -1));
    };
    const QString surname = cell(Role::Surname).simplified();
    QStringList lines = linesOf(cell(Role::Name));
    const bool isWrapped = lines.size() == 2
                           && (!hasHan(lines[0]) || !hasHan(lines[1]) || lines[0].size() == 1
                               || lines[1].size() == 1 || lines.join(QString()).contains(u'·'));
    if (lines.size() > 1
        && !(isWrapped ? m_forks.choose(Fork::LinesApart,
                                        !hasHan(cell(Role::Name)) && lines[0].contains(u' '),
                                        row.line, row.text)
                       : m_forks.offer(Fork::LinesApart, true, row.line, row.text)))
        lines = {lines.join(u' ')};
    QStringList names;
    for (const QString &line : std::as_const(lines)) {
        const QStringList inLine = namesInCell(line);
        const bool isSpaced = inLine.size() > 1 && inLine.join(u' ') == line.simplified();
        names +=
            !isSpaced
                    || m_forks.choose(Fork::SpacesApart, isUsualName(inLine.back()), row.line, line)
                ? inLine
                : QStringList{line};
    }

    const bool hasOwnNumber =
        m_columns.value(Role::Number).size() == m_columns.value(Role::Name).size();
    const QStringList numbers = hasOwnNumber ? linesOf(cell(Role::Number)) : QStringList();
    // Saved as CSV, a merged cell is empty below its first row.
    m_grade = cell(Role::Grade).isEmpty() ? m_grade : cell(Role::Grade).simplified();
    QList<Pupil> pupils;
    for (const QString &name : std::as_const(names)) {
        // Beside a column of surnames, "Name" may still be the whole name.
        const bool isWhole = surname.isEmpty()
                             || (hasHan(name) ? name.size() > 2 && name.startsWith(surname)
                                              : name.endsWith(u' ' + surname));
        const QString number = numbers.size() == names.size() ? numbers[pupils.size()] : QString();
        pupils.append({tidyName(isWhole        ? name
                                : hasHan(name) ? surname + name
                                               : name + u' ' + surname),
                       number, true, classInGrade(cell(Role::Class).simplified(), m_grade)});
    }
    return pupils;
}

void RosterReader::readLoose(const QList<Row> &rows, bool isAboveHeader)
{
    if (rows.isEmpty())
        return;
    // Once she has set the columns, nothing is left to guess.
    Forks unasked;
    const bool mayBeCorrected = !m_hasHeader && !isAboveHeader;
    const QList<LooseRow> read =
        readLooseRows(rows, isAboveHeader, mayBeCorrected && m_correction ? unasked : m_forks);
    const Roles roles = rolesOfLooseRows(read);
    const bool isCorrectable = mayBeCorrected && !roles.isEmpty();
    if (isCorrectable) {
        m_roster.roles = m_correction.value_or(roles);
        m_roster.examples = examplesOf(rows, roles.size());
    }
    const bool isCorrected = isCorrectable && m_correction;
    for (qsizetype i = 0; isCorrected && i < m_correction->size(); ++i)
        m_columns[m_correction->at(i)].append(i);
    for (const LooseRow &one : read) {
        const Row &row = *one.row;
        if (one.pupils.isEmpty() && !one.heading.isEmpty()) {
            takeTitle(row);
        } else if (isCorrected) {
            m_width = row.cells.size();
            readInColumns(row);
        } else if (one.pupils.isEmpty() && hasLetter(row.text)) {
            m_warnings.add(namesNoPupil(), row.line, row.text);
        } else {
            m_class = classNameIn(one.heading).isEmpty() ? m_class : classNameIn(one.heading);
            for (const Pupil &pupil : one.pupils) {
                add(pupil, row, 0);
                // No header vouches for it.
                if (lacksSurname(pupil.name) && doubtAbout(pupil).isEmpty())
                    m_warnings.add(Tr::tr("Line %1 gives a name that does not look like one: %2"),
                                   row.line, pupil.name);
            }
        }
    }
}

void RosterReader::takeTitle(const Row &row)
{
    m_notes.add(Tr::tr("Line %1 was taken as a heading: %2"), row.line, row.text);
    if (const QString name = classNameIn(row.text); !name.isEmpty())
        m_class = name;
}

void RosterReader::add(Pupil pupil, const Row &row, qsizetype set)
{
    if (pupil.className.isEmpty())
        pupil.className = m_class;
    if (std::max({pupil.name.size(), pupil.number.size(), pupil.className.size()})
        > maxNameLength) {
        m_warnings.add(Tr::tr("Line %1 is too long for a name, and was left out: %2"), row.line,
                       row.text);
        return;
    }
    m_class = pupil.className;
    const QString whole =
        QStringList{pupil.name, pupil.number, pupil.className}.join(u' ').simplified();
    if (const QString doubt = doubtAbout(pupil); !doubt.isEmpty())
        m_warnings.add(doubt, row.line, whole);
    else if (!pupil.number.isEmpty() && m_numbers.contains({pupil.className, pupil.number}))
        m_warnings.add(Tr::tr("Line %1 gives a number that a pupil above has too: %2"), row.line,
                       whole);
    m_numbers.insert({pupil.className, pupil.number});
    m_sets.resize(std::max(m_sets.size(), set + 1));
    m_sets[set].append(pupil);
}

/// Sets of columns are read downwards, one after another.
void RosterReader::endBlock()
{
    for (const QList<Pupil> &set : std::exchange(m_sets, {}))
        m_roster.pupils += set;
}

} // namespace ws::lists
