// Tasks about shapes, and about factors and multiples.
#pragma once

#include "core/generators/arithmetic/deal/pool.h"

namespace ws::arithmetic {

TaskMakers shadedShapes();

TaskMakers planeFigures(PlaneFigure::Ask ask, const QList<PlaneFigure::Outline> &outlines);

TaskMakers factorsAndMultiples();
TaskMakers commonFactorsAndMultiples();

} // namespace ws::arithmetic
