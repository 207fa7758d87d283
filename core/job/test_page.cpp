#include "core/job/test_page.h"

#include "core/base/literals.h"
#include "core/base/tr.h"
#include "core/page/text.h"

namespace ws {

namespace {

constexpr double testMarginMm = 15;

/// Along the x axis, with its ticks and numbers towards `side`: 1 or -1.
Drawing ruler(int lengthMm, int side)
{
    Drawing drawing;
    QPainterPath ticks({0, 0});
    ticks.lineTo(lengthMm, 0);
    const Font font{8 * mmPerPoint};
    for (int mm = 0; mm <= lengthMm; ++mm) {
        const double height = mm % 10 == 0 ? 5 : 2 + 1.5 * (mm % 5 == 0);
        ticks.moveTo(mm, 0);
        ticks.lineTo(mm, side * height);
        if (mm % 10 == 0 && mm > 10) {
            drawing.text(QString::number(mm), {1.0 * mm, centredBaseline(side * 7.5, font)}, font,
                         Ink::Text, mm == lengthMm ? Align::Right : Align::Centre);
        }
    }
    drawing.stroke(ticks, Ink::Text, {0.15});
    return drawing;
}

} // namespace

Page testPage(QSizeF sizeMm)
{
    const auto wholeCentimetres = [](double length) {
        return static_cast<int>((length - 2 * testMarginMm) / 10 + 0.01) * 10;
    };
    const int across = wholeCentimetres(sizeMm.width());
    const int down = wholeCentimetres(sizeMm.height());
    const QPointF corner(testMarginMm, testMarginMm);
    Page page{sizeMm};
    page.drawing.place(ruler(across, 1), corner);
    page.drawing.place(share(ruler(down, -1)), placement(corner).rotate(90));

    QPointF at = corner + QPointF(20, 28);
    const double width = across - 25;
    const QString title = Tr::tr("Printer test page");
    page.drawing.text(title, at, fittedFont(title, {18 * mmPerPoint, FontRole::Bold}, width));
    at.ry() += 4;
    const Font font{12 * mmPerPoint};
    const QString advice =
        Tr::tr("Hold a ruler to this page. The top ruler should measure %1 mm, and the left one "
               "%2 mm.\nIf they are shorter, the printer is shrinking the page: turn off \"fit "
               "to page\", and choose the paper that is really in the tray.\nAll the lines below "
               "should show.")
            .arg(across)
            .arg(down);
    for (const QString &line : wrapText(advice, font, width))
        page.drawing.text(line, at += QPointF(0, 7), font);
    for (const Ink ink : {Ink::Text, Ink::Rule, Ink::Guide, Ink::Trace, Ink::Answer}) {
        at.ry() += 7;
        page.drawing.line(at, at + QPointF(width, 0), ink, {ink == Ink::Trace ? 0.8 : 0.2});
    }
    return page;
}

} // namespace ws
