#pragma once

#include "core/page/page.h"

namespace ws {

/// Rulers and thin lines, to check that a printer keeps the scale and loses nothing.
Page testPage(QSizeF sizeMm);

} // namespace ws
