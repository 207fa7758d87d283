// How many systems there are, how large they are and how much room each has.
#pragma once

#include "core/generators/generator.h"
#include "core/generators/staff/system.h"

namespace ws::staff {

/// The room of one system, with its share of the blank above and below.
struct Berth
{
    double heightMm = 0;
    double topLineMm = 0;
    bool mayEndPage = true;
};

struct Plan
{
    double staffMm = 0; ///< As asked, unless that would not fit.
    QList<Berth> berths;
    qsizetype onFirstPage = 0;
};

/// Berths that fill each page exactly. `headingMm` is taken from the top of the first.
Plan planPages(const System &system, const Settings &settings, QSizeF area, double headingMm);

/// A few systems for a mixed page, a comfortable distance apart.
Plan planBand(const System &system, const Settings &settings, const Room &room, double headingMm);

double tightenedStaffMm(double staffMm, const Room &room);

/// As many systems as take about a third of an A4 page: from one to three.
int fairSystems(const System &system, const Settings &settings);

} // namespace ws::staff
