#include "core/writing/lettering.h"

#include "core/base/characters.h"
#include "core/page/text.h"
#include "core/writing/sketch.h"

#include <QThreadStorage>
#include <algorithm>

#include <map>
#include <utility>

namespace ws::writing {
namespace {

constexpr double bedMarginMm = 0.15;

/// One letter of the alphabet, or a run of the characters that it lacks.
struct Piece
{
    QString text;
    std::optional<Letter> letter;
    double leftMm = 0;
};

struct SetLine
{
    QList<Piece> pieces;
    double widthMm = 0;
};

/// The size at which the font's small letters fill the middle band.
Font fallbackFont(const Hand &hand)
{
    return {1.95 * hand.bandMm, FontRole::Text, hand.stretch};
}

SetLine setLine(QString text, const Hand &hand)
{
    // ɑ has no composed forms with the tone marks.
    text = text.replace(u'ɑ', u'a').normalized(QString::NormalizationForm_C);
    SetLine line;
    for (const QString &cluster : graphemesOf(text)) {
        const auto letter = cluster.size() == 1
                                ? findLetter(cluster.front().unicode(), hand.alphabet, hand.lines)
                                : std::nullopt;
        if (letter || line.pieces.isEmpty() || line.pieces.last().letter)
            line.pieces.append({cluster, letter});
        else
            line.pieces.last().text += cluster;
    }

    const double unit = hand.bandMm * hand.stretch;
    char32_t previous = 0;
    double overhang = 0;
    for (Piece &piece : line.pieces) {
        const char32_t character = piece.letter ? piece.text.front().unicode() : 0;
        const double shared = previous && character ? overhang + piece.letter->overhangBefore : 0;
        piece.leftMm = line.widthMm + (kerning(previous, character, hand.alphabet) - shared) * unit;
        line.widthMm = piece.leftMm
                       + (piece.letter ? piece.letter->advance * unit
                                       : textWidth(piece.text, fallbackFont(hand)));
        previous = character;
        overhang = piece.letter ? piece.letter->overhangAfter : 0;
    }
    return line;
}

/// A broken line gets a clear bed, or the ruling would fill its gaps and hide the foot of an L.
Drawing letterDrawing(const Strokes &strokes, const Pen &pen, double bandMm)
{
    Drawing letter = penned(strokes, pen, bandMm);
    if (pen.dash == Dash::Solid)
        return letter;
    const double bedMm = std::max(pen.widthMm, naturalWeight(bandMm)) + bedMarginMm;
    Drawing bedded = penned(strokes, {Ink::Paper, Dash::Solid, bedMm}, bandMm);
    bedded.place(std::move(letter));
    return bedded;
}

/// Like letters are one drawing for as long as a page holds it, so it is made and written once.
std::shared_ptr<const Drawing> sharedLetter(const Piece &piece, const Hand &hand, const Pen &pen)
{
    auto key =
        std::tuple(piece.text, hand.alphabet, hand.lines, hand.bandMm, hand.stretch, pen.paint.ink,
                   pen.paint.hue, pen.paint.depth, pen.dash, pen.widthMm, pen.hints);
    static QThreadStorage<std::map<decltype(key), std::weak_ptr<const Drawing>>> eachThreads;
    auto &letters = eachThreads.localData();
    constexpr size_t worthTidying = 4096;
    if (letters.size() > worthTidying)
        std::erase_if(letters, [](const auto &entry) { return entry.second.expired(); });

    std::weak_ptr<const Drawing> &known = letters[std::move(key)];
    std::shared_ptr<const Drawing> letter = known.lock();
    if (!letter) {
        const QTransform toMm = QTransform::fromScale(hand.bandMm * hand.stretch, hand.bandMm);
        letter = share(letterDrawing(mapped(piece.letter->strokes, toMm), pen, hand.bandMm));
        known = letter;
    }
    return letter;
}

} // namespace

double letteringWidth(const QString &text, const Hand &hand)
{
    return setLine(text, hand).widthMm;
}

Hand condensed(const QString &text, Hand hand, double widthMm)
{
    if (const double natural = letteringWidth(text, hand); natural > widthMm)
        hand.stretch *= widthMm / natural;
    return hand;
}

QStringList wrapLettering(const QString &text, const Hand &hand, double widthMm)
{
    const auto fits = [&](const QString &line) {
        return letteringWidth(line.trimmed(), hand) <= widthMm;
    };
    QStringList lines;
    QString line;
    const auto add = [&](const QString &part) {
        if (!line.trimmed().isEmpty() && !fits(line + part))
            lines.append(std::exchange(line, {}).trimmed());
        line += part;
    };
    for (const QString &word : splitAt(QTextBoundaryFinder::Line, text.simplified())) {
        if (fits(word)) {
            add(word);
            continue;
        }
        for (const QString &cluster : graphemesOf(word))
            add(cluster);
    }
    if (!line.trimmed().isEmpty())
        lines.append(line.trimmed());
    return lines;
}

double write(Drawing &drawing, const QString &text, QPointF anchor, const Hand &hand,
             const Pen &pen, Align align, Show show)
{
    const SetLine line = setLine(text, hand);
    if (align != Align::Left)
        anchor.rx() -= align == Align::Centre ? line.widthMm / 2 : line.widthMm;

    for (const Piece &piece : line.pieces) {
        const QPointF origin = anchor + QPointF(piece.leftMm, 0);
        if (!piece.letter) {
            drawing.text(piece.text, origin, fallbackFont(hand), pen.paint, Align::Left, show);
        } else if (!piece.letter->strokes.isEmpty()) {
            drawing.place(sharedLetter(piece, hand, pen), placement(origin), show);
        }
    }
    return line.widthMm;
}

} // namespace ws::writing
