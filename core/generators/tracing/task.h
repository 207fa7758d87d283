// A question of pen control is one row or one path. Its data is words with spaces between:
//
//     wave 5e1c07a9d2f4b683 bee                    the pattern, its variation in hex, the traveller
//     winding_path 5e1c07a9d2f4b683 cat RRDLLDRR   then the steps of a walk: right, down, left, up
//     trail 5e1c07a9d2f4b683 car wave 3f cups 9a   or the pattern and variation of each lane
#pragma once

#include "core/generators/tracing/patterns.h"
#include "core/writing/pictures.h"

#include <QJsonValue>

#include <optional>

namespace ws::tracing {

/// Through every square of a grid once, from the top left one.
struct Walk
{
    QSize grid;
    QList<QPoint> squares;
};

/// One crossing of the page by a trail.
struct Lane
{
    Pattern pattern;
    Variation variation;
};

struct Task
{
    Pattern pattern;
    Variation variation;
    /// Only corridors and paths show it, but any row may be changed into a corridor.
    writing::Journey journey = writing::journeys.front();
    Walk walk;         ///< Of a winding or angular path.
    QList<Lane> lanes; ///< Of a trail. They come again if the paper has room for more.
};

QString hexOf(Variation variation);

QJsonValue dataOf(const Task &task);

/// Nothing if `data` is damaged. `all` is patterns().
std::optional<Task> taskOf(const QJsonValue &data, const std::vector<Pattern> &all);

} // namespace ws::tracing
