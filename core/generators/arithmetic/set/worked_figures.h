// Problems with their working: down the page, along the line, or as an equation is solved.
#pragma once

#include "core/generators/arithmetic/set/style.h"

namespace ws::arithmetic {

Extent drawSteps(Drawing &drawing, QPointF origin, const Problem &problem, const PartProblems &part,
                 const Style &style);
Extent drawWorkedLine(Drawing &drawing, QPointF origin, const Problem &problem,
                      const PartProblems &part, const Style &style);

Tokens withLead(const WorkLine &line);

/// 解：
QString solvingLabel();
/// Where the left sides of an equation and its working end.
double equationAnchorMm(const Problem &problem, const Style &style);

struct CheckLine
{
    QString before;
    Tokens tokens;
    QString after;
};

std::vector<CheckLine> checkLinesOf(const Problem &equation);

} // namespace ws::arithmetic
