#include "ui/questions/question_layer.h"

#include "ui/tr.h"
#include "ui/widgets/icons.h"

#include <QBoxLayout>
#include <QMouseEvent>
#include <QPainter>

namespace ws::ui {

namespace {

/// The page is white in any theme, so this is no colour of the palette.
const QColor outlineColour(0x1a, 0x6f, 0xd4);
constexpr double haloPixels = 2;
constexpr int lockPixels = 13;

} // namespace

QuestionLayer::QuestionLayer(QWidget *page) : QWidget(page)
{
    auto *whole = new QVBoxLayout(page);
    whole->setContentsMargins({});
    whole->addWidget(this);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(Tr::tr("Questions on the page"));
    setAccessibleDescription(Tr::tr("The arrow keys choose a question."));
}

void QuestionLayer::setSpots(const QList<Spot> &spots, QSizeF pageMm)
{
    m_spots = spots;
    m_pageMm = pageMm;
    m_hovered.reset();
    choose(m_chosen && !boxOf(*m_chosen).isNull() ? m_chosen : std::nullopt);
}

void QuestionLayer::choose(const std::optional<QuestionPlace> &place)
{
    m_chosen = place;
    update();
    Q_EMIT chosenChanged();
}

QRectF QuestionLayer::pixels(const QRectF &boxMm) const
{
    return placement({}, width() / m_pageMm.width()).mapRect(boxMm);
}

QRect QuestionLayer::boxOf(const QuestionPlace &place) const
{
    // The rows of one question follow each other. The other half of a leaf may show it again.
    QRectF box;
    for (const Spot &spot : m_spots) {
        if (spot.place == place)
            box |= pixels(spot.boxMm);
        else if (!box.isNull())
            break;
    }
    return box.toAlignedRect();
}

std::optional<QuestionPlace> QuestionLayer::placeAt(QPointF point) const
{
    const auto found = std::ranges::find_if(
        m_spots, [&](const Spot &spot) { return pixels(spot.boxMm).contains(point); });
    return found == m_spots.end() ? std::nullopt : std::optional(found->place);
}

void QuestionLayer::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Spot &spot : std::as_const(m_spots)) {
        const QRectF box = pixels(spot.boxMm).adjusted(-haloPixels, 0, haloPixels, 0);
        const bool isChosen = spot.place == m_chosen;
        if (isChosen || spot.place == m_hovered) {
            QColor tint = outlineColour;
            tint.setAlpha(isChosen ? 26 : 10);
            const auto line = m_dragging && !isChosen ? Qt::DashLine : Qt::SolidLine;
            painter.setPen(QPen(outlineColour, isChosen || m_dragging ? 2 : 1, line));
            painter.setBrush(tint);
            painter.drawRoundedRect(box, 3, 3);
        }
        if (spot.kept) {
            const QRect badge(qRound(box.right()) - lockPixels - 2, qRound(box.top()) + 1,
                              lockPixels, lockPixels);
            painter.setPen(Qt::NoPen);
            painter.setBrush(palette().button());
            painter.drawEllipse(badge.adjusted(-1, -1, 1, 1));
            icon(Symbol::Keep).paint(&painter, badge);
        }
    }
}

void QuestionLayer::hover(const std::optional<QuestionPlace> &place)
{
    if (std::exchange(m_hovered, place) == place)
        return;
    setCursor(place ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
}

void QuestionLayer::mousePressEvent(QMouseEvent *event)
{
    choose(placeAt(event->position()));
}

void QuestionLayer::mouseMoveEvent(QMouseEvent *event)
{
    m_dragging = m_chosen && event->buttons().testFlag(Qt::LeftButton);
    hover(placeAt(event->position()));
}

void QuestionLayer::mouseReleaseEvent(QMouseEvent *event)
{
    const auto onto = placeAt(event->position());
    if (std::exchange(m_dragging, false) && onto && onto != m_chosen)
        Q_EMIT dropped(*onto);
}

void QuestionLayer::mouseDoubleClickEvent(QMouseEvent * /*event*/)
{
    if (m_chosen)
        Q_EMIT opened();
}

void QuestionLayer::leaveEvent(QEvent * /*event*/)
{
    hover(std::nullopt);
}

/// Left and right go in printed order; up and down to the nearest question in that direction.
std::optional<QuestionPlace> QuestionLayer::neighbour(Qt::Key key) const
{
    if (!m_chosen)
        return m_spots.first().place;
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        const int step = key == Qt::Key_Left ? -1 : 1;
        qsizetype at = std::ranges::find(m_spots, *m_chosen, &Spot::place) - m_spots.begin();
        while (at >= 0 && at < m_spots.size() && m_spots[at].place == m_chosen)
            at += step;
        return at >= 0 && at < m_spots.size() ? m_spots[at].place : m_chosen;
    }
    const QRectF from = boxOf(*m_chosen);
    std::optional<QuestionPlace> nearest = m_chosen;
    double least = std::numeric_limits<double>::max();
    for (const Spot &spot : m_spots) {
        const QPointF to = pixels(spot.boxMm).center();
        const double ahead = key == Qt::Key_Up ? from.top() - to.y() : to.y() - from.bottom();
        // The next row outranks the same column.
        const double distance = 4 * ahead + std::abs(to.x() - from.center().x());
        if (ahead > 0 && distance < least) {
            least = distance;
            nearest = spot.place;
        }
    }
    return nearest;
}

void QuestionLayer::keyPressEvent(QKeyEvent *event)
{
    const auto key = static_cast<Qt::Key>(event->key());
    if (key >= Qt::Key_Left && key <= Qt::Key_Down && !m_spots.isEmpty())
        choose(neighbour(key));
    else if (key == Qt::Key_Escape && m_chosen)
        choose(std::nullopt);
    else
        QWidget::keyPressEvent(event);
}

} // namespace ws::ui
