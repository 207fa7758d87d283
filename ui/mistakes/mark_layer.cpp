#include "ui/mistakes/mark_layer.h"

#include <QMouseEvent>
#include <QPainter>

namespace ws::ui {

namespace {

// The page is white in any theme, so these are no colours of the palette.
const QColor wrongColour(0xd0, 0x20, 0x20);
const QColor numberColour(0x1a, 0x6f, 0xd4);

void drawCross(QPainter &painter, const QRectF &box)
{
    QColor tint = wrongColour;
    tint.setAlpha(40);
    painter.setPen(Qt::NoPen);
    painter.setBrush(tint);
    painter.drawRoundedRect(box, 3, 3);
    const double half = std::clamp(box.height() / 5, 4.0, 10.0);
    // Clear of the next question's number.
    const QPointF middle(box.right() - half - 18, box.bottom() - half - 3);
    painter.setPen(QPen(wrongColour, 2.5, Qt::SolidLine, Qt::RoundCap));
    for (const QPointF arm : {QPointF(half, half), QPointF(half, -half)})
        painter.drawLine(middle - arm, middle + arm);
}

/// Where a reader looks for one, before the question, of which it must hide no digit.
void drawNumber(QPainter &painter, const QRectF &box, int number)
{
    const QString text = QString::number(number);
    QRectF badge(0, 0, painter.fontMetrics().horizontalAdvance(text) + 5, 12);
    badge.moveCenter({box.left() - badge.width() / 2, box.top() + std::min(box.height() / 2, 7.0)});
    painter.setPen(Qt::NoPen);
    painter.setBrush(numberColour);
    painter.drawRoundedRect(badge, 3, 3);
    painter.setPen(Qt::white);
    painter.drawText(badge, Qt::AlignCenter, text);
}

} // namespace

MarkLayer::MarkLayer(QWidget *page) : QuestionLayer(page) {}

void MarkLayer::setMarks(const QList<QuestionPlace> &places, const QuestionNumbers &wrong)
{
    m_places = places;
    m_wrong = wrong;
    update();
}

void MarkLayer::paintEvent(QPaintEvent *event)
{
    QuestionLayer::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont small = font();
    small.setPixelSize(10);
    painter.setFont(small);
    for (int number = 1; number <= m_places.size(); ++number) {
        const QRect box = boxOf(m_places.at(number - 1));
        if (box.isNull())
            continue;
        if (m_wrong.contains(number))
            drawCross(painter, box);
        drawNumber(painter, box, number);
    }
}

void MarkLayer::toggleChosen()
{
    m_typed.clear();
    if (chosen())
        Q_EMIT toggled(static_cast<int>(m_places.indexOf(*chosen())) + 1);
}

void MarkLayer::finishNumber()
{
    if (!m_typed.isEmpty())
        toggleChosen();
}

void MarkLayer::setTyped(const QString &digits)
{
    m_typed = digits;
    const int number = digits.toInt();
    if (number >= 1 && number <= m_places.size()) {
        const QuestionPlace place = m_places.at(number - 1);
        Q_EMIT typed(place);
        choose(place);
        return;
    }
    // A slip of the finger must not mark the question that its first digit chose.
    choose(std::nullopt);
    if (number != 0)
        Q_EMIT noSuchNumber(digits);
}

void MarkLayer::mousePressEvent(QMouseEvent *event)
{
    QuestionLayer::mousePressEvent(event);
    if (event->button() == Qt::LeftButton)
        toggleChosen();
}

/// Nothing is dragged here.
void MarkLayer::mouseMoveEvent(QMouseEvent *event)
{
    if (event->buttons() == Qt::NoButton)
        QuestionLayer::mouseMoveEvent(event);
}

void MarkLayer::mouseDoubleClickEvent(QMouseEvent *event)
{
    mousePressEvent(event);
}

void MarkLayer::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (key >= Qt::Key_0 && key <= Qt::Key_9) {
        setTyped(m_typed + QString::number(key - Qt::Key_0));
    } else if (key == Qt::Key_Backspace) {
        setTyped(m_typed.left(m_typed.size() - 1));
    } else if (key == Qt::Key_Space) {
        toggleChosen();
    } else if (key == Qt::Key_Comma || key == Qt::Key_Period || key == Qt::Key_Plus) {
        // The number pad has no space bar.
        finishNumber();
    } else {
        m_typed.clear();
        QuestionLayer::keyPressEvent(event);
    }
}

} // namespace ws::ui
