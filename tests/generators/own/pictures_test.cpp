#include "core/job/editing.h"
#include "core/output/page_painter.h"
#include "core/output/svg_writer.h"
#include "core/page/bitmap.h"
#include "core/page/marks.h"
#include "tests/generators/own/cards.h"
#include "tests/support/jobs.h"
#include "tests/support/test.h"

#include <QBuffer>
#include <QJsonDocument>
#include <QPainter>
#include <QSvgRenderer>
#include <QTemporaryDir>

namespace ws::test {

namespace {

/// Red on the left, and clear on the right.
QImage halfRed(QSize size = {200, 100})
{
    QImage image(size, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    QPainter(&image).fillRect(0, 0, size.width() / 2, size.height(), Qt::red);
    return image;
}

QByteArray fileOf(const QImage &image, const char *format)
{
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data();
}

QString base64Of(const QByteArray &file)
{
    return QString::fromLatin1(file.toBase64());
}

QJsonObject pictured(const QString &base64)
{
    return card("blanks", u"{name} sees __."_s, u"red"_s, {{u"picture"_s, base64}});
}

} // namespace

class OwnPicturesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void bothRenderersDrawIt()
    {
        Page page{{60, 40}};
        page.drawing.picture({10, 10, 40, 20}, *Bitmap::fromBase64(compactBase64(halfRed())));
        for (const Palette palette : {Palette::Colour, Palette::Grey, Palette::Duplicator}) {
            page.palette = palette;
            const QImage painted = toImage(page, 10);
            QImage fromSvg(painted.size(), QImage::Format_RGB32);
            {
                QPainter painter(&fromSvg);
                QSvgRenderer(toSvg(page)).render(&painter);
            }
            for (const QImage &image : {painted, fromSvg}) {
                const auto mean = [&](QRect box) {
                    return image.copy(box)
                        .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                        .pixelColor(0, 0);
                };
                const QColor left = mean({105, 105, 190, 190});
                QCOMPARE(left.saturation() > 200, palette == Palette::Colour);
                QVERIFY(left.lightness() > 20 && left.lightness() < 150);
                QVERIFY(mean({305, 0, 290, 400}).lightness() > 252);
                QVERIFY(mean({0, 0, 95, 400}).lightness() > 252);
            }
        }
    }

    void aDuplicatorGetsNoGrey()
    {
        const auto bitmap = Bitmap::fromBase64(base64Of(fileOf(halfRed(), "jpeg")));
        WS_VERIFY_OK(bitmap);
        const auto dots = (*bitmap)->rendition(Palette::Duplicator, 25.4);
        QCOMPARE(dots->image().depth(), 1);
        QCOMPARE(dots->image().size(), QSize(300, 150));
    }

    void badDataIsRefused()
    {
        const QByteArray png = fileOf(halfRed(), "png");
        const QByteArray jpeg = fileOf(halfRed(), "jpeg");
        const QList<std::pair<QString, QString>> cases{
            {u"赢 junk"_s, u"not a PNG or JPEG"_s},
            {base64Of(fileOf(halfRed(), "bmp")), u"not a PNG or JPEG"_s},
            {base64Of(png.first(png.size() / 2)), u"damaged"_s},
            {base64Of(jpeg.chopped(20)), u"damaged"_s},
            {base64Of(fileOf(halfRed({2401, 2}), "png")), u"2401 × 2 pixels"_s},
            {QString(Bitmap::maxBase64Length + 1, u'A'), u"1.5 MB"_s}};
        for (const auto &[text, reason] : cases) {
            const auto job = makeJob(u"own"_s, {}, withCards({pictured(text)}));
            QVERIFY(!job);
            QCOMPARE(job.error().cause, Error::Cause::BadSetting);
            QVERIFY2(job.error().message.contains(reason), qUtf8Printable(job.error().message));
        }
    }

    void aCamerasFileIsScaledDown()
    {
        QImage photo(3000, 2000, QImage::Format_RGB32);
        Random random(1);
        for (int y = 0; y < photo.height(); ++y) {
            for (int x = 0; x < photo.width(); ++x)
                photo.setPixel(x, y,
                               qRgb(x / 16 + random.below(60), y / 12 + random.below(60), 90));
        }
        const QTemporaryDir folder;
        // Its ending is wrong, as that of a picture saved from a web page often is.
        const QString path = folder.filePath(u"photo.png"_s);
        QVERIFY(photo.save(path, "jpeg"));
        const auto text = compactBase64OfFile(path);
        WS_VERIFY_OK(text);
        QVERIFY(text->size() < 500'000);
        QCOMPARE((*Bitmap::fromBase64(*text))->size(), QSize(1200, 800));
        QVERIFY(!compactBase64OfFile(sourceFile(u"LICENSE"_s)));
    }

    void aClassSharesOnePicture()
    {
        const QString base64 = compactBase64(halfRed());
        QJsonObject values = classOf({u"Ann"_s, u"Bo"_s, u"Cy"_s});
        values.insert(u"questions", QJsonArray{pictured(base64)});
        const auto job = makeJob(u"own"_s, {}, values);
        WS_VERIFY_OK(job);
        QList<BitmapPtr> drawn;
        for (const Sheet &sheet : job->sheets()) {
            forEachMark(sheet.body->page(0), Side::Sheet,
                        {[&](const PathItem &item, const Placing &) { drawn.append(item.bitmap); },
                         [](const TextItem &, const Placing &) {}});
        }
        drawn.removeAll(BitmapPtr());
        QCOMPARE(drawn.size(), 3);
        QCOMPARE(drawn.count(drawn.first()), 3);
        const QJsonDocument saved(dealingToJson(dealingsOf(*job).first()));
        QVERIFY(!saved.toJson().contains(base64.first(40).toLatin1()));
    }

    void anEditCanBringItsOwnPicture()
    {
        const QString first = compactBase64(halfRed());
        const QString second = compactBase64(halfRed({90, 90}));
        const auto job = makeJob(u"own"_s, {}, withCards({pictured(first)}));
        QCOMPARE(formOf(*job, {}).values.value(u"picture").toString(), first);
        const auto edited = withEdit(*job, {}, pictured(second));
        WS_VERIFY_OK(edited);
        const Section &section = job->sheets()[0].body->sections()[0];
        const Question question = edited->first().held.first().dealt.questions[0];
        QCOMPARE(
            section.generator->formOf(section.values, question).values.value(u"picture").toString(),
            second);
    }
};

WS_TEST(OwnPicturesTest)

} // namespace ws::test

#include "pictures_test.moc"
