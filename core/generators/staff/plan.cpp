#include "core/generators/staff/plan.h"

#include <algorithm>
#include <cmath>

namespace ws::staff {
namespace {

constexpr int mixedPageSystems = 3;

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
QList<Berth> spread(const System &system, int wanted, double spaceMm, double heightMm)
{
    const double room = heightMm / spaceMm;
    const double comfortable = comfortableBlank(system, spaceMm);
    const int fitting = static_cast<int>((room + comfortable) / (system.height() + comfortable));
    const int count = wanted > 0 ? wanted : std::max(1, fitting);

    const double blank = tightestBlank(system);
    const double pitch = (room + blank) / count;
    const double first = (pitch - blank - system.height()) / 2 + system.above;
    // Half of the blank is left out above the first system, and half below the last.
    QList<Berth> berths(count, {pitch * spaceMm, (first + blank / 2) * spaceMm, false});
    berths.first().topLineMm = first * spaceMm;
    berths.first().heightMm -= blank / 2 * spaceMm;
    berths.last().heightMm -= blank / 2 * spaceMm;
    berths.last().mayEndPage = true;
    return berths;
}

/// The staff's height as asked, or the largest at which `count` systems fit.
double fittingStaffMm(const System &system, int count, double staffMm, QSizeF area)
{
    const double minHeight = count * system.height() + (count - 1) * tightestBlank(system);
    const double largestMm =
        4 * std::min(area.height() / minHeight, area.width() / system.minWidth);
    return staffMm <= largestMm ? staffMm : std::floor(largestMm * 100) / 100;
}

} // namespace

Plan planPages(const System &system, const Settings &settings, QSizeF area, double headingMm)
{
    const QSizeF first = area - QSizeF(0, headingMm);
    Plan plan{fittingStaffMm(system, std::max(1, settings.systems), settings.staffMm, first)};
    plan.berths = spread(system, settings.systems, plan.staffMm / 4, first.height());
    plan.onFirstPage = plan.berths.size();
    const QList<Berth> later = spread(system, settings.systems, plan.staffMm / 4, area.height());
    for (int page = 1; page < settings.pages; ++page)
        plan.berths += later;
    return plan;
}

Plan planBand(const System &system, const Settings &settings, const Room &room, double headingMm)
{
    const QSizeF area = room.area - QSizeF(0, headingMm);
    const double staffMm = fittingStaffMm(system, 1, settings.staffMm, area);
    const double spaceMm = staffMm / 4;
    const double blank = room.tightened(comfortableBlank(system, spaceMm), tightestBlank(system));
    const double bareMm = system.height() * spaceMm;

    const int count = settings.systems > 0 ? settings.systems : mixedPageSystems;
    QList<Berth> berths(
        count, {std::min(bareMm + blank * spaceMm, area.height()), system.above * spaceMm});
    berths.last().heightMm = bareMm;
    return {staffMm, berths, count};
}

double tightenedStaffMm(double staffMm, const Room &room)
{
    // Whoever needs a child's staff cannot write on an ordinary one.
    constexpr double childMm = 12;
    constexpr double ordinaryMm = 7;
    return room.tightened(staffMm, staffMm >= childMm ? childMm : ordinaryMm);
}

int fairSystems(const System &system, const Settings &settings)
{
    constexpr double bandMm = 85;
    const double spaceMm = settings.staffMm / 4;
    const double blank = comfortableBlank(system, spaceMm);
    const double fitting = (bandMm / spaceMm + blank) / (system.height() + blank);
    return std::clamp(static_cast<int>(fitting), 1, mixedPageSystems);
}

} // namespace ws::staff
