#pragma once

#include "core/settings/field.h"

namespace ws::copybook {

/// The built-in texts: those of the built-in presets, under their names.
QList<Sample> samples();

} // namespace ws::copybook
