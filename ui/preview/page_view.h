#pragma once

#include <QScrollArea>

class QSvgWidget;

namespace ws::ui {

struct Zoom
{
    enum class Mode { Page, Width, Scale };

    Mode mode = Mode::Page;
    double scale = 1; ///< Of the true size.
};

/// One page in a QSvgWidget, on white and in true proportion.
class PageView : public QScrollArea
{
    Q_OBJECT

public:
    explicit PageView(QWidget *parent);

    void showPage(const QByteArray &svg, QSizeF sizeMm);
    /// Pales a page that no longer matches the settings.
    void setStale(bool stale);
    void setZoom(Zoom zoom);
    /// Of the true size, whatever the mode.
    double scale() const;
    /// The widget that is exactly the page, for whatever is laid over it.
    QWidget *page() const;

Q_SIGNALS:
    void zoomWheeled(int steps);
    /// By scrolling, zooming or resizing.
    void pageMoved();

protected:
    void resizeEvent(QResizeEvent *event) override;
    void scrollContentsBy(int dx, int dy) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    double pixelsPerMm() const;
    void fit();

    QWidget *m_desk;
    QSvgWidget *m_page;
    QWidget *m_veil;
    QSizeF m_sizeMm{210, 297};
    Zoom m_zoom;
};

} // namespace ws::ui
