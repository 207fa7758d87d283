#include "core/lists/tables/separator.h"

#include "core/base/literals.h"
#include "core/lists/tables/patterns.h"
#include "core/lists/tables/row_scanner.h"

#include <algorithm>
#include <compare>

namespace ws::lists {

namespace {

/// Whether the marks in a row are punctuation: `Yes, I do.`, `act n. 法令,条例`, `cat - small,
/// soft`, `Fruit: apple, pear`.
bool isProse(const Row &row)
{
    static const auto wholePair = pattern(
        uR"(^\W*\d*\W*(?:(?!\Y)[^\W\d\H]{2,}+|[ai]\s)[^\H]*[\H]|[\H]\W*\s[^\W\d\H]{2,}[^\H]*$|\s[-–—]\s|\t\S|\w(?:：|: )\s*\w|^[a-z]+ \d+ (?-i:[a-z])+$)");
    static const auto spacedComma = pattern(uR"(^[^,;]*(, [^,;]*)+$)");
    const auto holdsPair = [&](int column) {
        return matches(wholePair, row.cell(column).left(300));
    };
    const bool isQuoted = row.text.contains(u",\""_s) || row.text.startsWith(u'"');
    if (isQuoted)
        return false;
    // A second cell that holds both languages is a meaning, unless a space follows the comma.
    if (holdsPair(0) || (row.cell(1).startsWith(u' ') && holdsPair(1)))
        return true;
    return !hasHan(row.text) && isSentence(row.text) && matches(spacedComma, row.text.left(1000));
}

/// Compared in this order.
struct Fit
{
    bool hasQuotes = false;
    qsizetype score = 0; ///< One for each row that splits, and one more if to the usual width.
    qsizetype usualWidth = 0;
    bool isAmongLines = false;

    std::strong_ordering operator<=>(const Fit &) const = default;
};

std::optional<Fit> fitOf(QStringView text, Separator separator)
{
    // Telling prose is slow, and a list is of one kind throughout.
    constexpr int rowsTestedForProse = 300;
    QMap<qsizetype, qsizetype> widths;
    qsizetype rows = 0;
    qsizetype split = 0;
    qsizetype prose = 0;
    qsizetype leading = 0;
    qsizetype unspaced = 0;
    RowScanner scanner(text, separator);
    while (!scanner.atEnd() && rows <= maxRows) {
        const Row row = scanner.next();
        if (row.text.trimmed().isEmpty() || isDecoration(row.text))
            continue;
        bool splits = row.cells.size() > 1;
        if (splits && separator == Separator::Tab) {
            // Exports pad a number with a tab, so that Excel keeps its zeros.
            splits = !row.text.contains(u"\t,") && !row.text.contains(u",\t");
        } else if (splits) {
            splits = rows < rowsTestedForProse ? !isProse(row) : prose < split;
            prose += splits ? 0 : 1;
        }
        ++rows;
        split += splits ? 1 : 0;
        // People put a space after a comma, and programs do not.
        unspaced +=
            splits && (separator == Separator::Bar || !row.cell(1).startsWith(u' ')) ? 1 : 0;
        leading += split == 0 ? 1 : 0;
        widths[row.cells.size()] += splits ? 1 : 0;
    }
    // A few lines of title above a short table do not count against it.
    if (split >= 2)
        rows -= std::min<qsizetype>(leading, 3);
    const bool isAmongLines = split * 2 < rows;
    if (split == 0 || (isAmongLines && unspaced < 2))
        return {};
    const qsizetype usualCount = std::ranges::max(widths.values());
    // Where tabs split as many rows as a mark does, the mark is within their cells.
    const bool isTab = separator == Separator::Tab;
    return Fit{scanner.quotedCount() > 0, split + (isTab ? split : usualCount),
               isTab ? maxCells : widths.key(usualCount), isAmongLines};
}

} // namespace

bool SeparatorGuess::isPunctuationIn(const Row &row) const
{
    const bool mayBe = separator == Separator::Comma || separator == Separator::Semicolon;
    return mayBe && row.cells.size() > 1 && (isAmongLines || row.cells[1].startsWith(u' '))
           && isProse(row);
}

SeparatorGuess guessSeparator(QStringView text)
{
    SeparatorGuess best;
    std::optional<Fit> bestFit;
    // Of two that fit alike, the first is less likely to be punctuation.
    for (const Separator separator :
         {Separator::Tab, Separator::Bar, Separator::Semicolon, Separator::Comma}) {
        if (const auto fit = fitOf(text, separator); fit > bestFit) {
            best = {separator, fit->isAmongLines};
            bestFit = fit;
        }
    }
    return best;
}

} // namespace ws::lists
