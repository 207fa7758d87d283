#include "core/generators/arithmetic/set/column_figure.h"

#include "core/generators/arithmetic/maths/working_order.h"
#include "core/generators/arithmetic/set/line_writer.h"
#include "core/page/text.h"

#include <algorithm>

namespace ws::arithmetic {
namespace {

/// Draws one Working, with the top left corner of its grid at the origin.
class GridPainter
{
public:
    /// Unless `setOut`, all of it is on the key alone.
    GridPainter(Drawing &drawing, const Working &working, const Style &style, bool setOut)
        : m_drawing(drawing), m_working(working), m_font(style.font), m_setOut(setOut),
          m_cell(std::max(5.0, 1.02 * m_font.sizeMm), std::max(7.5, 1.55 * m_font.sizeMm))
    {
        for (const Mark &mark : working.marks) {
            m_rows = std::max(m_rows, mark.row + 1);
            m_first = std::min(m_first, centreOf(mark) - 0.5);
            m_last = std::max(m_last, centreOf(mark) + 0.5);
        }
        for (const Bar &bar : working.bars) {
            m_first = std::min(m_first, bar.first - 0.5);
            m_last = std::max(m_last, bar.last + 0.5);
        }
    }

    QSizeF draw(QPointF origin, int stepsBefore = 0)
    {
        m_origin = origin;
        for (const Mark &mark : m_working.marks) {
            m_drawing.setStep(stepsBefore + stepOf(mark, m_working));
            drawMark(mark);
        }
        for (const Bar &bar : m_working.bars) {
            m_drawing.setStep(stepsBefore + stepOf(bar, m_working));
            drawBar(bar);
        }
        m_drawing.setStep(0);
        return {(m_last - m_first) * m_cell.width(), m_rows * m_cell.height()};
    }

    bool isDivision() const { return m_working.bars.front().hooked; }

    /// From the left edge to the right end of the bar under the given numbers.
    double givenWidth() const
    {
        return (m_working.bars.front().last + 0.5 - m_first) * m_cell.width();
    }

private:
    /// In columns. An operator stands a little apart, and a divisor close to its hook.
    double centreOf(const Mark &mark) const
    {
        if (mark.kind == Mark::Kind::Operator)
            return mark.column - 0.3;
        return mark.column + (isDivision() && mark.column < 0 ? 0.45 : 0);
    }

    double xOf(double column) const { return m_origin.x() + (column - m_first) * m_cell.width(); }
    double footOf(int row) const { return m_origin.y() + (row + 1) * m_cell.height(); }
    Ink inkOf(bool given) const { return given && m_setOut ? Ink::Text : Ink::Working; }
    Show showOf(bool given) const { return given && m_setOut ? Show::Both : Show::Key; }

    void drawMark(const Mark &mark)
    {
        const double em = m_font.sizeMm;
        const double x = xOf(centreOf(mark));
        const double edge = x + m_cell.width() / 2;
        const double middle = footOf(mark.row) - m_cell.height() / 2 - 0.04 * em;
        const double baseline = centredBaseline(middle, m_font);
        const Ink ink = inkOf(mark.given);
        const Show show = showOf(mark.given);
        const auto strike = [&](QPointF centre, QPointF reach) {
            m_drawing.line(centre - reach * em, centre + reach * em, ink, figureStroke, show);
        };
        switch (mark.kind) {
        case Mark::Kind::Digit:
        case Mark::Kind::Operator:
            m_drawing.text(mark.character, {x, baseline}, m_font, ink, Align::Centre, show);
            break;
        case Mark::Kind::Point:
            m_drawing.text(mark.character, {edge, baseline}, m_font, ink, Align::Centre, show);
            break;
        case Mark::Kind::Carry:
            m_drawing.text(mark.character, {x + 0.36 * em, footOf(mark.row) - 0.07 * em},
                           {0.48 * em}, ink, Align::Centre, show);
            break;
        case Mark::Kind::Borrow:
            m_drawing.dot({x, middle - 0.57 * em}, 0.085 * em, ink, show);
            break;
        case Mark::Kind::Strike:
            strike({x, middle}, {0.3, 0.42});
            break;
        case Mark::Kind::PointStrike:
            strike({edge, baseline - 0.06 * em}, {0.14, 0.2});
            break;
        }
    }

    void drawBar(const Bar &bar)
    {
        const double y = footOf(bar.row);
        const double left = xOf(std::max(m_first, bar.first - (isDivision() ? 0.55 : 0.8)));
        QPainterPath path({xOf(bar.last + 0.5), y});
        path.lineTo(left, y);
        if (bar.hooked) {
            const double drop = m_cell.height();
            path.quadTo(left, y + 0.65 * drop, left - 0.45 * m_cell.width(), y + 0.95 * drop);
        }
        m_drawing.stroke(path, inkOf(bar.given), figureStroke, showOf(bar.given));
    }

    Drawing &m_drawing;
    const Working &m_working;
    Font m_font;
    bool m_setOut;
    QSizeF m_cell;
    QPointF m_origin;
    int m_rows = 0;
    double m_first = 0; ///< The edges of the grid, in columns.
    double m_last = 0;
};

} // namespace

Extent drawColumns(Drawing &drawing, QPointF origin, const Problem &problem,
                   const PartProblems &part, const Style &style)
{
    const bool setOut = part.form == Form::Columns;
    const double em = style.font.sizeMm;
    Extent extent;
    if (!setOut) {
        extent =
            LineWriter(drawing, origin + QPointF(0, style.lineMm / 2), style).writeProblem(problem);
    }
    const double top = origin.y() + extent.height;
    const Working working = columnWorking(problem);
    GridPainter painter(drawing, working, style, setOut);
    QSizeF size = painter.draw({origin.x(), top});
    if (part.check && kindOf(problem) == Kind::Plain) {
        const Font font{0.8 * em};
        const QPointF corner(origin.x() + size.width() + em, top);
        const QPointF baseline(corner.x(), centredBaseline(top + 0.75 * em, font));
        const double label = drawing.text(style.checkLabel, baseline, font);
        const Working inverse = columnCheck(problem);
        const QSizeF check = GridPainter(drawing, inverse, style, false)
                                 .draw(corner + QPointF(label, 0), mostWorkingSteps);
        size = {size.width() + em + label + check.width(), std::max(size.height(), check.height())};
    }
    // Sums that are set out line up on their last column, and everything else on the left.
    const bool alignsRight = setOut && !painter.isDivision();
    return {std::max(extent.width, size.width()), extent.height + size.height() + 0.6 * em,
            alignsRight ? painter.givenWidth() : 0};
}

} // namespace ws::arithmetic
