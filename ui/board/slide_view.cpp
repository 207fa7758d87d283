#include "ui/board/slide_view.h"

#include "core/output/page_painter.h"
#include "core/page/marks.h"
#include "ui/tr.h"

#include <QMouseEvent>
#include <QPainter>

namespace ws::ui {

namespace {

/// However short a question is, the screen stands for at least this much paper.
constexpr QSizeF leastShownMm(60, 24);
constexpr double filledShare = 0.94;

} // namespace

SlideView::SlideView(const Walk &walk, QWidget *parent) : QWidget(parent), m_walk(walk)
{
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(Tr::tr("Board"));
}

QTransform SlideView::transform() const
{
    const QRectF &box = m_walk.slide().box;
    const QSizeF size = box.size().expandedTo(leastShownMm);
    const double scale = filledShare * std::min(width() / size.width(), height() / size.height());
    return placement(QRectF(rect()).center() - scale * box.center(), scale);
}

void SlideView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setTransform(transform());
    paintPage(painter, {m_walk.slide().box.size(), m_walk.seen()}, Medium::Pixels);
}

void SlideView::mousePressEvent(QMouseEvent *event)
{
    const QList<QuestionTag> tags = questionTags(m_walk.slide().drawing, transform());
    const auto hit = std::ranges::find_if(
        tags, [&](const QuestionTag &tag) { return tag.box.contains(event->position()); });
    Q_EMIT tapped(hit == tags.end() ? std::nullopt
                                    : std::optional(SlideId{hit->section, hit->question}));
}

} // namespace ws::ui
