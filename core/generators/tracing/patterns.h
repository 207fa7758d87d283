// Every pattern that a child can be given, and the levels that it suits.
#pragma once

#include "core/generators/tracing/variation.h"
#include "core/writing/pen.h"

#include <functional>
#include <vector>

namespace ws::tracing {

/// In the order in which they stand on a sheet.
enum class Form {
    Marks,    ///< Separate strokes along a row.
    Line,     ///< One unbroken line along a row.
    Cell,     ///< A motif in each square cell.
    Corridor, ///< A line between two walls.
    Path,     ///< A whole page or a band of one, from one picture to another.
};

/// What sets a few patterns apart from the rest of their form.
enum class Trait {
    None,
    Even,     ///< Every beat has the same size.
    Growing,  ///< The beats swell, again and again.
    Pegged,   ///< Rings mark the corners, also where the line has faded.
    Written,  ///< Placed exactly as in a character, so neither shrunk nor inset.
    Digit,    ///< Placed likewise, but not always the same.
    Straight, ///< A road without a bend.
    Trail,    ///< The four kinds of Form::Path.
    Winding,
    Angular,
    Spiral,
};

/// One beat of a pattern, in a box from (0, -100) to (100, 0). The beat of a line or corridor runs
/// from the left side to the right and ends at the height where it began.
using Figure = std::function<writing::Strokes(const Shape &)>;

template <typename Number>
struct Span
{
    Number least = 0;
    Number most = 0;
};

struct Pattern
{
    QString id;
    QString label;
    Form form = Form::Line;
    Span<int> levels;
    Figure figure;
    /// In row heights: the width of a beat, or for Form::Marks the gap between two.
    Span<double> pace;
    Trait trait = Trait::None;

    bool suits(int level) const { return level >= levels.least && level <= levels.most; }
    bool isPath() const { return form == Form::Path; }
    /// Whether it goes from square to square of a hidden grid.
    bool isWalk() const { return trait == Trait::Winding || trait == Trait::Angular; }
    bool isWriting() const { return trait == Trait::Written || trait == Trait::Digit; }
    /// Whether every variation of it looks the same.
    bool hasOneShape() const { return trait == Trait::Written || trait == Trait::Straight; }
};

/// By form, and within each from easy to hard. The labels are in the current language.
std::vector<Pattern> patterns();

} // namespace ws::tracing
