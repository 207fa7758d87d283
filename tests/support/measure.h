// Measuring a rendered page.
#pragma once

#include <QImage>

namespace ws::test {

/// The first staff of a PDF page, in millimetres, as Poppler draws it.
struct MeasuredStaff
{
    double widthMm = 0;
    double heightMm = 0; ///< From the middle of its top line to the middle of its fifth.
    double leftMm = 0;
    QSizeF paperMm;
};

MeasuredStaff measureStaff(const QString &pdfPath, int turnDegrees = 0);

/// The pixels of `image` darker than `ink` that have nothing darker than `trace` within `radius`
/// in `other`.
int unmatchedInk(const QImage &image, const QImage &other, int radius, int ink, int trace);

int inkPixels(const QImage &image);

} // namespace ws::test
