// What stands at the foot of a sheet for when it is done: stars to colour, and a parent's line.
#pragma once

#include "core/job/job_settings.h"

namespace ws {

constexpr double closingsMm = 13;

/// `closingsMm` high, from its top left corner.
Drawing drawClosings(const QList<Closing> &closings, double widthMm);

} // namespace ws
