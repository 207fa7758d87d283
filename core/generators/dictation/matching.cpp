#include "core/generators/dictation/matching.h"

#include "core/generators/dictation/caption.h"
#include "core/page/layout.h"

#include <algorithm>
#include <numeric>

namespace ws::dictation {
namespace {

/// More lines than this cross too often for a child to follow, or a teacher to mark.
constexpr int largestGroup = 7;
constexpr int smallestGroup = 3;
constexpr double paddingMm = 3;
constexpr double pinGapMm = 3;

struct Pair
{
    QString term;
    Caption word;
    Caption meaning;
};

/// The measures that all the groups of a sheet share.
struct Board
{
    Columns columns;
    Font font;
    double wordLeft = 0;
    double leftPin = 0;
    double rightPin = 0;
    double rowGapMm = 0;
    QList<Pair> pairs;
    bool wraps = false;
};

Board boardOf(const Quiz &quiz, const Font &font, const Columns &columns)
{
    Board board{columns, font};
    board.wordLeft = paddingMm + numberWidth(quiz.questions.size(), font);
    board.rowGapMm = 0.9 * font.sizeMm;
    const double inner = columns.widthOf(1) - board.wordLeft - paddingMm - 2 * pinGapMm;
    const double widest = 0.37 * inner;
    double words = 0;
    double meanings = 0;
    for (const Question &question : quiz.questions) {
        const lists::Entry &entry = question.entry;
        const Pair pair{entry.term,
                        {{{entry.term, font}, phoneticsOf(question, font)}, font, widest},
                        {{{entry.meaning, font}}, font, widest}};
        words = std::max(words, pair.word.widthMm());
        meanings = std::max(meanings, pair.meaning.widthMm());
        board.wraps = board.wraps || pair.word.lineCount() > 1 || pair.meaning.lineCount() > 1;
        board.pairs.append(pair);
    }
    // Very long lines are hard to draw, so spare room goes to the sides.
    const double reach = std::min(inner - words - meanings, 70.0);
    board.wordLeft += (inner - words - meanings - reach) / 2;
    board.leftPin = board.wordLeft + words + pinGapMm;
    board.rightPin = board.leftPin + reach;
    return board;
}

/// An order of `count` in which nothing keeps its place. About one shuffle in three is such.
QList<int> derangement(int count, Random &random)
{
    QList<int> order(count);
    std::iota(order.begin(), order.end(), 0);
    for (int attempt = 0; attempt < 50; ++attempt) {
        QList<int> trial = order;
        random.shuffle(trial);
        if (std::ranges::none_of(order, [&](int place) { return trial[place] == place; }))
            return trial;
    }
    std::ranges::rotate(order, order.begin() + 1);
    return order;
}

/// The pairs from `first` on; `rows` gives the row of each one's meaning within the group.
Block groupBlock(const Board &board, int first, const QList<int> &rows)
{
    const QList<Pair> pairs = board.pairs.mid(first, rows.size());
    QList<double> middles;
    double bottom = paddingMm / 2;
    for (int row = 0; row < pairs.size(); ++row) {
        const double height =
            board.rowGapMm
            + std::max(pairs[row].word.heightMm(), pairs[rows.indexOf(row)].meaning.heightMm());
        middles.append(bottom + height / 2);
        bottom += height;
    }
    bottom += paddingMm / 2;

    const auto draw = [=](Drawing &drawing, QPointF origin, double widthMm) {
        Drawing group;
        QPainterPath frame;
        frame.addRoundedRect(QRectF(0.2, 0, widthMm - 0.4, bottom), 3, 3);
        group.stroke(frame, Ink::Guide, {0.3});
        for (int row = 0; row < pairs.size(); ++row) {
            const Pair &pair = pairs[row];
            const QPointF from(board.leftPin, middles[row]);
            const QPointF to(board.rightPin, middles[rows[row]]);
            const double top = from.y() - pair.word.heightMm() / 2;
            drawNumber(group, first + row + 1, board.wordLeft, top + lineHeight(board.font) / 2,
                       board.font);
            pair.word.draw(group, {board.wordLeft, top});
            pair.meaning.draw(group, to + QPointF(pinGapMm, -pair.meaning.heightMm() / 2));
            group.line(from, to, Ink::Working, {0.35}, Show::Key);
            group.dot(from, 0.8, Ink::Text);
            group.dot(to, 0.8, Ink::Text);
        }
        drawing.place(std::move(group), origin);
    };
    return {pairs.first().term, 1, 0, bottom, draw};
}

/// Groups as equal as can be, of at most `size`.
Result<Matching> inGroupsOf(int size, const Board &board, double heightMm, Random random)
{
    const int count = static_cast<int>(board.pairs.size());
    const int groups = pagesFor(count, size);
    Matching matching;
    QList<Block> blocks;
    for (int group = 0; group < groups; ++group) {
        const int first = static_cast<int>(matching.meaningRows.size());
        const QList<int> rows = derangement(pagesFor(count - first, groups - group), random);
        blocks.append(groupBlock(board, first, rows));
        for (const int row : rows)
            matching.meaningRows.append(first + row);
    }
    Result<BlockPages> pages =
        BlockPages::flow(blocks, board.columns, edgeMm, heightMm - edgeMm, {4, 12});
    if (!pages)
        return pages.error();
    matching.pages = pagesOf(std::move(*pages));
    return matching;
}

/// The largest groups that fit on a page.
Result<Matching> inGroups(const Board &board, double heightMm, const Random &random)
{
    for (int size = largestGroup;; --size) {
        Result<Matching> matching = inGroupsOf(size, board, heightMm, random);
        if (matching || size == smallestGroup)
            return matching;
    }
}

} // namespace

Result<Matching> layOutMatching(const Quiz &quiz, const Settings &settings, QSizeF area,
                                Random &random)
{
    const Font font = printFont(settings);
    const Random order(random.next());
    Result<Matching> wide = inGroups(boardOf(quiz, font, {1, area.width()}), area.height(), order);
    const int columns = static_cast<int>(area.width() / 80);
    if (!wide || wide->pages.count == 1 || columns < 2)
        return wide;
    // Short words go side by side to save paper.
    const Board narrow = boardOf(quiz, font, {columns, area.width()});
    return narrow.wraps ? wide : inGroups(narrow, area.height(), order);
}

} // namespace ws::dictation
