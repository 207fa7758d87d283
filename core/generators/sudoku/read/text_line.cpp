#include "core/generators/sudoku/read/text_line.h"

#include "core/base/literals.h"

#include <QRegularExpression>

#include <algorithm>

namespace ws::sudoku {
namespace {

using LineKind = TextLine::Kind;

/// A longer line was meant as a whole puzzle.
constexpr int longestRow = maxSize + 3;

/// The puzzles of a line that also holds a number, a name, a rating or a solution.
std::vector<Cells> puzzlesAmongWords(const QString &text)
{
    static const QRegularExpression separator(uR"([\s,;|:#"`()\p{sc=Han}、-】]+)"_s);
    static const QRegularExpression words(uR"(^\d{1,3}[.)、] |^[^:]*:|[(#].*| \p{L}{2}.*)"_s);
    const auto isPuzzle = [](const Result<Cells> &cells) { return cells && gridOf(*cells); };
    for (const QString &column : text.split(u'\t')) {
        if (const auto cells = cellsIn(column); isPuzzle(cells))
            return {*cells};
        std::vector<Cells> puzzles;
        for (const QString &word : column.split(separator)) {
            const auto cells = cellsIn(word);
            if (isPuzzle(cells) && (puzzles.empty() || cells->contains(0)))
                puzzles.push_back(*cells);
        }
        if (!puzzles.empty())
            return puzzles;
        if (const auto cells = cellsIn(QString(column).remove(words)); isPuzzle(cells))
            return {*cells};
    }
    return {};
}

/// The cells of a row of a spreadsheet, a CSV file or a Markdown table, if some are empty or
/// trimmed off.
std::optional<Cells> fieldsIn(const QString &text)
{
    static const QRegularExpression separator(u"[\t,;|│┃║]"_s);
    static const QRegularExpression frame(uR"(^ *[|│┃║]|[|│┃║] *$|["*]{2}|")"_s);
    static const QRegularExpression caption(uR"([\p{sc=Han}、-】].|.[\p{sc=Han}、-】]|\p{L}{3})"_s);
    const QStringList fields = QString(text).remove(frame).split(separator);
    Cells cells;
    bool hasEmpty = false;
    bool hasCaption = false;
    for (const QString &padded : fields) {
        const QString field = padded.trimmed();
        const auto cell = field.size() == 1 ? cellOf(field.front()) : std::nullopt;
        if (!cell && !field.isEmpty() && !field.contains(caption))
            return std::nullopt;
        hasEmpty = hasEmpty || !cell;
        hasCaption = hasCaption || (!cell && !field.isEmpty());
        cells.append(cell.value_or(0));
    }
    // A caption may stand beside a row, but its own number does not make one.
    const bool isCaption = hasCaption && cells.size() - cells.count(0) < 2;
    const bool isTrimmed = !cells.contains(0) && !isGridSize(cells.size());
    if (fields.size() < 2 || !(hasEmpty || isTrimmed) || isCaption)
        return std::nullopt;
    return cells;
}

bool isRule(const QString &text)
{
    static const QRegularExpression rule(
        uR"(^(?=.*(?:[-–—=]{2}|-\+|:-|[─━═]))[-–—=+|:.*'\s─-╿]+$|^\s*(?:```|~~~))"_s);
    return text.contains(rule);
}

bool isCaption(const QString &text)
{
    static const QRegularExpression caption(
        uR"(^\s*(?:\[\p{L}.*\]|\(?\d{1,3}[)、:]|\d\d?\.)\s*$|第.{1,5}[题关组]|数独|宫格|难度|答案|姓名|\d年|\b20\d\d([-/])\d\d?\1\d\d?\b)"
        uR"(|(?i:\b(?:grid|puzzle|sudoku|level|solution|answer|no\.)))"_s);
    return text.contains(caption);
}

/// Whether a line with a wrong character has enough cells to be a row or a puzzle with a slip in
/// it.
bool isMostlyCells(const QString &text)
{
    const auto cells =
        std::ranges::count_if(text, [](QChar c) { return c.isDigit() || c == u'.'; });
    const auto letters = std::ranges::count_if(text, [](QChar c) { return c.isLetter(); });
    return (cells > 2 && cells > 2 * letters) || (text.count(u'.') > 1 && !text.contains(u' '));
}

TextLine classified(const QString &text)
{
    static const QRegularExpression dashes(uR"(^[-–—\s|,]+$)"_s);
    static const QRegularExpression bareNumber(uR"(^\s*\d\d?\s*$)"_s);
    const QString trimmed = text.trimmed();
    if (trimmed.startsWith(u'#') || trimmed.startsWith(u"//"))
        return {LineKind::Caption};
    const auto fields = fieldsIn(text);
    const Result<Cells> cells = cellsIn(text);
    if (cells && isCellCount(cells->size()))
        return {.kind = LineKind::Puzzles, .puzzles = {*cells}};
    if (fields && isCellCount(fields->size()) && gridOf(*fields) && !trimmed.isEmpty())
        return {.kind = LineKind::Puzzles, .puzzles = {*fields}};
    if (fields)
        return {LineKind::Fields, *fields};
    if (trimmed.isEmpty())
        return {LineKind::Empty};
    if (const auto count = std::ranges::count_if(text, isDash);
        isGridSize(count) && text.contains(dashes))
        return {LineKind::Dashes, Cells(count, 0)};
    if (isRule(text) || (cells && cells->isEmpty()))
        return {LineKind::Rule};
    if (auto puzzles = puzzlesAmongWords(text); !puzzles.empty())
        return {.kind = LineKind::Puzzles, .puzzles = std::move(puzzles)};

    const bool isLong =
        std::ranges::count_if(text, [](QChar c) { return cellOf(c) && !c.isLetter() && c != u'_'; })
        > longestRow;
    if (!isLong && isCaption(text))
        return {LineKind::Caption};
    if (!cells) {
        const LineKind meant = isLong ? LineKind::Puzzles : LineKind::Row;
        return {.kind = isLong || isMostlyCells(text) ? meant : LineKind::Words,
                .fault = cells.error()};
    }
    if (cells->size() > longestRow)
        return {.kind = LineKind::Puzzles, .puzzles = {*cells}};
    return {text.contains(bareNumber) ? LineKind::Words : LineKind::Row, *cells};
}

} // namespace

TextLine readLine(const QString &source, int number)
{
    static const QRegularExpression rowLabel(uR"(^\s*(?:(?i:row) *\d|第.行) *:)"_s);
    TextLine line;
    // Collections hold millions of bare puzzles, which need none of the patterns.
    if (const auto cells = isCellCount(source.size()) ? cellsIn(source) : Cells();
        cells && cells->size() == source.size() && !source.isEmpty())
        line = {.kind = LineKind::Puzzles, .puzzles = {*cells}};
    else
        line = classified(source.normalized(QString::NormalizationForm_KC).remove(rowLabel));
    line.number = number;
    line.source = source;
    return line;
}

} // namespace ws::sudoku
