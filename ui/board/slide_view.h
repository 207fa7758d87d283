#pragma once

#include "ui/board/walk.h"

#include <QWidget>

namespace ws::ui {

/// Paints what a walk shows, as large as it fits, and tells which question was tapped.
class SlideView : public QWidget
{
    Q_OBJECT

public:
    SlideView(const Walk &walk, QWidget *parent);

    /// From the slide's millimetres to pixels.
    QTransform transform() const;

Q_SIGNALS:
    void tapped(std::optional<ws::SlideId> question);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    const Walk &m_walk;
};

} // namespace ws::ui
