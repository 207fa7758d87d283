#include "core/generators/staff/plan.h"

#include <algorithm>
#include <cmath>

namespace ws::staff {
namespace {

/// The blank room, in staff spaces, that puts `distance` between the staves of two systems.
double blankFor(const System &system, double distance, double atLeast)
{
    return std::max(atLeast, distance - system.above - system.below);
}

/// Any closer, and systems would touch or their staves would seem to pair up wrongly.
double tightestBlank(const System &system)
{
    return blankFor(system, system.staves.size() > 1 ? 6.5 : 3, 0.5);
}

/// Leaves room for ledger lines. A large staff needs fewer spaces for that than a small one.
double comfortableBlank(const System &system, double spaceMm)
{
    const double distance = system.staves.size() > 1 ? 7.5 : std::max(4.5, 12 / spaceMm);
    return blankFor(system, distance, 1.5);
}

/// Shares the spare height equally, with half a share above the first system and below the last.
QList<double> spread(const System &system, int wanted, double spaceMm, double topMm,
                     double bottomMm)
{
    const double room = (bottomMm - topMm) / spaceMm;
    const double comfortable = comfortableBlank(system, spaceMm);
    const int fitting = static_cast<int>((room + comfortable) / (system.height() + comfortable));
    const int count = wanted > 0 ? wanted : std::max(1, fitting);

    const double blank = tightestBlank(system);
    const double pitch = (room + blank) / count;
    const double first = (pitch - blank - system.height()) / 2 + system.above;
    QList<double> tops;
    for (int index = 0; index < count; ++index)
        tops.append(topMm + (first + index * pitch) * spaceMm);
    return tops;
}

} // namespace

Plan planPages(const System &system, const Settings &settings, QSizeF area, double headingMm)
{
    const int count = std::max(1, settings.systems);
    const double minHeight = count * system.height() + (count - 1) * tightestBlank(system);
    const double largestMm =
        4 * std::min((area.height() - headingMm) / minHeight, area.width() / system.minWidth);

    Plan plan;
    plan.staffMm =
        settings.staffMm <= largestMm ? settings.staffMm : std::floor(largestMm * 100) / 100;
    plan.firstPage = spread(system, settings.systems, plan.staffMm / 4, headingMm, area.height());
    plan.laterPages = spread(system, settings.systems, plan.staffMm / 4, 0, area.height());
    return plan;
}

} // namespace ws::staff
