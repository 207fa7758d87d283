#include "core/writing/alphabet.h"

#include "core/writing/letter_shapes.h"
#include "core/writing/sketch.h"

#include <algorithm>
#include <array>
#include <map>
#include <string>

namespace ws::writing {
namespace {

using LetterTable = std::map<char32_t, Letter>;

/// The share of the top and bottom bands that pinyin letters fill.
constexpr double pinyinReach = 0.72;
constexpr double spaceAdvance = 0.8;

Strokes strokesInBands(std::string_view notation, Alphabet alphabet)
{
    std::string resolved(notation);
    std::ranges::replace(resolved, ';', alphabet == Alphabet::Pinyin ? '|' : ' ');
    return mapped(sketch(resolved), QTransform::fromScale(0.01, 0.01));
}

/// Shortens ascenders and descenders and leaves the middle band alone.
Strokes withShortStems(Strokes strokes)
{
    for (QPainterPath &stroke : strokes) {
        for (int index = 0; index < stroke.elementCount(); ++index) {
            const QPointF point = stroke.elementAt(index);
            const double inner = std::clamp(point.y(), -1.0, 0.0);
            stroke.setElementPositionAt(index, point.x(),
                                        inner + (point.y() - inner) * pinyinReach);
        }
    }
    return strokes;
}

Letter spaced(const Strokes &strokes, const LetterShape &shape)
{
    const QRectF box = boundsOf(strokes);
    const double before = shape.before / 100.0;
    return {mapped(strokes, QTransform::fromTranslate(before - box.left(), 0)),
            before + box.width() + shape.after / 100.0};
}

Letter plainLetter(const LetterShape &shape, Alphabet alphabet)
{
    const Strokes strokes = strokesInBands(shape.notation, alphabet);
    if (alphabet == Alphabet::English)
        return spaced(strokes, shape);
    if (QChar::isLower(shape.character))
        return spaced(withShortStems(strokes), shape);
    const double scale = (1 + pinyinReach) * 100 / capitalHeight;
    return spaced(mapped(strokes, QTransform::fromScale(scale, scale)), shape);
}

/// The letter with marks above it that `character` decomposes into, if all its parts are drawn.
std::optional<Letter> accentedLetter(char32_t character, const LetterTable &table)
{
    const QString parts = QString::fromUcs4(&character, 1).normalized(QString::NormalizationForm_D);
    const char16_t base = parts.front().unicode();
    const bool capital = QChar::isUpper(base);
    const QStringView hosts = capital ? u"AEINOU" : u"aeimnou";
    if (parts.size() < 2 || !hosts.contains(base))
        return std::nullopt;

    Letter letter = table.at(base);
    // A mark takes the place of the dot, and needs more room than the stem.
    if (base == u'i')
        letter = {mapped(letter.strokes.first(1), QTransform::fromTranslate(0.08, 0)),
                  letter.advance + 0.16};
    const bool stacked = parts.size() > 2;
    double floor = stacked ? -1.22 : -1.3;
    if (capital) {
        // The marks must stay below the top line, so the capital makes way.
        const double height = stacked ? 1.12 : 1.42;
        const double scale = height / -boundsOf(letter.strokes).top();
        letter = {mapped(letter.strokes, QTransform::fromScale(0.9, scale)), letter.advance * 0.9};
        floor = -height - 0.2;
    }

    // The tail of ɑ does not count towards its middle.
    const QRectF box = boundsOf(letter.strokes);
    const double middle = base == u'a' ? box.left() + 0.42 : box.center().x();
    for (const QChar mark : parts.sliced(1)) {
        const auto shape =
            std::ranges::find(accentShapes(), char32_t{mark.unicode()}, &LetterShape::character);
        if (shape == accentShapes().end())
            return std::nullopt;
        letter.strokes += mapped(strokesInBands(shape->notation, Alphabet::English),
                                 QTransform::fromTranslate(middle, floor));
        floor -= 0.26;
    }
    return letter;
}

LetterTable letterTable(Alphabet alphabet)
{
    LetterTable table;
    for (const LetterShape &shape : letterShapes())
        table[shape.character] = plainLetter(shape, alphabet);
    if (alphabet == Alphabet::Pinyin) {
        for (const LetterShape &shape : pinyinShapes())
            table[shape.character] = spaced(strokesInBands(shape.notation, alphabet), shape);
    }
    const auto addAccented = [&](char32_t character) {
        if (const auto letter = accentedLetter(character, table))
            table[character] = *letter;
    };
    for (char32_t character = U'À'; character <= U'ǹ'; ++character)
        addAccented(character);
    addAccented(U'ḿ');

    table[U' '] = table[U'\u00a0'] = {{}, spaceAdvance};
    table[U'’'] = table.at(U'\'');
    table[U'ɑ'] = table.at(U'a');
    table[U'ɡ'] = table.at(U'g');
    return table;
}

struct KerningRule
{
    std::u32string_view firsts;
    std::u32string_view seconds;
    double change;
};

constexpr auto kerningRules = std::to_array<KerningRule>({
    {U"T", U"acdegmnopqrsuvwxyz.,", -0.3},
    {U"FVY", U"acdegmnopqrsu.,", -0.2},
    {U"PW", U"acdegoq.,", -0.12},
    {U"FPTVWY", U"A", -0.22},
    {U"AL", U"TVWY'’", -0.22},
    {U"f", U"acdegoqs.,", -0.06},
    {U"rvwy", U".,", -0.1},
    {U"abcdehiklmnorstuvwxz", U"j", -0.3},
    {U" ", U"j", -0.15},
    // Bars on the second line would otherwise look like one.
    {U"frt", U"ftvwyz", 0.06},
    {U"f", U"bhkl", 0.06},
});

} // namespace

std::optional<Letter> findLetter(char32_t character, Alphabet alphabet)
{
    static const LetterTable english = letterTable(Alphabet::English);
    static const LetterTable pinyin = letterTable(Alphabet::Pinyin);
    const LetterTable &table = alphabet == Alphabet::Pinyin ? pinyin : english;
    const auto found = table.find(character);
    return found == table.end() ? std::nullopt : std::optional(found->second);
}

double kerning(char32_t first, char32_t second)
{
    for (const KerningRule &rule : kerningRules) {
        if (rule.firsts.find(first) != std::u32string_view::npos
            && rule.seconds.find(second) != std::u32string_view::npos) {
            return rule.change;
        }
    }
    return 0;
}

} // namespace ws::writing
