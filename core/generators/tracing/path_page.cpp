#include "core/generators/tracing/path_page.h"

#include "core/generators/tracing/fade.h"
#include "core/generators/tracing/routes.h"
#include "core/settings/field.h"

namespace ws::tracing {

Drawing drawPathPage(const Pattern &pattern, QSizeF area, const Style &style,
                     writing::Journey journey, Random &random)
{
    const Route route = routeOf(pattern, area, style, random);
    Drawing page;
    if (pattern.trait == Trait::Trail) {
        drawLine(page, route.line, 0.04, Ending::Dotted, style);
        drawArrow(page, route.line, style);
    } else {
        drawCorridor(page, route.line, style);
    }
    page.place(writing::picture(journey.traveller, route.pictureMm), route.start);
    page.place(writing::picture(journey.goal, route.pictureMm), route.goal);
    return page;
}

Drawing pathSample(const Pattern &pattern)
{
    constexpr double zoom = 5;
    const Style style{.level = 2, .rowMm = 16, .corridorMm = 3};
    Random random(3);
    const Route route = routeOf(pattern, pictureSize * zoom, style, random);
    Drawing sample;
    sample.stroke(placement({}, 1 / zoom).map(route.line), Ink::Text,
                  {0.6, Dash::Solid, Cap::Round});
    for (const QPointF end : {route.start, route.goal})
        sample.dot(end / zoom, 1, Ink::Accent);
    return sample;
}

} // namespace ws::tracing
