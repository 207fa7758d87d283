#pragma once

#include <QSizeF>
#include <QString>

#include <span>

namespace ws {

struct Paper
{
    QStringView id;
    QSizeF sizeMm; ///< Upright.
};

/// The sizes sold in China, where B5 and B4 are the JIS ones, and Letter.
std::span<const Paper> papers();

/// Whether two sizes are one paper. Drivers round to whole points.
bool samePaper(QSizeF a, QSizeF b);

inline bool isLandscape(QSizeF size)
{
    return size.width() > size.height();
}

inline QSizeF upright(QSizeF size)
{
    return isLandscape(size) ? size.transposed() : size;
}

} // namespace ws
