// Each word of the dictionary that occurs in the run, and each single character, is a piece with
// a cost, and the cheapest chain of pieces wins. Fewer pieces always beat more; among equally
// many, it is better to leave a frequent character on its own than a rare one (和|平等, not
// 和平|等). A reading is a guess if a chain that is nearly as cheap reads it otherwise.
#include "core/writing/hanzi/word_splitter.h"

#include <limits>
#include <ranges>

namespace ws::hanzi {
namespace {

constexpr int pieceCost = 100;
constexpr int rivalMargin = 4;

/// A run this short may be one word that the dictionary lacks, and not a sentence.
constexpr int longestUnknownWord = 3;

struct Piece
{
    qsizetype from = 0;
    QList<Syllable> syllables;
    int cost = pieceCost;
    bool guessed = false;

    qsizetype to() const { return from + syllables.size(); }
};

Piece lonePiece(qsizetype at, const CharacterEntry &entry, const ContextRule *rule, bool inSentence)
{
    const int cost = pieceCost + entry.rarity;
    if (rule)
        return {at, {rule->reading}, cost, rule->force == ContextRule::Force::Guess};
    const bool guessed = entry.doubt == Doubt::Open || (entry.doubt == Doubt::Usual && !inSentence);
    return {at, {entry.readings.value(0)}, cost, guessed};
}

/// In the order of their starts. A word's later readings cost a little more than its first.
QList<Piece> piecesOf(std::u32string_view run, const Dictionary &dictionary,
                      const ContextRules &rules)
{
    const qsizetype count = std::ssize(run);
    QList<const ContextRule *> ruleAt;
    for (size_t at = 0; at < run.size(); ++at)
        ruleAt.append(rules.find(run, at));
    const auto isOverruled = [&](const Piece &piece) {
        for (qsizetype at = piece.from; at < piece.to(); ++at) {
            const ContextRule *rule = ruleAt[at];
            if (rule && rule->force == ContextRule::Force::Always
                && rule->reading != piece.syllables[at - piece.from])
                return true;
        }
        return false;
    };

    QList<Piece> pieces;
    for (qsizetype from = 0; from < count; ++from) {
        pieces.append(lonePiece(from, dictionary.character(run[from]), ruleAt[from],
                                count > longestUnknownWord));
        for (qsizetype to = from + 2; to <= count; ++to) {
            const WordEntry word = dictionary.word(run.substr(from, to - from));
            int cost = pieceCost;
            for (const QList<Syllable> &reading : word.readings) {
                if (const Piece piece{from, reading, cost++}; !isOverruled(piece))
                    pieces.append(piece);
            }
            if (!word.beginsLongerWord)
                break;
        }
    }
    return pieces;
}

} // namespace

QList<Reading> readRun(std::u32string_view run, const Dictionary &dictionary,
                       const ContextRules &rules)
{
    const qsizetype count = std::ssize(run);
    const QList<Piece> pieces = piecesOf(run, dictionary, rules);

    // The least cost of the run up to each place, and from each place on.
    QList<int> upTo(count + 1, std::numeric_limits<int>::max());
    QList<int> onFrom = upTo;
    QList<const Piece *> firstFrom(count);
    upTo.first() = 0;
    onFrom.last() = 0;
    for (const Piece &piece : pieces)
        upTo[piece.to()] = std::min(upTo[piece.to()], upTo[piece.from] + piece.cost);
    for (const Piece &piece : std::views::reverse(pieces)) {
        if (const int cost = piece.cost + onFrom[piece.to()]; cost < onFrom[piece.from]) {
            onFrom[piece.from] = cost;
            firstFrom[piece.from] = &piece;
        }
    }

    QList<Reading> readings;
    while (readings.size() < count) {
        const Piece &piece = *firstFrom[readings.size()];
        for (const Syllable &syllable : piece.syllables) {
            readings.append({syllable, piece.guessed ? Certainty::Guessed : Certainty::Sure,
                             readings.size() + 1 == piece.to()});
        }
    }
    for (const Piece &piece : pieces) {
        if (upTo[piece.from] + piece.cost + onFrom[piece.to()] > onFrom.first() + rivalMargin)
            continue;
        for (qsizetype at = piece.from; at < piece.to(); ++at) {
            if (piece.syllables[at - piece.from] != readings[at].syllable)
                readings[at].certainty = Certainty::Guessed;
        }
    }
    return readings;
}

} // namespace ws::hanzi
