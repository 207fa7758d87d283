// Dealing problems from a pool: all different while it lasts, then evenly repeated.
#pragma once

#include "core/generators/arithmetic/deal/picker.h"
#include "core/generators/arithmetic/tasks/task.h"
#include "core/generators/usage.h"

#include <QSet>

#include <functional>

namespace ws::arithmetic {

/// Makes one kind of problem, or nothing where its choices lead to none.
using Maker = std::function<std::optional<Problem>(Picker &)>;
using Makers = std::vector<Maker>;
using TaskMaker = std::function<std::optional<Task>(Picker &)>;
using TaskMakers = std::vector<TaskMaker>;
using ProblemTest = std::function<bool(const Problem &)>;

/// The same makers, giving only the problems that pass `test`.
Makers only(Makers makers, const ProblemTest &test);
/// A maker may give a task that is not sound. Neither `test` nor a deal ever sees one.
TaskMakers only(TaskMakers makers, const std::function<bool(const Task &)> &test);
Makers operator+(Makers first, const Makers &second);
TaskMakers operator+(TaskMakers first, const TaskMakers &second);

/// With about one problem in ten from `rare`.
Makers withAFew(const Makers &usual, const Makers &rare);

template <typename Item>
struct Deal
{
    std::vector<Item> problems; ///< As many as were asked for, or none from an empty pool.
    int different = 0;
    bool reusesEarlier = false;
};

/// Takes from each maker in turn, so that each has an equal share until it runs out. The facts
/// in `earlier` are taken only after all others, and before them those that other days have `used`.
Deal<Problem> deal(const Makers &makers, int count, Seed seed, const QSet<QString> &earlier = {},
                   const Usage &used = {});
Deal<Task> deal(const TaskMakers &makers, int count, Seed seed, const QSet<QString> &earlier = {},
                const Usage &used = {});

bool hasProblems(const Makers &makers);

} // namespace ws::arithmetic
