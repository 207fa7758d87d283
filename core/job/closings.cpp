#include "core/job/closings.h"

#include "core/base/tr.h"
#include "core/page/text.h"
#include "core/writing/shapes/shapes.h"

#include <algorithm>

namespace ws {

namespace {

constexpr Font closingFont{11 * mmPerPoint};
constexpr double closingBaselineMm = 10.2;
constexpr double closingEdgeMm = 0.3;

void drawStars(Drawing &drawing, double widthMm)
{
    constexpr int stars = 5;
    const QString label = Tr::tr("How I did:");
    const Font font = fittedFont(label, closingFont, 0.35 * widthMm);
    const double left = drawing.text(label, {closingEdgeMm, closingBaselineMm}, font) + 1;
    const double pitch = std::min(9.0, (widthMm - left) / stars);
    for (int star = 0; star < stars; ++star) {
        const QPointF centre(left + (star + 0.5) * pitch, closingBaselineMm - 1.2);
        drawing.stroke(writing::starOutline(0.45 * pitch).translated(centre), Ink::Text,
                       {0.3, Dash::Solid, Cap::Round});
    }
}

void drawSignature(Drawing &drawing, double rightMm, double widthMm)
{
    const QString label = Tr::tr("Parent's signature:");
    const Font font = fittedFont(label, closingFont, 0.5 * widthMm);
    const double lineMm = std::min(36.0, widthMm - textWidth(label, font) - 4);
    drawing.text(label, {rightMm - lineMm - 0.5, closingBaselineMm}, font, Ink::Text, Align::Right);
    const double y = closingBaselineMm + 0.3 * font.sizeMm;
    drawing.line({rightMm - lineMm, y}, {rightMm, y}, Ink::Rule, {0.2});
}

} // namespace

Drawing drawClosings(const QList<Closing> &closings, double widthMm)
{
    Drawing drawing;
    if (closings.contains(Closing::Stars))
        drawStars(drawing, widthMm / 2);
    if (closings.contains(Closing::Signature))
        drawSignature(drawing, widthMm, widthMm / 2);
    return drawing;
}

} // namespace ws
