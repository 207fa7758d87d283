#include "core/page/bitmap.h"

#include "core/base/literals.h"
#include "core/base/tr.h"

#include <QBuffer>
#include <QCache>
#include <QCryptographicHash>
#include <QImageReader>
#include <QPainter>

#include <array>

namespace ws {

namespace {

constexpr qsizetype megabyte = 1 << 20;

bool isJpeg(const QByteArray &file)
{
    return file.startsWith("\xff\xd8\xff");
}

QByteArray imageFile(const QImage &image, bool asJpeg)
{
    QBuffer buffer;
    image.save(&buffer, asJpeg ? "jpeg" : "png", asJpeg ? 85 : -1);
    return buffer.data();
}

QImage onWhite(QImage image)
{
    if (!image.hasAlphaChannel())
        return image.convertToFormat(QImage::Format_RGB32);
    // A screenshot may carry its screen's ratio, by which the painter would shrink it.
    image.setDevicePixelRatio(1);
    QImage flat(image.size(), QImage::Format_RGB32);
    flat.fill(Qt::white);
    QPainter(&flat).drawImage(0, 0, image);
    return flat;
}

Error damagedPicture()
{
    return badSetting(Tr::tr("The picture is damaged. Paste or open it again."));
}

Result<QImage> pixelsOf(const QByteArray &file)
{
    if (!isJpeg(file) && !file.startsWith("\x89PNG"))
        return badSetting(Tr::tr("This is not a PNG or JPEG picture."));
    // The decoder would finish a cut-off JPEG in grey. A whole one has an end after its last scan.
    if (isJpeg(file) && file.lastIndexOf("\xff\xd9") < file.lastIndexOf("\xff\xda"))
        return damagedPicture();
    QBuffer buffer;
    buffer.setData(file);
    QImageReader reader(&buffer, isJpeg(file) ? "jpeg" : "png");
    reader.setAutoTransform(true);
    // A small file can unpack to gigabytes, so its header is asked first.
    const QSize size = reader.size();
    if (std::max(size.width(), size.height()) > Bitmap::maxSidePixels) {
        return badSetting(Tr::tr("The picture has %1 × %2 pixels, and a side may have %3.")
                              .arg(size.width())
                              .arg(size.height())
                              .arg(Bitmap::maxSidePixels));
    }
    const QImage image = size.isEmpty() ? QImage() : reader.read();
    return image.isNull() ? Result<QImage>(damagedPicture()) : onWhite(image);
}

/// Black and white only. Greys become clustered dots, which a duplicator's master holds where it
/// loses scattered ones, and lines keep their edges.
QImage halftone(const QImage &image, QSize size)
{
    // The order in which a cell's pixels turn black; the cells alternate to make a 45° screen.
    constexpr std::array<std::array<int, 8>, 4> order{{{13, 11, 12, 15, 18, 20, 19, 16},
                                                       {4, 3, 2, 9, 27, 28, 29, 22},
                                                       {5, 0, 1, 10, 26, 31, 30, 21},
                                                       {8, 6, 7, 14, 23, 25, 24, 17}}};
    // Paler is the paper of a scan, and darker is its ink.
    constexpr int white = 232;
    constexpr int black = 48;
    const QImage grey = image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                            .convertToFormat(QImage::Format_Grayscale8);
    QImage dots(size, QImage::Format_Mono);
    dots.setColorTable({qRgb(0, 0, 0), qRgb(255, 255, 255)});
    dots.fill(0);
    for (int y = 0; y < size.height(); ++y) {
        const uchar *from = grey.constScanLine(y);
        uchar *to = dots.scanLine(y);
        for (int x = 0; x < size.width(); ++x) {
            const int rank = order[y % 4][(x + (y & 4)) % 8];
            if (from[x] >= white - (white - black) * rank / 31)
                to[x / 8] |= 0x80 >> (x % 8);
        }
    }
    return dots;
}

} // namespace

const QByteArray &Rendition::dataUrl() const
{
    std::call_once(m_encoded, [this] {
        m_dataUrl = QByteArray(m_isPhoto ? "data:image/jpeg;base64," : "data:image/png;base64,")
                    + imageFile(m_image, m_isPhoto).toBase64();
    });
    return m_dataUrl;
}

Bitmap::Bitmap(QByteArray file, QSize size)
    : m_file(std::move(file)), m_size(size),
      m_id(QString::fromLatin1(
          QCryptographicHash::hash(m_file, QCryptographicHash::Sha256).first(8).toHex()))
{
}

Result<BitmapPtr> Bitmap::fromBase64(const QString &text)
{
    if (text.size() > maxBase64Length)
        return badSetting(Tr::tr("The picture is larger than 1.5 MB."));
    // The lock is held while decoding, or each thread of a class set would decode for itself.
    static std::mutex mutex;
    static QCache<QString, BitmapPtr> known(96 * megabyte);
    const std::scoped_lock lock(mutex);
    if (const BitmapPtr *bitmap = known.object(text))
        return *bitmap;

    const QByteArray file = QByteArray::fromBase64(text.toLatin1());
    const auto image = pixelsOf(file);
    if (!image)
        return image.error();
    const BitmapPtr bitmap(new Bitmap(file, image->size()));
    known.insert(text, new BitmapPtr(bitmap), 2 * text.size() + file.size());
    return bitmap;
}

std::shared_ptr<const Rendition> Bitmap::rendition(Palette palette, double widthMm) const
{
    constexpr double dotsPerMm = 300 / 25.4;
    constexpr int mostDots = 5000;
    using Shared = std::shared_ptr<const Rendition>;
    const bool dotted = palette == Palette::Duplicator;
    const int across = dotted ? qRound(std::clamp<double>(widthMm * dotsPerMm, 1, mostDots)) : 0;
    const QString key = u"%1 %2 %3"_s.arg(m_id).arg(static_cast<int>(palette)).arg(across);

    static std::mutex mutex;
    static QCache<QString, Shared> known(160 * megabyte);
    const std::scoped_lock lock(mutex);
    if (const Shared *found = known.object(key))
        return *found;

    // The file was read once already, so only a lack of memory makes this fail.
    const auto pixels = pixelsOf(m_file);
    QImage image = pixels ? *pixels : QImage();
    if (dotted && pixels) {
        const QSize size = m_size.scaled(across, mostDots, Qt::KeepAspectRatio);
        image = halftone(image, size.expandedTo({1, 1}));
    } else if (palette == Palette::Grey) {
        image.convertTo(QImage::Format_Grayscale8);
    }
    const auto made = std::make_shared<const Rendition>(image, isJpeg(m_file) && !dotted);
    known.insert(key, new Shared(made), image.sizeInBytes() + m_file.size());
    return made;
}

QString compactBase64(const QImage &image)
{
    constexpr int longestSide = 1200;
    constexpr qsizetype mostBytes = 300'000;
    QImage small = onWhite(image);
    if (std::max(small.width(), small.height()) > longestSide) {
        const QSize size = small.size().scaled(longestSide, longestSide, Qt::KeepAspectRatio);
        small =
            small.scaled(size.expandedTo({1, 1}), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    // A drawing is small and sharp as PNG. What is large as PNG is a photograph.
    QByteArray file = imageFile(small, false);
    if (file.size() > mostBytes)
        file = imageFile(small, true);
    return QString::fromLatin1(file.toBase64());
}

Result<QString> compactBase64OfFile(const QString &path)
{
    constexpr qint64 mostMegapixels = 30;
    constexpr int roughSide = 2400;
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    const QByteArray format = reader.format();
    if (!QByteArrayList{"png", "jpeg", "bmp", "gif"}.contains(format))
        return badSetting(Tr::tr("This file cannot be read as a PNG, JPEG, BMP or GIF picture."));
    // Only JPEG can be scaled as it is read, to as little as an eighth of each side.
    const QSize size = reader.size();
    const qint64 most = mostMegapixels * (format == "jpeg" ? 8 : 1);
    if (qint64{size.width()} * size.height() > most * 1'000'000) {
        return badSetting(
            Tr::tr("The picture has more than %1 million pixels. Choose a smaller one.").arg(most));
    }
    if (format == "jpeg" && std::max(size.width(), size.height()) > roughSide) {
        reader.setScaledSize(
            size.scaled(roughSide, roughSide, Qt::KeepAspectRatio).expandedTo({1, 1}));
    }
    const QImage image = reader.read();
    return image.isNull() ? Result<QString>(damagedPicture()) : compactBase64(image);
}

} // namespace ws
