// What the drawings of tasks share. Each draws from the origin, and returns its size.
#pragma once

#include "core/generators/arithmetic/set/style.h"

namespace ws::arithmetic {

QSizeF drawn(Drawing &drawing, const Counting &task, const Style &style);
QSizeF drawn(Drawing &drawing, const TenFrame &task, const Style &style);
QSizeF drawn(Drawing &drawing, const PictureSum &task, const Style &style);
QSizeF drawn(Drawing &drawing, const Purse &task, const Style &style);
QSizeF drawn(Drawing &drawing, const NumberLine &task, const Style &style);
QSizeF drawn(Drawing &drawing, const NumberPattern &task, const Style &style);
QSizeF drawn(Drawing &drawing, const ShapePattern &task, const Style &style);
QSizeF drawn(Drawing &drawing, const Clock &task, const Style &style);
QSizeF drawn(Drawing &drawing, const ShadedShape &task, const Style &style);
QSizeF drawn(Drawing &drawing, const PlaneFigure &task, const Style &style);
QSizeF drawn(Drawing &drawing, const Divisibility &task, const Style &style);
QSizeF drawn(Drawing &drawing, const Story &task, const Style &style);

/// Keeps the outer half of a line inside the block.
constexpr double lineEdgeMm = 0.5;

void drawCentred(Drawing &drawing, const QString &text, QPointF centre, const Font &font,
                 Ink ink = Ink::Text);

/// A box with its answer on the key.
void drawAnswerBox(Drawing &drawing, QPointF centre, const QString &answer, const Style &style);

/// One line of the key for each sentence, from `corner` down.
QSizeF drawWorking(Drawing &drawing, QPointF corner, const std::vector<NumberSentence> &working,
                   const Style &style);

} // namespace ws::arithmetic
