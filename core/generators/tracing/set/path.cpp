#include "core/generators/tracing/set/path.h"

#include "core/generators/tracing/set/fade.h"
#include "core/generators/tracing/set/routes.h"
#include "core/settings/field.h"

namespace ws::tracing {

Drawing drawPath(const Task &task, QSizeF area, const Style &style)
{
    const Route route = routeOf(task, area, style);
    Drawing page;
    if (task.pattern.trait == Trait::Trail) {
        drawLine(page, route.line, 0.04, Ending::Dotted, style);
        drawArrow(page, route.line, style);
    } else {
        drawCorridor(page, route.line, style);
    }
    page.place(writing::picture(task.journey.traveller, route.pictureMm), route.start);
    page.place(writing::picture(task.journey.goal, route.pictureMm), route.goal);
    return page;
}

Drawing pathSample(const Task &task, QSizeF area, const Style &style)
{
    const double zoom = area.width() / pictureSize.width();
    const Route route = routeOf(task, area, style);
    Drawing sample;
    sample.stroke(placement({}, 1 / zoom).map(route.line), Ink::Text,
                  {0.6, Dash::Solid, Cap::Round});
    for (const QPointF end : {route.start, route.goal})
        sample.dot(end / zoom, 1, Ink::Accent);
    return sample;
}

} // namespace ws::tracing
