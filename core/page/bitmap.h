// A picture made of pixels, such as one that a teacher has pasted.
#pragma once

#include "core/base/result.h"
#include "core/page/page.h"

#include <QImage>

#include <mutex>

namespace ws {

/// A bitmap's pixels as one palette prints them.
class Rendition
{
public:
    Rendition(QImage image, bool isPhoto) : m_image(std::move(image)), m_isPhoto(isPhoto) {}

    const QImage &image() const { return m_image; }
    /// Whether JPEG suits it. It would blur the lines of a drawing.
    bool isPhoto() const { return m_isPhoto; }
    const QByteArray &dataUrl() const;

private:
    QImage m_image;
    bool m_isPhoto;
    mutable std::once_flag m_encoded;
    mutable QByteArray m_dataUrl;
};

/// A PNG or JPEG file that is known to be sound. Bitmaps and their renditions are remembered, so
/// the sheets of a class share them and a PDF holds each once. Safe on any thread.
class Bitmap
{
public:
    static constexpr int maxSidePixels = 2400;
    static constexpr int maxBase64Length = 2'000'000;

    static Result<std::shared_ptr<const Bitmap>> fromBase64(const QString &text);

    /// A short digest of the file. Saved questions hold it.
    const QString &id() const { return m_id; }
    QSize size() const { return m_size; }

    /// `widthMm` is its width on paper, by which a duplicator's dots are sized.
    std::shared_ptr<const Rendition> rendition(Palette palette, double widthMm) const;

private:
    Bitmap(QByteArray file, QSize size);

    QByteArray m_file;
    QSize m_size;
    QString m_id;
};

using BitmapPtr = std::shared_ptr<const Bitmap>;

/// Any picture as text for Bitmap::fromBase64(), scaled down to what a worksheet needs.
QString compactBase64(const QImage &image);

/// The same of a PNG, JPEG, BMP or GIF file, which may be a camera's.
Result<QString> compactBase64OfFile(const QString &path);

} // namespace ws
