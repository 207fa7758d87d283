// How many systems go on a page, how large they are and where they stand.
#pragma once

#include "core/generators/staff/system.h"

namespace ws::staff {

struct Plan
{
    double staffMm = 0; ///< As asked, unless that would not fit.
    /// The height of each system's top line, in millimetres.
    QList<double> firstPage;
    QList<double> laterPages;
};

/// `headingMm` is taken from the top of the first page.
Plan planPages(const System &system, const Settings &settings, QSizeF area, double headingMm);

} // namespace ws::staff
