#include "core/generators/dictation/set/matching.h"

#include "core/generators/dictation/deal/pairing.h"
#include "core/generators/dictation/set/caption.h"

#include <algorithm>
#include <span>

namespace ws::dictation {
namespace {

constexpr double paddingMm = 3;
constexpr double pinGapMm = 3;
constexpr double groupGapMm = 5;

struct Pair
{
    Caption word;
    Caption meaning; ///< Or the picture, which has no phrases.
    Phrases wordPhrases;
    Phrases meaningPhrases;
};

/// The measures that all the groups of a sheet share.
struct Board
{
    Packing packing;
    Font font;
    double leastRowMm = 0; ///< Where pictures are cut down to fit the width, their rows are not.
    double widthMm = 0;
    double wordLeft = 0;
    double leftPin = 0;
    double rightPin = 0;
    QList<Pair> pairs;
    bool wraps = false;
};

/// Depths are from the top of the group's first block.
struct PairGroup
{
    int first = 0;       ///< Its first pair.
    QList<int> rows;     ///< Of each pair's meaning.
    QList<double> edges; ///< Above each row, and below the last.

    int size() const { return static_cast<int>(rows.size()); }
    double middle(int row) const { return (edges[row] + edges[row + 1]) / 2; }
    double heightMm() const { return edges.last() + edges.first(); }
};

Pair pairOf(const QuizItem &item, const Font &font, double pictureMm, double widestMm)
{
    const Phrase meaning{item.shownMeaning(), font};
    Phrases word{{item.entry.term, font}, phoneticsOf(item, font)};
    if (!item.picture)
        return {{word, font, widestMm}, {{meaning}, font, widestMm}, word, {meaning}};
    if (item.showsMeaning())
        word.append(meaning);
    return {{word, font, widestMm}, {item.picture, std::min(pictureMm, 0.8 * widestMm)}, word};
}

Board boardOf(const Quiz &quiz, const Font &font, double pictureMm, int columns, const Room &room)
{
    Board board{{columns, groupGapMm}, font, pictureMm};
    spaceRows(board.packing, 4, 12, room);
    board.widthMm = board.packing.widthOf(1, room.area.width());
    board.wordLeft = paddingMm + numberWidth(quiz.items.size(), font);
    const double inner = board.widthMm - board.wordLeft - paddingMm - 2 * pinGapMm;
    const double widest = 0.37 * inner;
    double words = 0;
    double meanings = 0;
    for (const QuizItem &item : quiz.items) {
        const Pair pair = pairOf(item, font, pictureMm, widest);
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

std::vector<PairGroup> groupsOf(const Quiz &quiz, const Board &board, int most)
{
    std::vector<PairGroup> groups;
    int first = 0;
    for (const int size : groupSizes(static_cast<int>(quiz.items.size()), most)) {
        QList<int> ranks;
        for (int row = 0; row < size; ++row)
            ranks.append(quiz.items[first + row].meaningRank);
        PairGroup group{first, meaningRows(ranks), {edgeMm + paddingMm / 2}};
        for (int row = 0; row < size; ++row) {
            const Caption &word = board.pairs[first + row].word;
            const Caption &meaning = board.pairs[first + group.rows.indexOf(row)].meaning;
            group.edges.append(group.edges.last() + 0.9 * board.font.sizeMm
                               + std::max({word.heightMm(), meaning.heightMm(), board.leastRowMm}));
        }
        groups.push_back(std::move(group));
        first += size;
    }
    return groups;
}

/// A word, the meaning that faces it, and the key's line to its own. The first row has the frame.
void drawRow(Drawing &drawing, const Board &board, const PairGroup &group, int row, double topMm)
{
    if (row == 0)
        drawFrame(drawing, {0.2, edgeMm, board.widthMm - 0.4, group.heightMm() - 2 * edgeMm},
                  Ink::Guide);
    const Caption &word = board.pairs[group.first + row].word;
    const Caption &meaning = board.pairs[group.first + group.rows.indexOf(row)].meaning;
    const double middle = group.middle(row) - topMm;
    word.draw(drawing, {board.wordLeft, middle - word.heightMm() / 2});
    meaning.draw(drawing, {board.rightPin + pinGapMm, middle - meaning.heightMm() / 2});
    drawing.line({board.leftPin, middle}, {board.rightPin, group.middle(group.rows[row]) - topMm},
                 Ink::Working, {0.35}, Show::Key);
    drawing.dot({board.leftPin, middle}, 0.8, Ink::Text);
    drawing.dot({board.rightPin, middle}, 0.8, Ink::Text);
}

/// Lines cannot cross the rows of a table, so there the key puts each meaning beside its word.
Transcript transcriptOfRow(const Board &board, const PairGroup &group, int row, double topMm,
                           Side side)
{
    const Pair &own = board.pairs[group.first + row];
    const Pair &facing =
        side == Side::Key ? own : board.pairs[group.first + group.rows.indexOf(row)];
    const auto cell = [&](const Phrases &phrases, double heightMm, double leftMm) {
        const QPointF corner(leftMm, group.middle(row) - topMm - heightMm / 2);
        return transcript::Cell{{paragraphOf(phrases, board.font, corner)}, leftMm};
    };
    Phrases meaning = facing.meaningPhrases;
    for (Phrase &phrase : meaning)
        phrase.paint = side == Side::Key ? Ink::Working : Ink::Text;
    const Phrases pin{{u"•"_s, board.font}};
    Transcript cells{cell(own.wordPhrases, own.word.heightMm(), board.wordLeft),
                     cell(pin, lineHeight(board.font), board.leftPin),
                     cell(pin, lineHeight(board.font), board.rightPin - pinGapMm),
                     cell(meaning, facing.meaning.heightMm(), board.rightPin + pinGapMm / 2)};
    cells.front().leftMm = 0;
    if (transcript::Paragraph &last = cells.back().paragraphs.front(); meaning.isEmpty())
        last = facing.meaning.inset({last.leftMm, last.aboveMm});
    if (side == Side::Key)
        cells[1].paragraphs.front().pieces.emplace_back(
            transcript::Tab{board.rightPin - pinGapMm - 1, Align::Left, true});
    return cells;
}

/// One word, and all the meanings of its group to choose from.
Drawing drawChoice(const Board &board, const PairGroup &group, int row)
{
    Drawing drawing;
    const Caption &word = board.pairs[group.first + row].word;
    const QPointF pin(word.widthMm() + pinGapMm, group.heightMm() / 2);
    word.draw(drawing, {0, pin.y() - word.heightMm() / 2});
    drawing.dot(pin, 0.8, Ink::Text);
    for (int pair = 0; pair < group.size(); ++pair) {
        const Caption &meaning = board.pairs[group.first + pair].meaning;
        const QPointF other(pin.x() + 30, group.middle(group.rows[pair]));
        meaning.draw(drawing, other + QPointF(pinGapMm, -meaning.heightMm() / 2));
        if (pair == row)
            drawing.line(pin, other, Ink::Working, {0.35}, Show::Key);
        drawing.dot(other, 0.8, Ink::Text);
    }
    return drawing;
}

/// The blocks of groups that stand side by side, row by row. No caption wraps where there are
/// several, so the rows of the first, which is the largest, are those of all.
void addBlocks(Run &run, const Board &board, std::span<const PairGroup> groups)
{
    const PairGroup &largest = groups.front();
    for (int row = 0; row < largest.size(); ++row) {
        const bool isLast = row + 1 == largest.size();
        const double top = row == 0 ? 0 : largest.edges[row];
        const double bottom = isLast ? largest.heightMm() : largest.edges[row + 1];
        for (int column = 0; column < board.packing.columns; ++column) {
            Block &block = run.blocks.emplace_back(Block{
                .size = {board.widthMm, bottom - top}, .bond = isLast ? Bond::None : Bond::Joined});
            if (column >= std::ssize(groups) || row >= groups[column].size())
                continue;
            const PairGroup &group = groups[column];
            block.question = group.first + row;
            const double wordTop =
                group.middle(row) - board.pairs[block.question].word.heightMm() / 2;
            block.numberAt =
                numberPlace(board.wordLeft, wordTop - top + lineHeight(board.font) / 2, board.font);
            block.draw = [=](Drawing &drawing, double) {
                drawRow(drawing, board, group, row, top);
            };
            block.transcribe = [=](Side side, double) {
                return transcriptOfRow(board, group, row, top, side);
            };
            block.drawAlone = [=] { return drawChoice(board, group, row); };
        }
    }
}

/// In the largest groups that fit on a page.
Result<Matching> inGroups(const Quiz &quiz, const Board &board, double heightMm)
{
    std::vector<PairGroup> groups;
    for (int most = largestGroup;; --most) {
        groups = groupsOf(quiz, board, most);
        const auto highest = std::ranges::max_element(groups, {}, &PairGroup::heightMm);
        if (highest->heightMm() <= heightMm)
            break;
        if (most == smallestGroup)
            return tooHigh(quiz.items[highest->first]);
    }

    Matching matching{{.packing = board.packing, .numbering = numberingFor(board.font)}};
    for (std::span<const PairGroup> rest = groups; !rest.empty();) {
        const size_t beside = std::min<size_t>(board.packing.columns, rest.size());
        addBlocks(matching.run, board, rest.first(beside));
        rest = rest.subspan(beside);
    }
    for (const PairGroup &group : groups) {
        for (const int row : group.rows)
            matching.meaningRows.append(group.first + row);
    }
    return matching;
}

Result<Matching> inColumns(const Quiz &quiz, const Font &font, double pictureMm, const Room &room)
{
    const double heightMm = room.area.height();
    Result<Matching> wide = inGroups(quiz, boardOf(quiz, font, pictureMm, 1, room), heightMm);
    const int columns = static_cast<int>(room.area.width() / 80);
    if (!wide || columns < 2)
        return wide;
    const Result<double> paper = paperFor(wide->run, quiz, room);
    if (room.mixed ? quiz.items.size() <= largestGroup : paper && *paper == 1)
        return wide;
    // Short words go side by side to save paper.
    const Board narrow = boardOf(quiz, font, pictureMm, columns, room);
    return narrow.wraps ? wide : inGroups(quiz, narrow, heightMm);
}

} // namespace

Result<Matching> setMatching(const Quiz &quiz, const Settings &settings, const Room &room)
{
    if (!isPictured(quiz.mode))
        return inColumns(quiz, printFont(settings), 0, room);
    const auto setWith = [&](double bands) {
        return inColumns(quiz, readingFont(settings), bands * settings.bandMm, room);
    };
    // The largest pictures that keep to one page.
    for (int bands = 8; bands >= 4 && !room.mixed; --bands) {
        Result<Matching> matching = setWith(bands);
        if (!matching)
            continue;
        if (const Result<double> paper = paperFor(matching->run, quiz, room); paper && *paper == 1)
            return matching;
    }
    return setWith(3.5);
}

} // namespace ws::dictation
