#include "ui/widgets/icons.h"

#include "core/base/files.h"
#include "core/base/literals.h"
#include "core/output/page_painter.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

#include <array>

namespace ws::ui {

namespace {

/// SVG path data in a box of 20, in the order of Symbol.
constexpr std::array<const char *, 17> symbolPaths{
    "M16.5 8A6.7 6.7 0 1 0 16.2 13M17 3.5V8H12.5",
    "M7 4L3 8L7 12M3 8H12A4 4 0 0 1 12 16H9",
    "M13 4L17 8L13 12M17 8H8A4 4 0 0 0 8 16H11",
    "M6 7V3H14V7M6 14H3V7H17V14H14M6 11H14V17H6Z",
    "M10 3V12M6 8.5L10 12.5L14 8.5M3.5 13V17H16.5V13",
    "M4 3H16V17H4ZM7 3V17M11.5 7.5V12.5M9 10H14",
    "M5 12.5L10 7.5L15 12.5",
    "M5 7.5L10 12.5L15 7.5",
    "M12.5 5L7.5 10L12.5 15",
    "M7.5 5L12.5 10L7.5 15",
    "M5.5 5.5L14.5 14.5M14.5 5.5L5.5 14.5",
    "M4 6H16M4 10H16M4 14H16",
    "M3.5 16.5L4.3 12.8L13.5 3.6L16.4 6.5L7.2 15.7ZM11.5 5.6L14.4 8.5",
    "M5 9H15V17H5ZM7 9V6.5A3 3 0 0 1 13 6.5V9",
    "M10 4V16M4 10H16",
    "M3.5 3.5H14L16.5 6V16.5H3.5ZM6.5 3.5V8H12.5V3.5M6.5 16.5V11.5H13.5V16.5",
    "M2.5 3.5H17.5V13H2.5ZM7.5 13L6 17.5M12.5 13L14 17.5",
};

/// Paints at the size asked for, so that icons are sharp on any screen.
class PaintedIcon : public QIconEngine
{
public:
    using Paint = std::function<void(QPainter &, const QRect &, QIcon::Mode)>;

    explicit PaintedIcon(Paint how) : m_paint(std::move(how)) {}

    QIconEngine *clone() const override { return new PaintedIcon(m_paint); }

    void paint(QPainter *painter, const QRect &box, QIcon::Mode mode, QIcon::State) override
    {
        painter->save();
        m_paint(*painter, box, mode);
        painter->restore();
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        return result;
    }

private:
    Paint m_paint;
};

} // namespace

QIcon icon(Symbol symbol)
{
    return QIcon(new PaintedIcon([symbol](QPainter &painter, const QRect &box, QIcon::Mode mode) {
        const auto group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        const QByteArray svg =
            R"(<svg viewBox="0 0 20 20"><path fill="none" stroke-width="1.6" )"
            R"(stroke-linecap="round" stroke-linejoin="round" stroke=")"
            + QApplication::palette().color(group, QPalette::ButtonText).name().toLatin1()
            + R"(" d=")" + symbolPaths.at(static_cast<size_t>(symbol)) + R"("/></svg>)";
        QSvgRenderer(svg).render(&painter, box);
    }));
}

QIcon applicationIcon()
{
    // QIcon would need a plugin for SVG, which is a package of its own on some systems.
    QSvgRenderer drawing(dataFolder() + u"/icons/worksheet-studio.svg"_s);
    QIcon icon;
    for (const int side : {16, 24, 32, 48, 64, 128}) {
        QPixmap pixmap(side, side);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        drawing.render(&painter);
        painter.end();
        icon.addPixmap(pixmap);
    }
    return icon;
}

QIcon icon(const Picture &picture)
{
    return QIcon(new PaintedIcon([picture](QPainter &painter, const QRect &box, QIcon::Mode) {
        const QSizeF size = pictureSize.scaled(box.size(), Qt::KeepAspectRatio);
        QRectF paper({}, size);
        paper.moveCenter(QRectF(box).center());
        painter.fillRect(paper, Qt::white);
        painter.setTransform(placement(paper.topLeft(), size.width() / pictureSize.width()), true);
        paintPage(painter, {pictureSize, picture()}, Medium::Pixels);
    }));
}

} // namespace ws::ui
