// Exercises as runs of blocks, and the measures by which a page of them is planned.
#pragma once

#include "core/generators/generator.h"
#include "core/generators/staff/item.h"

namespace ws::staff {

Result<Setting> setExercises(const Settings &settings, const Questions &questions,
                             const Room &room);

/// With their headings, a line for the total of their marks, and the least gaps.
double heightOnPageMm(const Items &items, const Settings &settings, const Room &room);
int questionsInRow(const Item &item, const Settings &settings, const Room &room);
/// Of all its lines, in staff spaces.
double melodyHeight(const Item &melody, const Settings &settings, const Room &room);

} // namespace ws::staff
