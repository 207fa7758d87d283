// Every built-in preset, as pixels: the preview against the PDF, and colour against a duplicator.
#include "core/base/language.h"
#include "core/output/job_pages.h"
#include "core/output/page_painter.h"
#include "core/output/svg_writer.h"
#include "core/page/marks.h"
#include "tests/support/jobs.h"
#include "tests/support/measure.h"
#include "tests/support/test.h"
#include "tests/support/tools.h"

#include <QPainter>
#include <QSvgRenderer>
#include <QTemporaryDir>

namespace ws::test {

namespace {

QImage previewImage(const Page &page, double pixelsPerMm)
{
    const QSizeF size = page.sizeMm * pixelsPerMm;
    QImage image(size.toSize(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    QSvgRenderer(toSvg(page)).render(&painter, QRectF({}, size));
    return image;
}

/// Black where a pixel is clearly darker than one close by: lines and edges, but not the inside
/// of a tinted area, which a duplicator shows as its outline.
QImage edgesOf(const QImage &image)
{
    const QImage grey = image.convertToFormat(QImage::Format_Grayscale8);
    QImage edges(grey.size(), QImage::Format_Grayscale8);
    edges.fill(Qt::white);
    for (int y = 2; y < grey.height(); ++y) {
        const uchar *line = grey.constScanLine(y);
        const uchar *above = grey.constScanLine(y - 2);
        uchar *out = edges.scanLine(y);
        for (int x = 2; x < grey.width(); ++x)
            out[x] = std::max(line[x - 2], above[x]) - line[x] > 25 ? 0 : 255;
    }
    return edges;
}

QList<Page> sheetAndKey(const Job &job)
{
    QList<Page> pages{job.page(0)};
    if (job.keyLeafCount() > 0)
        pages.append(job.page(leavesOf(job, Part::Keys).first()));
    return pages;
}

} // namespace

class RenderersTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { setLanguage(Language::Chinese); }

    void previewMatchesPdf_data() { addPresetRows(); }
    void previewMatchesPdf()
    {
        const auto job = makeJob(fetchPreset());
        const QList<Page> pages = sheetAndKey(*job);
        const auto pdf =
            toPdf({{}, job->leafSize(), static_cast<int>(pages.size()), [&](int index) {
                       return pages[index];
                   }});
        WS_VERIFY_OK(pdf);
        const QString path = m_folder.filePath(u"preset.pdf"_s);
        QVERIFY(putFile(path, *pdf));

        // Four pixels to the millimetre, and each mark must have its like within half of one.
        constexpr int dotsPerInch = 100;
        for (int index = 0; index < pages.size(); ++index) {
            const QImage printed = pdfPage(path, index + 1, dotsPerInch);
            const QImage shown = previewImage(pages[index], dotsPerInch / 25.4);
            QVERIFY(inkPixels(shown) > 100);
            QCOMPARE(unmatchedInk(shown, printed, 2, 200, 245), 0);
            QCOMPARE(unmatchedInk(printed, shown, 2, 200, 245), 0);
        }
    }

    void nothingVanishesOnADuplicator_data() { addPresetRows(); }
    void nothingVanishesOnADuplicator()
    {
        // About 200 dpi: coarser than any duplicator's master.
        constexpr int pixelsPerMm = 8;
        Page page = sheetAndKey(*makeJob(fetchPreset())).last();
        const QImage colour = toImage(page, pixelsPerMm);
        page.palette = Palette::Duplicator;
        const QImage black = toImage(page, pixelsPerMm);
        QVERIFY(black.allGray());
        // Cut to one bit, every edge has black within the reach of a gap between dashes.
        QCOMPARE(unmatchedInk(edgesOf(colour), black, 3 * pixelsPerMm / 2, 128, 128), 0);
    }

    void answersStandOutOnADuplicator()
    {
        const auto ink = [](const std::function<void(Drawing &)> &draw) {
            Page page{{60, 20}, {}, Side::Key, Palette::Duplicator};
            draw(page.drawing);
            return inkPixels(toImage(page, 12));
        };
        const auto number = [&](Ink role) {
            return ink([=](Drawing &d) { d.text(u"48"_s, {5, 12}, {6}, role); });
        };
        const auto line = [&](Ink role) {
            return ink([=](Drawing &d) { d.line({5, 10}, {55, 10}, role, {0.8}); });
        };
        QVERIFY(number(Ink::Answer) > number(Ink::Text) * 3 / 2);
        QVERIFY(line(Ink::Answer) > line(Ink::Text) / 2);
        QVERIFY(line(Ink::Answer) < line(Ink::Text) * 3 / 4);
    }

    void dashesRunOnAlongALongLine()
    {
        QPainterPath path({5, 5});
        for (int step = 1; step <= 1000; ++step)
            path.lineTo(5 + step * 0.09, 5 + std::sin(step / 30.0));
        path.moveTo(5, 9);
        path.lineTo(95, 9);
        Page page{{100, 12}};
        page.drawing.stroke(path, Ink::Text, {0.5, Dash::Dashed, Cap::Round});
        QCOMPARE(unmatchedInk(previewImage(page, 20), toImage(page, 20), 1, 128, 200), 0);
    }

    void aVeryLongPathIsShownWhole()
    {
        QPainterPath path({10, 10});
        for (int step = 0; step <= 70'000; ++step)
            path.lineTo(10 + step / 1000.0, 10 + step % 2);
        Page page{{100, 20}};
        page.drawing.stroke(path, Ink::Text, {0.3});
        QCOMPARE(unmatchedInk(toImage(page, 4), previewImage(page, 4), 1, 128, 200), 0);
    }

private:
    QTemporaryDir m_folder;
};

WS_TEST(RenderersTest)

} // namespace ws::test

#include "test_renderers.moc"
