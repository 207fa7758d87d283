// What every benchmark includes. It defines run(); the shared main() starts Qt and the fonts.
#pragma once

#include "core/base/literals.h"

#include <functional>

namespace ws::bench {

/// Returns the exit status.
int run(const QStringList &arguments);

/// The median wall time of `runs` calls.
double medianMs(int runs, const std::function<void(int run)> &work);

double msSinceStart();

/// The most memory that the process has held.
double peakMegabytes();

/// Prints a row of a Markdown table, as docs/performance.md holds them.
void report(const QString &what, double value, const QString &unit, const QString &target);

} // namespace ws::bench
