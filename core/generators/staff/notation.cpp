#include "core/generators/staff/notation.h"

#include "core/page/text.h"

#include <algorithm>
#include <array>

namespace ws::staff {
namespace {

constexpr double clefIndent = 0.8;
constexpr double clefToKey = 1;
constexpr double betweenAccidentals = 0.12;

/// Half spaces below the top line, in the order in which accidentals are written.
using Steps = std::array<int, 7>;

struct KeySteps
{
    Steps sharps;
    Steps flats;
};

std::optional<KeySteps> keySteps(Clef clef)
{
    switch (clef) {
    case Clef::Treble:
    case Clef::TrebleOctaveDown:
        return KeySteps{{0, 3, -1, 2, 5, 1, 4}, {4, 1, 5, 2, 6, 3, 7}};
    case Clef::Bass:
        return KeySteps{{2, 5, 1, 4, 7, 3, 6}, {6, 3, 7, 4, 8, 5, 9}};
    case Clef::Alto:
        return KeySteps{{1, 4, 0, 3, 6, 2, 5}, {5, 2, 6, 3, 7, 4, 8}};
    case Clef::Tenor:
        return KeySteps{{6, 2, 5, 1, 4, 0, 3}, {3, 0, 4, 1, 5, 2, 6}};
    default:
        return std::nullopt;
    }
}

/// A clef's origin sits on the line that it names, or else in the middle of the staff.
QList<Symbol> clefSymbols(Clef clef)
{
    const auto on = [](char16_t glyph, double y) {
        return QList<Symbol>{{QChar(glyph), {clefIndent, y}}};
    };
    switch (clef) {
    case Clef::Treble:
        return on(0xE050, 3);
    case Clef::TrebleOctaveDown:
        return on(0xE052, 3);
    case Clef::Bass:
        return on(0xE062, 1);
    case Clef::Alto:
        return on(0xE05C, 2);
    case Clef::Tenor:
        return on(0xE05C, 1);
    case Clef::Percussion:
        return on(0xE069, 2);
    case Clef::Tab6:
        return on(0xE06D, 3.75);
    case Clef::Tab4:
        return on(0xE06E, 2.25);
    case Clef::None:
        break;
    }
    return {};
}

QString figures(int number)
{
    constexpr char16_t zeroGlyph = 0xE080;
    QString glyphs = QString::number(number);
    for (QChar &digit : glyphs)
        digit = QChar(zeroGlyph + digit.digitValue());
    return glyphs;
}

} // namespace

QRectF inkOf(const Symbol &symbol)
{
    return textInk(symbol.glyphs, musicFont(1)).translated(symbol.at);
}

bool isPitched(Clef clef)
{
    return keySteps(clef).has_value();
}

QList<Symbol> clefAndKey(Clef clef, int fifths)
{
    QList<Symbol> symbols = clefSymbols(clef);
    const auto steps = keySteps(clef);
    if (!steps)
        return symbols;

    // The bass clef is the widest. Starting every key after it lines up the staves of a system.
    double x = inkOf(clefSymbols(Clef::Bass).first()).right() + clefToKey;
    for (int index = 0; index < std::abs(fifths); ++index) {
        const int step = (fifths > 0 ? steps->sharps : steps->flats).at(index);
        symbols.append({QChar(fifths > 0 ? sharpGlyph : flatGlyph), {x, step / 2.0}});
        x = inkOf(symbols.last()).right() + betweenAccidentals;
    }
    return symbols;
}

QList<Symbol> timeSignature(const Metre &metre, double left, double middle)
{
    if (metre.sign != Metre::Sign::Figures)
        return {{QChar(metre.sign == Metre::Sign::Common ? 0xE08A : 0xE08B), {left, middle}}};

    QList<Symbol> rows{{figures(metre.beats), {0, middle - 1}},
                       {figures(metre.unit), {0, middle + 1}}};
    const double width = std::max(inkOf(rows.first()).width(), inkOf(rows.last()).width());
    for (Symbol &row : rows)
        row.at.setX(left + width / 2 - inkOf(row).center().x());
    return rows;
}

} // namespace ws::staff
