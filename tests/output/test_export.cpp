#include "core/base/language.h"
#include "core/job/test_page.h"
#include "core/output/export.h"
#include "core/output/printing.h"
#include "core/output/svg_writer.h"
#include "tests/support/jobs.h"
#include "tests/support/measure.h"
#include "tests/support/test.h"
#include "tests/support/tools.h"

#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace ws::test {

class ExportTest : public QObject
{
    Q_OBJECT

private:
    QString path(const QString &name) const { return m_folder->filePath(name); }
    QStringList files(const QString &below = {}) const
    {
        return QDir(path(below)).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

    std::optional<QTemporaryDir> m_folder;

private Q_SLOTS:
    void init()
    {
        m_folder.emplace();
        setLanguage(Language::English);
    }

    void aPdfIsAtExactScale()
    {
        WS_VERIFY_OK(
            exportJob(*makeJob(u"staff"_s, u"kind=single staff_mm=10"_s), path(u"a.pdf"_s)));
        const MeasuredStaff staff = measureStaff(path(u"a.pdf"_s));
        qInfo("staff %.2f mm, line %.2f mm", staff.heightMm, staff.widthMm);
        QVERIFY(std::abs(staff.heightMm - 10) < 0.2);
        QVERIFY(std::abs(staff.widthMm - 180) < 0.2);
        QVERIFY(std::abs(staff.leftMm - 15) < 0.2);
    }

    void eachPaperKeepsItsSize_data()
    {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QSizeF>("size");
        QTest::newRow("B5") << u"paper=B5"_s << QSizeF(182, 257);
        QTest::newRow("16K") << u"paper=16K_185x260"_s << QSizeF(185, 260);
        QTest::newRow("8K") << u"paper=8k orientation=landscape"_s << QSizeF(390, 270);
        QTest::newRow("custom") << u"paper=custom paper_width_mm=123 paper_height_mm=234"_s
                                << QSizeF(123, 234);
    }
    void eachPaperKeepsItsSize()
    {
        QFETCH(const QString, settings);
        QFETCH(const QSizeF, size);
        WS_VERIFY_OK(exportJob(*makeJob(u"staff"_s, settings), path(u"a.pdf"_s)));
        const QSizeF difference = QSizeF(pdfPage(path(u"a.pdf"_s), 1, 127).size()) / 5 - size;
        QVERIFY(std::abs(difference.width()) < 0.5 && std::abs(difference.height()) < 0.5);
    }

    void textIsSearchableAndFontsAreEmbedded()
    {
        setLanguage(Language::Chinese);
        WS_VERIFY_OK(
            exportJob(*makeJob(u"arithmetic"_s, u"title=一人大口Friday"_s), path(u"a.pdf"_s)));
        const QString text = pdfText(path(u"a.pdf"_s)).value(0);
        QVERIFY2(text.contains(u"一人大口Friday") && text.contains(u"姓名"), qUtf8Printable(text));
        const QByteArrayList fonts =
            runTool(u"pdffonts"_s, {path(u"a.pdf"_s)}).out.trimmed().split('\n').mid(2);
        QVERIFY(fonts.size() >= 2);
        for (const QByteArray &font : fonts) {
            QVERIFY2(font.contains("Andika") || font.contains("LXGW"), font.constData());
            QVERIFY2(font.simplified().contains("Identity-H yes"), font.constData());
        }
    }

    void whatIsHiddenIsLeftOutOfTheFile()
    {
        Page page{{100, 100}};
        page.drawing.text(u"secret"_s, {20, 20}, {}, Ink::Answer, Align::Left, Show::Key);
        QVERIFY(!toSvg(page).contains("<use"));
    }

    void theTestPageNamesItsRulers()
    {
        QVERIFY(wordsOn(testPage({210, 297})).simplified().contains(u"180 mm"));
    }

    void severalPagesAreNumberedAndKeysCanStandApart()
    {
        const auto job = makeJob(u"maze"_s, u"class_set=ab answers=separate paper=A5"_s);
        for (const QString &name : {u"a.pdf"_s, u"b.svg"_s})
            WS_VERIFY_OK(exportJob(*job, path(name)));
        WS_VERIFY_OK(exportJob(*makeJob(u"maze"_s), path(u"c.PNG"_s)));
        QCOMPARE(files().join(u' '),
                 u"a-key.pdf a.pdf b-1.svg b-2.svg b-key-1.svg b-key-2.svg c.PNG");
        QVERIFY(pdfText(path(u"a-key.pdf"_s)).value(1).contains(u"Answers"));
        QCOMPARE(QImage(path(u"c.PNG"_s)).size(), QSize(2480, 3508));
    }

    void olderPagesAndKeysAreNamed()
    {
        for (const QString &name : {u"a+.pdf"_s, u"b.svg"_s}) {
            WS_VERIFY_OK(
                exportJob(*makeJob(u"maze"_s, u"class_set=ab answers=separate"_s), path(name)));
        }
        const auto warningsFor = [&](const QString &name, const QString &settings) {
            const auto written = exportJob(*makeJob(u"maze"_s, settings), path(name));
            return leftoverWarnings(path(name), *written).join(u' ').section(u": "_s, 1);
        };
        QCOMPARE(warningsFor(u"a+.pdf"_s, u"answers=separate"_s), QString());
        QCOMPARE(warningsFor(u"a+.pdf"_s, {}), u"a+-key.pdf");
        QCOMPARE(warningsFor(u"b.svg"_s, u"class_set=ab"_s), u"b-key-1.svg, b-key-2.svg");
    }

    void picturesAndParentsGetOneCopy()
    {
        const auto job =
            makeJob(u"maze"_s, u"copies=30 two_up=true"_s, classOf({u"Ann"_s, u"Bo"_s}));
        QCOMPARE(exportJob(*job, path(u"a.svg"_s))->size(), 1);
        const QString anns = exportEachPupil(*job, path(u"class"_s))->first();
        QCOMPARE(pdfText(anns).size(), 1);
        QCOMPARE(job->only(0).leafSize(), QSizeF(148.5, 210));
    }

    void aReplacedFileKeepsItsPermissionsAndLinks()
    {
        WS_NEED_POSIX("permission bits");
        QVERIFY(putFile(path(u"a.svg"_s), "old")
                && QFile::link(path(u"a.svg"_s), path(u"b.svg"_s)));
        WS_VERIFY_OK(exportJob(*makeJob(u"maze"_s), path(u"b.svg"_s)));
        QVERIFY(fileBytes(path(u"a.svg"_s)).startsWith("<svg"));
        QVERIFY(QFile::setPermissions(path(u"a.svg"_s), QFile::ReadOwner | QFile::WriteOwner));
        WS_VERIFY_OK(exportJob(*makeJob(u"maze"_s), path(u"a.svg"_s)));
        QVERIFY(!QFile::permissions(path(u"a.svg"_s)).testFlag(QFile::ReadOther));
    }

    void aKeyThatAViewerHoldsOpenIsNamedAndNothingChanges()
    {
        if (QSysInfo::productType() != u"windows")
            QSKIP("Only Windows forbids replacing an open file.");
        QVERIFY(putFile(path(u"a.pdf"_s), "old") && putFile(path(u"a-key.pdf"_s), "old"));
        QFile viewer(path(u"a-key.pdf"_s));
        QVERIFY(viewer.open(QIODevice::ReadOnly));
        const auto written =
            exportJob(*makeJob(u"maze"_s, u"answers=separate"_s), path(u"a.pdf"_s));
        QVERIFY(!written);
        QVERIFY2(written.error().message.contains(u"a-key.pdf: it is open in another program"),
                 qUtf8Printable(written.error().message));
        QCOMPARE(fileBytes(path(u"a.pdf"_s)), "old");
        QCOMPARE(files().join(u' '), u"a-key.pdf a.pdf");
    }

    void anAwkwardNameStaysTextAndInItsFolder()
    {
        const QString name = u"<b>&\"../x"_s;
        const auto job = makeJob(u"maze"_s, {}, classOf({name, u"../../y"_s, u"CON"_s, u"CON"_s}));
        WS_VERIFY_OK(exportEachPupil(*job, path(u"class"_s)));
        QCOMPARE(files(), QStringList(u"class"_s));
        QCOMPARE(files(u"class"_s).size(), 4);
        QVERIFY(pdfText(path(u"class/"_s + files(u"class"_s).first())).value(0).contains(name));

        QVERIFY(wordsOn(job->page(0)).contains(name));
        QSet<QString> elements;
        QXmlStreamReader svg(toSvg(job->page(0)));
        while (!svg.atEnd()) {
            if (svg.readNext() == QXmlStreamReader::StartElement)
                elements.insert(svg.name().toString());
        }
        QVERIFY(!svg.hasError());
        QCOMPARE(elements, QSet({u"svg"_s, u"defs"_s, u"g"_s, u"path"_s, u"use"_s}));
    }

    void cancellingLeavesNoFileAndChangesNone()
    {
        const auto job = makeJob(u"maze"_s, u"class_set=versions versions=6"_s);
        QVERIFY(putFile(path(u"a.pdf"_s), "old"));
        for (const QString &name : {u"a.pdf"_s, u"a.svg"_s}) {
            std::stop_source source;
            const auto halfway = [&](int done, int) {
                if (done == 3)
                    source.request_stop();
            };
            const auto written = exportJob(*job, path(name), {source.get_token(), halfway});
            QVERIFY(!written && written.error().cause == Error::Cause::Cancelled);
        }
        QCOMPARE(files(), QStringList(u"a.pdf"_s));
        QCOMPARE(fileBytes(path(u"a.pdf"_s)), "old");
    }
};

WS_TEST(ExportTest)

} // namespace ws::test

#include "test_export.moc"
