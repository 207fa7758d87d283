// How each ink looks in each palette.
#pragma once

#include "core/page/page.h"

#include <QColor>

namespace ws {

/// What sets a mark apart where there is no colour.
enum class Treatment {
    None,
    Hollow,   ///< Only the outline of a filled shape.
    Emphasis, ///< Text that is heavier, and underlined.
};

struct Look
{
    QColor colour;
    std::optional<Stroke> stroke;
    Treatment treatment = Treatment::None;
};

/// `stroke` is unset for a filled path and for text.
Look lookOf(const Paint &paint, std::optional<Stroke> stroke, Palette palette);

/// The lengths of a dash and its gap in millimetres, before caps; empty for a solid line.
QList<double> dashPattern(const Stroke &stroke);

/// Dots are the round caps of very short dashes.
inline Cap capOf(const Stroke &stroke)
{
    return stroke.dash == Dash::Dotted ? Cap::Round : stroke.cap;
}

} // namespace ws
