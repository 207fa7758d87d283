#pragma once

#include "core/job/editing.h"

#include <QWidget>

namespace ws::ui {

/// Lies over the previewed page, and lets a question be pointed at by mouse, touch or keys.
class QuestionLayer : public QWidget
{
    Q_OBJECT

public:
    struct Spot
    {
        QuestionPlace place;
        QRectF boxMm;
        bool kept = false;
    };

    /// Fills `page`.
    explicit QuestionLayer(QWidget *page);

    /// The chosen question stays so if it is among them.
    void setSpots(const QList<Spot> &spots, QSizeF pageMm);

    const std::optional<QuestionPlace> &chosen() const { return m_chosen; }
    void choose(const std::optional<QuestionPlace> &place);
    /// In the layer's pixels; null if the question is not on the page.
    QRect boxOf(const QuestionPlace &place) const;

Q_SIGNALS:
    void chosenChanged();
    void opened(); ///< By a double click.
    void dropped(const ws::QuestionPlace &onto);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QRectF pixels(const QRectF &boxMm) const;
    std::optional<QuestionPlace> placeAt(QPointF point) const;
    void hover(const std::optional<QuestionPlace> &place);
    std::optional<QuestionPlace> neighbour(Qt::Key key) const;

    QList<Spot> m_spots;
    QSizeF m_pageMm{1, 1};
    std::optional<QuestionPlace> m_chosen;
    std::optional<QuestionPlace> m_hovered;
    bool m_dragging = false;
};

} // namespace ws::ui
