// A line for each journey, to be read aloud to a small child.
#pragma once

#include <QString>

namespace ws::maze {

/// `journey` is a place among writing::journeys.
QString storyOf(size_t journey);

} // namespace ws::maze
