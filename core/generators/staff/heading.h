// What stands above the first system: the title block, and numbered notation's key and time.
#pragma once

#include "core/generators/staff/settings.h"

namespace ws::staff {

struct Heading
{
    Drawing drawing;
    double heightMm = 0;
};

/// Smaller on a small page, so that it never takes more than a quarter of the height.
Heading headingOf(const Settings &settings, QSizeF area);

} // namespace ws::staff
