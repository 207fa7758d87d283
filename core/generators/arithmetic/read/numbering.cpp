#include "core/generators/arithmetic/read/numbering.h"

#include "core/base/tr.h"
#include "core/generators/arithmetic/maths/typed.h"
#include "core/generators/arithmetic/read/spelling.h"

#include <QHash>

#include <algorithm>
#include <span>

namespace ws::arithmetic {
namespace {

enum class Verdict { Value, LikelyValue, LikelyLabel, Label };

/// One sum of the list.
struct Listed
{
    Piece *piece = nullptr;
    int block = 0;           ///< How many headings stand before it.
    int number = 0;          ///< The list number that it has or may have, or 0.
    QString rest;            ///< The sum without that number, if the number is a part of its text.
    bool restIsWhole = true; ///< No other number in it is a decimal or a mixed number.
    Verdict verdict = Verdict::Value;
    qsizetype run = 0; ///< The index of the sum from which the numbers count up to this one.

    bool isOpen() const { return !rest.isEmpty() && verdict == Verdict::Value; }
};

/// Sums whose numbers count up by one.
struct CountingRun
{
    int length = 0;
    int wholes = 0;
    bool hasLabel = false;
};

using CountingRuns = QHash<qsizetype, CountingRun>;

Listed listedOf(Piece &piece, int block)
{
    static const QRegularExpression start = sumPattern(
        uR"(^([1-9]\d{0,2})(?:\.(?=\d)| )((?!0\d)[\d(\[_?□].*(?:OPERATOR|[=<>○≈]).*))"_s);
    static const QRegularExpression broken(uR"(\d\.\d|\d \d+/)"_s);
    Listed listed{.piece = &piece, .block = block, .number = piece.number};
    if (piece.labelled) {
        listed.verdict = Verdict::Label;
    } else if (const auto match = start.match(piece.text); match.hasMatch()) {
        listed.number = match.captured(1).toInt();
        listed.rest = match.captured(2);
        listed.restIsWhole = !listed.rest.contains(broken);
    }
    return listed;
}

/// A written answer settles it if only one reading makes that answer true.
void judgeByAnswer(Listed &listed)
{
    static const QRegularExpression answered = sumPattern(uR"(^(?!.*BLANK).*= ?NUMBER$)"_s);
    if (!listed.rest.contains(answered))
        return;
    const bool trueAsValue = static_cast<bool>(parseProblem(listed.piece->text));
    const bool trueAsLabel = static_cast<bool>(parseProblem(listed.rest));
    if (trueAsLabel && !trueAsValue) {
        listed.verdict = Verdict::Label;
    } else if (trueAsValue && !trueAsLabel) {
        listed.number = 0;
        listed.rest.clear();
    }
}

/// Numbers count up along the rows, or down the columns.
CountingRuns linkRuns(std::span<Listed> list)
{
    CountingRuns runs;
    QHash<int, qsizetype> lastInColumn;
    for (qsizetype at = 0; at < std::ssize(list); ++at) {
        Listed &listed = list[at];
        listed.run = at;
        for (const qsizetype before : {lastInColumn.value(listed.piece->column, -1), at - 1}) {
            if (before >= 0 && list[before].number > 0 && listed.number == list[before].number + 1)
                listed.run = list[before].run;
        }
        lastInColumn.insert(listed.piece->column, at);
        CountingRun &run = runs[listed.run];
        ++run.length;
        run.wholes += int{listed.restIsWhole};
        run.hasLabel = run.hasLabel || listed.verdict == Verdict::Label;
    }
    return runs;
}

/// Short runs arise by chance among real decimals, so they count only if they fill their block.
void judgeByRuns(std::span<Listed> block, const CountingRuns &runs)
{
    const auto inRuns = std::ranges::count_if(
        block, [&](const Listed &listed) { return runs[listed.run].length > 1; });
    const bool fillBlock = 3 * inRuns >= 2 * std::ssize(block);
    for (Listed &listed : block) {
        const CountingRun run = runs[listed.run];
        if (!listed.isOpen() || run.length < 2)
            continue;
        const bool whole = 2 * run.wholes > run.length;
        const bool opensBlock = block.front().number == 1 && block.front().run == listed.run;
        if (run.hasLabel
            || (whole && (fillBlock || run.length > 3 || (opensBlock && run.length > 2))))
            listed.verdict = Verdict::LikelyLabel;
        else if (fillBlock || run.length > 3 || (whole && (opensBlock || run.length > 2)))
            listed.verdict = Verdict::LikelyValue;
    }
}

/// A numbered list may skip or repeat a number.
void judgeStragglers(std::span<Listed> block)
{
    const auto labels = std::ranges::count_if(
        block, [](const Listed &listed) { return listed.verdict >= Verdict::LikelyLabel; });
    if (2 * labels < std::ssize(block))
        return;
    int last = 0;
    for (Listed &listed : block) {
        if (listed.isOpen()) {
            const bool fits = listed.restIsWhole && listed.number >= last;
            listed.verdict = fits ? Verdict::LikelyLabel : Verdict::LikelyValue;
        }
        if (listed.verdict >= Verdict::LikelyLabel)
            last = listed.number;
    }
}

/// Problems picked from a longer list keep their numbers: 3, 7, 12. Lessons on decimals often
/// multiply and divide by whole numbers alone, but seldom add them.
void judgeSelection(std::span<Listed> block)
{
    static const QRegularExpression additive(u"[-+−]"_s);
    const auto isWholeSum = [](const Listed &listed) {
        return !listed.rest.isEmpty() && listed.restIsWhole;
    };
    if (!std::ranges::all_of(block, isWholeSum))
        return;
    const bool rises =
        std::ranges::adjacent_find(block, std::greater_equal(), &Listed::number) == block.end();
    const bool adds = std::ranges::any_of(
        block, [](const Listed &listed) { return listed.rest.contains(additive); });
    const bool countsUp = rises && (block.size() > 2 || block.front().number == 1);
    if (!adds && !countsUp)
        return;
    for (Listed &listed : block) {
        if (listed.verdict <= Verdict::LikelyValue && !listed.rest.isEmpty()) {
            listed.verdict =
                rises && adds && block.size() > 2 ? Verdict::LikelyLabel : Verdict::LikelyValue;
        }
    }
}

void judgeList(std::span<Listed> list)
{
    std::ranges::for_each(list, judgeByAnswer);
    const CountingRuns runs = linkRuns(list);
    for (auto first = list.begin(); first != list.end();) {
        const auto last = std::ranges::upper_bound(list, first->block, {}, &Listed::block);
        const std::span block(first, last);
        judgeByRuns(block, runs);
        judgeStragglers(block);
        judgeSelection(block);
        first = last;
    }
}

} // namespace

NumberingDoubts dropListNumbers(QList<Piece> &pieces, ListNumbers numbering)
{
    if (numbering == ListNumbers::NotNumbered)
        return {};
    static const QRegularExpression sign = sumPattern(u"OPERATOR|[=<>○]"_s);
    std::vector<Listed> list;
    int block = 0;
    for (Piece &piece : pieces) {
        if (piece.isHeading)
            ++block;
        else if (piece.text.contains(sign))
            list.push_back(listedOf(piece, block));
    }
    if (numbering == ListNumbers::Automatic)
        judgeList(list);

    static const QRegularExpression twoReadings(uR"(^\d+(?:\.| \d+/))"_s);
    NumberingDoubts doubts;
    for (const Listed &listed : list) {
        if (listed.rest.isEmpty())
            continue;
        Piece &piece = *listed.piece;
        if (piece.text.contains(twoReadings)) {
            if (listed.verdict == Verdict::LikelyLabel)
                doubts.dropped.append(
                    {piece.line, piece.text, Tr::tr("Read as “%1”.").arg(listed.rest)});
            else if (listed.verdict == Verdict::LikelyValue)
                doubts.kept.append(
                    {piece.line, piece.text, Tr::tr("It may mean “%1”.").arg(listed.rest)});
        }
        if (numbering == ListNumbers::Numbered || listed.verdict >= Verdict::LikelyLabel)
            piece.text = listed.rest;
    }
    return doubts;
}

} // namespace ws::arithmetic
