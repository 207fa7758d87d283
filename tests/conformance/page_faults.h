#pragma once

#include "core/page/page.h"

namespace ws::test {

/// The first thing wrong with a page: ink in the margin, texts that collide, or a character that
/// is missing without a warning. Empty if there is none.
QString pageFault(const Page &page, double marginMm, const QStringList &warnings);

} // namespace ws::test
