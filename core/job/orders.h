// What a job has to deal and to compose, and who gets which.
#pragma once

#include "core/job/class_set.h"

namespace ws {

/// A section that is to be dealt.
struct DealOrder
{
    Origin origin;
    Seed seed = 0;
    bool leading = true; ///< False for a further pupil's copy of a personal version.
};

/// A sheet that is to be composed.
struct SheetOrder
{
    QList<int> deals;
    bool printed = false; ///< False if all who get it are unticked.
};

/// In the order of the booklets, so that the first booklet's come first.
struct Orders
{
    QList<DealOrder> deals;
    QList<SheetOrder> sheets;
    QList<Booklet> booklets; ///< Those of unticked pupils too.
};

Result<Orders> ordersOf(const JobSpec &spec);

} // namespace ws
