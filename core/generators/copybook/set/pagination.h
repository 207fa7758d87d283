// Puts a sheet's rows on pages.
#pragma once

#include "core/generators/copybook/deal/material.h"
#include "core/generators/copybook/set/rows.h"
#include "core/page/layout.h"

namespace ws::copybook {

constexpr int maxPages = 3000;

struct Pages
{
    QList<Row> rows;
    QList<QList<PlacedRow>> places;
};

/// Refuses cells that are too large for the page, and more than maxPages.
Result<Pages> paginate(const Material &material, const Grid &grid);

} // namespace ws::copybook
