#include "core/lists/pupils/loose_rows.h"

#include "core/base/literals.h"
#include "core/lists/pupils/pupil_doubts.h"
#include "core/lists/pupils/pupil_line.h"
#include "core/lists/pupils/roster_header.h"
#include "core/lists/tables/layout.h"
#include "core/lists/tables/patterns.h"

#include <QSet>

#include <algorithm>

namespace ws::lists {

namespace {

/// A row with its label taken off.
struct NamesRow
{
    LooseRow read;
    QStringList cells;
    PupilLine line;
};

/// The columns after the first that say the same again and again, such as 汉族 or 优秀.
QList<qsizetype> repeatingColumns(const QList<Row> &rows)
{
    QMap<qsizetype, QStringList> columns;
    for (const Row &row : rows.mid(0, 300)) {
        for (qsizetype i = 1; i < std::min<qsizetype>(row.cells.size(), 100); ++i) {
            if (hasLetter(row.cells[i]) && classNameIn(row.cells[i]).isEmpty()
                && !isUsualName(row.cells[i]))
                columns[i].append(row.cells[i]);
        }
    }
    QList<qsizetype> repeating;
    for (auto column = columns.cbegin(); column != columns.cend(); ++column) {
        if (QSet(column->begin(), column->end()).size() * 2 <= column->size()
            && hasHan(column->front()))
            repeating.append(column.key());
    }
    return repeating;
}

/// `姓名：张三 性别：男 爸爸：张大山` as `姓名：张三 男`.
QString withoutFurtherLabels(QString cell)
{
    static const auto further = pattern(
        uR"([\s,，]+(?:(?:性别|学号|座号|班级)[:：]|(?:爸爸|妈妈|父亲|母亲|家长|监护人|电话)[:：]\s*\S+))");
    return cell.replace(further, u" "_s).trimmed();
}

/// Pupils' numbers rise down a list, and their scores do not.
void dropScores(QList<NamesRow> &rows)
{
    QList<qlonglong> numbers;
    for (const NamesRow &row : std::as_const(rows)) {
        if (row.line.areNumbersAfter)
            numbers.append(row.line.pupils.front().number.toLongLong());
    }
    const auto falls = [](qlonglong a, qlonglong b) { return b <= a && b != 1 && b != 0; };
    if (std::ranges::adjacent_find(numbers, falls) == numbers.end())
        return;
    for (NamesRow &row : rows) {
        for (Pupil &pupil : row.line.pupils)
            pupil.number = row.line.areNumbersAfter ? QString() : pupil.number;
    }
}

/// How many lines stand above `1.`, where a numbered list follows, as in a chat's 接龙.
qsizetype linesAboveNumbers(const QList<Row> &rows)
{
    static const auto numbered = pattern(uR"(^0?([12])[.、．)）]\s*\D)");
    for (qsizetype i = 0; i + 1 < std::min<qsizetype>(rows.size(), 12); ++i) {
        if (numbered.match(rows[i].text).captured(1) == u"1" && matches(numbered, rows[i + 1].text))
            return i;
    }
    return 0;
}

bool isHeading(const QString &text)
{
    return isRosterTitle(text) || isGroupName(text) || isRosterLabel(text);
}

/// `第一组：张三 李四` has a label, and `张三：90` has none.
void takeLabel(NamesRow &row, Forks &forks)
{
    const Row &source = *row.read.row;
    if (row.cells.size() > 1 && isGroupName(row.cells.front())) {
        row.read.heading = row.cells.takeFirst();
        return;
    }
    const auto labelled = splitLabel(row.cells.front());
    if (!labelled) {
        const QString first = row.cells.front().section(u' ', 0, 0);
        if (hasHan(first) && first.size() > 1 && isGroupName(first)) {
            row.read.heading = first;
            row.cells.front().remove(0, first.size());
        }
        return;
    }
    const auto &[label, rest] = *labelled;
    const qsizetype namesAfter = readPupilLine({rest}, true).pupils.size();
    if (!hasLetter(label) || (!isHeading(label) && namesAfter == 0)) {
        row.cells.front() = label + u' ' + rest;
    } else if (isHeading(label)
               || forks.choose(Fork::Label,
                               !isUsualName(label) && (hasHan(label) || namesAfter > 1),
                               source.line, source.text)) {
        row.read.heading = label;
        row.cells.front() = rest;
    } else {
        row.cells.front() = label;
    }
}

/// Whether the first line, which no word marks as a title, is one all the same.
bool isOddFirstLine(const QList<Row> &rows, Forks &forks)
{
    static const auto longChinese = pattern(uR"(^[\H]{4,}$)");
    const Row &first = rows.front();
    return rows.size() > 2 && matches(longChinese, first.text) && !isUsualName(first.text.left(2))
           && !isDoubleSurname(first.text.left(2)) && !matches(longChinese, rows[1].text)
           && forks.choose(Fork::Title, true, first.line, first.text);
}

/// Whether the further names in the rows are parents': the first two mostly share a surname.
bool haveFamilies(const QList<NamesRow> &rows)
{
    qsizetype pairs = 0;
    qsizetype related = 0;
    for (const NamesRow &row : rows) {
        const QList<Pupil> &pupils = row.line.pupils;
        if (pupils.size() < 2)
            continue;
        ++pairs;
        const bool sharesSurname = hasHan(pupils[0].name) && pupils[0].name[0] == pupils[1].name[0];
        related +=
            pupils.size() < 4 && (sharesSurname || row.line.hasPhone) && row.read.heading.isEmpty()
                ? 1
                : 0;
    }
    return pairs > 1 && related * 3 >= pairs * 2;
}

void settleRow(NamesRow &row, bool areFamilies, bool isWholeList, Forks &forks)
{
    const Row &source = *row.read.row;
    const auto choose = [&](Fork fork, bool guess) {
        return forks.choose(fork, guess, source.line, source.text);
    };
    const PupilLine &line = row.line;
    row.read.pupils = line.pupils;
    if ((line.isJoined && !choose(Fork::GivenAndFamily, true))
        || (line.hasLeftovers && choose(Fork::AllInRow, false))) {
        row.read.pupils = readPupilLine(row.cells, true).pupils;
    } else if (line.pupils.size() > 1
               && std::ranges::any_of(line.pupils, &QString::isEmpty, &Pupil::number)
               && row.read.heading.isEmpty()) {
        const bool isInDoubt =
            areFamilies || (line.pupils.size() == 2 && source.filledCount() > 1 && !isWholeList);
        if (!(isInDoubt ? choose(Fork::AllInRow, !areFamilies)
                        : forks.offer(Fork::AllInRow, true, source.line, source.text)))
            row.read.pupils.resize(1);
    }
}

} // namespace

QList<LooseRow> readLooseRows(const QList<Row> &rows, bool isAboveHeader, Forks &forks)
{
    const QList<qsizetype> repeating = repeatingColumns(rows);
    const bool isOneLine =
        std::ranges::count_if(rows, [](const Row &row) { return !isRosterTitle(row.text); }) == 1;
    const qsizetype preamble = linesAboveNumbers(rows);
    bool titleNamesOthers = false;
    QList<NamesRow> all;
    for (const Row &source : rows) {
        NamesRow &row = all.emplace_back(NamesRow{{&source}, source.cells});
        if (isRosterFooter(source.text) && !isAboveHeader)
            continue;
        for (const qsizetype column : repeating) {
            if (column < row.cells.size())
                row.cells[column].clear();
        }
        for (QString &cell : row.cells)
            cell = withoutFurtherLabels(cell);
        row.cells.removeAll(QString());
        if (!row.cells.isEmpty())
            takeLabel(row, forks);
        const QString rest = row.cells.join(u' ').simplified();
        row.line = readPupilLine(row.cells, isOneLine || !row.read.heading.isEmpty());
        const auto isPlainName = [](const Pupil &pupil) { return isUsualName(pupil.name); };
        const bool arePlainNames =
            !row.line.pupils.isEmpty() && std::ranges::all_of(row.line.pupils, isPlainName);
        const bool isTitle = rest.isEmpty() || isRosterTitle(rest)
                             || std::ranges::all_of(row.cells, isGroupName)
                             || (row.line.pupils.isEmpty() && !row.read.heading.isEmpty())
                             || ((isAboveHeader || all.size() <= preamble)
                                 && (!arePlainNames || namesOthers(source.text)))
                             || (all.size() == 1 && isOddFirstLine(rows, forks));
        if (isTitle) {
            row.read.heading = source.text;
            row.line = {};
            titleNamesOthers = titleNamesOthers || (namesOthers(rest) && !splitLabel(source.text));
        }
    }
    dropScores(all);
    const bool areFamilies = titleNamesOthers || haveFamilies(all);
    const bool areColumnsOfGroups =
        rows.front().cells.size() > 1 && std::ranges::all_of(rows.front().cells, isGroupName);
    QList<LooseRow> read;
    for (NamesRow &row : all) {
        settleRow(row, areFamilies, isOneLine || areColumnsOfGroups, forks);
        read.append(row.read);
    }
    return read;
}

Roles rolesOfLooseRows(const QList<LooseRow> &rows)
{
    Roles roles;
    for (const LooseRow &read : rows.mid(0, 50)) {
        const QStringList &cells = read.row->cells;
        if (read.pupils.isEmpty() || read.row->filledCount() < 2)
            continue;
        roles.resize(std::max(roles.size(), cells.size()));
        for (qsizetype i = 0; i < cells.size(); ++i) {
            const QString text = tidyName(cells[i]);
            for (const Pupil &pupil : read.pupils.mid(0, text.isEmpty() ? 0 : 50)) {
                if (text == pupil.number)
                    roles[i] = Role::Number;
                else if (text == pupil.className)
                    roles[i] = Role::Class;
                else if (text == pupil.name || pupil.name.startsWith(text + u' '))
                    roles[i] = Role::Name;
                else if (pupil.name.endsWith(u' ' + text))
                    roles[i] = Role::Surname;
            }
        }
    }
    return roles;
}

} // namespace ws::lists
