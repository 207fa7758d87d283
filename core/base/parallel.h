#pragma once

#include <functional>

namespace ws {

/// Calls `work` once for each index below `count`, on all idle cores, and waits for the end.
/// Calls may nest. To get one result on any number of cores, let each index write its own slot.
void forEachInParallel(int count, const std::function<void(int index)> &work);

} // namespace ws
