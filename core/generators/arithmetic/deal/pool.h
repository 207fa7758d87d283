// Dealing problems from a pool: all different while it lasts, then evenly repeated.
#pragma once

#include "core/generators/arithmetic/deal/picker.h"
#include "core/generators/arithmetic/maths/problem.h"
#include "core/generators/usage.h"

#include <QSet>

#include <functional>

namespace ws::arithmetic {

/// Makes one kind of problem, or nothing where its choices lead to none.
using Maker = std::function<std::optional<Problem>(Picker &)>;
using Makers = std::vector<Maker>;
using ProblemTest = std::function<bool(const Problem &)>;

/// The same makers, giving only the problems that pass `test`.
Makers only(Makers makers, const ProblemTest &test);
Makers operator+(Makers first, const Makers &second);

struct Deal
{
    std::vector<Problem> problems; ///< As many as were asked for, or none from an empty pool.
    int different = 0;
    bool reusesEarlier = false;
};

/// Takes from each maker in turn, so that each has an equal share until it runs out. The facts
/// in `earlier` are taken only after all others, and before them those that other days have `used`.
Deal deal(const Makers &makers, int count, Seed seed, const QSet<QString> &earlier = {},
          const Usage &used = {});

bool hasProblems(const Makers &makers);

} // namespace ws::arithmetic
