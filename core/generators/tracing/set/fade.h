// Takes the support away step by step: a solid model, then dashes, then dots, then nothing.
#pragma once

#include "core/generators/tracing/set/beats.h"
#include "core/generators/tracing/style.h"

namespace ws::tracing {

enum class Stage { Model, Dashes, Dots, Empty, Pale };

/// The stage of each of `count` beats. Four or more go through every stage of the fading.
QList<Stage> stagesOf(qsizetype count, Support support);

/// Separate figures. Each has its start dots, and the first its arrows.
void drawFigures(Drawing &drawing, const Beats &beats, const Style &style);

enum class Ending {
    Empty,  ///< Rules, pegs or walls show the way where the line has gone.
    Dotted, ///< Nothing else does, so the dots go on to the end.
};

/// One line from a start dot to a ring. `share` of its length is the model.
void drawLine(Drawing &drawing, const QPainterPath &line, double share, Ending ending,
              const Style &style);

/// An arrow beside the start of a line.
void drawArrow(Drawing &drawing, const QPainterPath &line, const Style &style);

/// Walls on both sides of `line`, and the line itself fading between them from an arrow.
void drawCorridor(Drawing &drawing, const QPainterPath &line, const Style &style);

/// A place to head for.
void drawRing(Drawing &drawing, QPointF centre, const Style &style);

/// From a corridor's centre line to the outside of its walls.
double corridorReach(const Style &style);

} // namespace ws::tracing
