#include "core/page/drawing.h"

#include "core/page/text.h"

namespace ws {

void Drawing::add(Item item)
{
    if (item.step == 0)
        item.step = m_step;
    m_items.push_back(std::move(item));
}

void Drawing::fill(QPainterPath path, Paint paint, Show show)
{
    PathItem item{{}, paint};
    item.path = std::move(path);
    add({std::move(item), show});
}

void Drawing::stroke(QPainterPath path, Paint paint, Stroke stroke, Show show)
{
    PathItem item{{}, paint, stroke};
    item.path = std::move(path);
    add({std::move(item), show});
}

void Drawing::line(QPointF from, QPointF to, Paint paint, Stroke stroke, Show show)
{
    QPainterPath path(from);
    path.lineTo(to);
    this->stroke(path, paint, stroke, show);
}

void Drawing::rect(const QRectF &box, Paint paint, Stroke stroke, Show show)
{
    QPainterPath path;
    path.addRect(box);
    this->stroke(path, paint, stroke, show);
}

void Drawing::circle(QPointF centre, double radius, Paint paint, Stroke stroke, Show show)
{
    QPainterPath path;
    path.addEllipse(centre, radius, radius);
    this->stroke(path, paint, stroke, show);
}

void Drawing::dot(QPointF centre, double radius, Paint paint, Show show)
{
    QPainterPath path;
    path.addEllipse(centre, radius, radius);
    fill(path, paint, show);
}

void Drawing::picture(const QRectF &box, std::shared_ptr<const Bitmap> bitmap, Show show)
{
    // Code that knows nothing of bitmaps sees a pale box.
    PathItem item{{}, Ink::Shade, std::nullopt, std::move(bitmap)};
    item.path.addRect(box);
    add({std::move(item), show});
}

double Drawing::text(const QString &text, QPointF anchor, const Font &font, Paint paint,
                     Align align, Show show)
{
    if (text.isEmpty())
        return 0;
    const double width = textWidth(text, font);
    if (align != Align::Left)
        anchor.rx() -= align == Align::Centre ? width / 2 : width;
    add({TextItem{text, anchor, font, paint}, show});
    return width;
}

void Drawing::place(Drawing drawing, QPointF offset, Show show)
{
    place(share(std::move(drawing)), placement(offset), show);
}

void Drawing::place(std::shared_ptr<const Drawing> drawing, const QTransform &transform, Show show)
{
    add({GroupItem{std::move(drawing), transform}, show});
}

} // namespace ws
