#include "core/generators/staff/system.h"

#include <algorithm>

namespace ws::staff {
namespace {

constexpr double betweenStaves = 6.5;
constexpr double tabSpacing = 1.5; // Fret numbers need more room than note heads.
constexpr double keyToTime = 1;
constexpr double narrowestBar = 2.5;

Staff tablature(int strings)
{
    return {strings == 6 ? Clef::Tab6 : Clef::Tab4, strings, (strings - 1) * tabSpacing, true};
}

System bareSystem(const Settings &settings)
{
    const auto voice = [](Clef clef, const QString &label = {}) {
        return Staff{.clef = clef, .sung = true, .label = label};
    };
    const auto joined = [](Clef clef) { return Staff{.clef = clef, .joinedDown = true}; };
    switch (settings.kind) {
    case Kind::Single:
        break;
    case Kind::Grand:
        return {{joined(Clef::Treble), voice(Clef::Bass)}, Connector::Brace};
    case Kind::VoiceAndPiano:
        return {{voice(Clef::Treble), joined(Clef::Treble), {Clef::Bass}}, Connector::Brace};
    case Kind::Choir:
        return {{voice(Clef::Treble, u"S"_s), voice(Clef::Treble, u"A"_s),
                 voice(Clef::TrebleOctaveDown, u"T"_s), voice(Clef::Bass, u"B"_s)},
                Connector::Bracket};
    case Kind::GuitarTab:
        return {{tablature(6)}};
    case Kind::UkuleleTab:
        return {{tablature(4)}};
    case Kind::StaffAndGuitarTab:
        return {{joined(Clef::TrebleOctaveDown), tablature(6)}, Connector::Bracket};
    case Kind::StaffAndUkuleleTab:
        return {{joined(Clef::Treble), tablature(4)}, Connector::Bracket};
    case Kind::Rhythm:
        return {{{.clef = Clef::Percussion, .lines = 1, .sung = true}}};
    case Kind::Numbered:
        return {{{.lines = 0, .sung = true}}};
    }
    return {{voice(settings.clef)}};
}

/// Sets each staff under the one before, with the lyrics between.
void stackStaves(System &system, const Settings &settings)
{
    // Handwriting does not get smaller with the staff.
    const double spaceMm = settings.staffMm / 4;
    const double lyricPitch = std::max(2.5, 7 / spaceMm);
    constexpr double lowNotes = 1.5;
    constexpr double highNotes = 3.5;

    double y = 0;
    for (Staff &staff : system.staves) {
        staff.top = y;
        y = staff.bottom() + betweenStaves;
        for (int line = 1; staff.sung && line <= settings.lyricLines; ++line) {
            system.lyricLines.append(staff.bottom() + lowNotes + line * lyricPitch);
            y = std::max(y, system.lyricLines.last() + highNotes);
        }
    }
}

/// Finds how far the system's ink reaches beyond its staves.
void measureOverhang(System &system, const Settings &settings)
{
    const double bottom = system.staves.last().bottom();
    const QList<Symbol> symbols = openingSymbols(system, settings, true);
    constexpr double ledgerRoom = 1.5; // It also holds a bracket's tips.
    constexpr double lineWidths = 0.2;

    system.above = system.below = ledgerRoom;
    for (const Symbol &symbol : symbols) {
        system.above = std::max(system.above, -inkOf(symbol).top());
        system.below = std::max(system.below, inkOf(symbol).bottom() - bottom);
    }
    if (!system.lyricLines.isEmpty())
        system.below = std::max(system.below, system.lyricLines.last() - bottom);

    double barWidth = narrowestBar;
    if (settings.bars > 0 && settings.barNumbers != BarNumbers::None) {
        system.numberSize = std::min(1.6, 3.2 / (settings.staffMm / 4));
        system.above = std::max(system.above, 0.6 + system.numberSize);
        barWidth = std::max(barWidth, 4 * system.numberSize); // Six digits.
    }
    system.above += lineWidths;
    system.below += lineWidths;

    if (system.connector != Connector::None)
        system.indent = system.connector == Connector::Brace ? 1.6 : 1;
    if (!system.staves.first().label.isEmpty())
        system.indent += 2.2;
    system.minWidth = system.indent + musicStart(symbols) + std::max(2, settings.bars) * barWidth;
}

double rightEdge(const QList<Symbol> &symbols)
{
    double right = 0;
    for (const Symbol &symbol : symbols)
        right = std::max(right, inkOf(symbol).right());
    return right;
}

} // namespace

System systemOf(const Settings &settings)
{
    System system = bareSystem(settings);
    if (settings.kind != Kind::Single && !settings.showClefs) {
        for (Staff &staff : system.staves)
            staff.clef = Clef::None;
    }
    stackStaves(system, settings);
    measureOverhang(system, settings);
    return system;
}

QList<Symbol> openingSymbols(const System &system, const Settings &settings, bool withTime)
{
    QList<Symbol> symbols;
    for (const Staff &staff : system.staves) {
        for (const Symbol &symbol : clefAndKey(staff.clef, settings.fifths.value_or(0)))
            symbols.append({symbol.glyphs, symbol.at + QPointF(0, staff.top)});
    }
    if (withTime && settings.metre && settings.kind != Kind::Numbered) {
        const double left = rightEdge(symbols) + keyToTime;
        for (const Staff &staff : system.staves)
            symbols += timeSignature(*settings.metre, left, staff.top + staff.height / 2);
    }
    return symbols;
}

double musicStart(const QList<Symbol> &symbols)
{
    return symbols.isEmpty() ? 0 : rightEdge(symbols) + 0.5;
}

} // namespace ws::staff
