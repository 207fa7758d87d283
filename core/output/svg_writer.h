#pragma once

#include "core/page/page.h"

#include <QByteArray>

namespace ws {

/// The page as SVG that needs no fonts. It keeps to `g`, `path`, `image`, `defs` and `use`,
/// which are what QSvgWidget draws correctly.
QByteArray toSvg(const Page &page);

} // namespace ws
