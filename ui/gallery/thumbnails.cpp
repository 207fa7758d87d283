#include "ui/gallery/thumbnails.h"

#include "core/base/literals.h"
#include "core/output/page_painter.h"

namespace ws::ui {

namespace {

/// Null for a sheet that cannot be made. Opening it tells why.
QImage firstPage(const Result<Worksheet> &worksheet, QSize mostPixels, const std::stop_token &stop)
{
    const auto spec = worksheet ? makeSpec(*worksheet) : worksheet.error();
    const auto job = spec ? Job::make(*spec, {stop}) : spec.error();
    if (!job)
        return {};
    const Page page = job->unimposed().page(0);
    return toImage(page, std::min(mostPixels.width() / page.sizeMm.width(),
                                  mostPixels.height() / page.sizeMm.height()));
}

} // namespace

QImage Thumbnails::of(const Tile &tile, QSize mostPixels)
{
    const QString key = u"%1 %2 %3"_s.arg(mostPixels.width()).arg(tile.version).arg(tile.key);
    if (const QImage *known = m_images.object(key))
        return *known;
    if (!m_worker.isBusy()) {
        m_worker.start(
            [worksheet = tile.worksheet, mostPixels](const std::stop_token &stop) {
                return firstPage(worksheet(), mostPixels, stop);
            },
            [this, key](const QImage &image) {
                m_images.insert(key, new QImage(image));
                Q_EMIT made();
            });
    }
    return {};
}

} // namespace ws::ui
