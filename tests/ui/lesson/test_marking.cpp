// From printing to reviews, in the real window.
#include "core/store/history.h"
#include "tests/printing/dialog.h"
#include "tests/support/tools.h"
#include "tests/ui/window/fixture.h"
#include "ui/mistakes/mark_layer.h"
#include "ui/mistakes/marking_window.h"
#include "ui/mistakes/mistakes_window.h"

#include <QSpinBox>

namespace ws::test {

namespace {

void clickButton(const QWidget &window, const QString &name)
{
    QTest::mouseClick(window.findChild<QPushButton *>(name), Qt::LeftButton);
}

} // namespace

class MarkingTest : public WindowFixture
{
    Q_OBJECT

private:
    Job printForTheClass()
    {
        start(u"arithmetic"_s);
        const QJsonObject part{{u"count"_s, 20}, {u"operators"_s, QJsonArray{u"+"_s}}};
        m_tab->load(merged(classOf({u"张三"_s, u"李四"_s, u"王五"_s}),
                           {{u"class_set"_s, u"each"_s}, {u"sections"_s, QJsonArray{part}}}));
        std::ignore = settled(*m_window);
        // Left by an earlier test, it would bring a question.
        QFile::remove(m_folder.filePath(u"printed.pdf"_s));
        // Windows's own dialog does not open offscreen.
        if (QSysInfo::productType() == u"windows") {
            exportPdf(u"printed"_s);
        } else {
            answerPrintDialog({.file = m_folder.filePath(u"printed.pdf"_s)});
            press(*m_window, u"print"_s);
        }
        std::ignore = settled(*m_window);
        return *m_tab->preview()->job();
    }

    void markByCode(const QString &code, const std::function<void(ui::MarkLayer &)> &act)
    {
        whenAsked<ui::HistoryDialog>([&](ui::HistoryDialog &dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit *>(), code);
            QTest::keyClick(dialog.findChild<QLineEdit *>(), Qt::Key_Return);
        });
        whenAsked<ui::MarkingWindow>([&](ui::MarkingWindow &window) {
            if (takesKeys(window))
                act(*window.findChild<ui::MarkLayer *>());
            window.reject();
        });
        press(*m_window, u"mark_printed"_s);
    }

private Q_SLOTS:
    void threePupilsAreMarkedAndGetTheirOwnReviewsAfterARestart()
    {
        const Job printed = printForTheClass();
        QCOMPARE(pdfText(m_folder.filePath(u"printed.pdf"_s)).size(), 3);
        markByCode(printed.sheets()[0].code, [](ui::MarkLayer &layer) {
            // There is no question 99, and 7 is taken back.
            QTest::keyClicks(&layer, u"3 99 7 7 12"_s);
            QTest::keyClick(&layer, Qt::Key_Return);
            QTest::mouseClick(&layer, Qt::LeftButton, {}, layer.boxOf({1, 0, 4}).center());
            QTest::keyClick(&layer, Qt::Key_Return);
            for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Space, Qt::Key_Right, Qt::Key_Space})
                QTest::keyClick(&layer, key);
        });
        WS_VERIFY_OK(clearHistory());

        start();
        whenAsked<ui::MistakesWindow>([](ui::MistakesWindow &window) {
            window.findChild<QSpinBox *>(u"similar"_s)->setValue(2);
            clickButton(window, u"review_each"_s);
        });
        press(*m_window, u"mistakes"_s);
        QVERIFY(settled(*m_window));
        const Job review = *m_window->currentTab()->preview()->job();
        const QStringList pages = pdfText(exportPdf(u"reviews"_s));
        QCOMPARE(pages.size(), 3);
        const QList<QList<int>> wrong{{3, 12}, {5}, {1, 2}};
        for (int pupil = 0; pupil < 3; ++pupil) {
            QVERIFY(pages[pupil].contains(printed.booklets()[pupil].pupil->name));
            const Questions asked = questionsOf(review, pupil);
            QCOMPARE(asked.size(), 3 * wrong[pupil].size());
            for (int index = 0; index < wrong[pupil].size(); ++index)
                QCOMPARE(asked[3 * index].text,
                         questionsOf(printed, pupil)[wrong[pupil][index] - 1].text);
            for (const Question &question : asked) {
                const QStringList words = question.text.split(u' ');
                QCOMPARE(question.answers.value(0).toInt(), words[0].toInt() + words[2].toInt());
                QVERIFY(
                    QString(pages[pupil]).remove(u' ').contains(words.first(3).join(QString())));
            }
        }
        // The next mixed page has neither the review's title nor its pupils.
        ui::Document &mixed = m_window->currentTab()->document();
        mixed.removeEntry(0);
        QCOMPARE(mixed.values(), emptyMixedPage().values);
        mixed.undo();
        // History has it now, so nothing is asked.
        QVERIFY(m_window->close());
    }

    void aCodeFindsItsPupilWhoseRecordsAreExportedAndDeleted()
    {
        const Job printed = printForTheClass();
        markByCode(printed.sheets()[1].code,
                   [](ui::MarkLayer &layer) { QTest::keyClicks(&layer, u"4 "_s); });
        whenAsked<ui::MistakesWindow>([&](ui::MistakesWindow &window) {
            answerWithPath(m_folder.filePath(u"table"_s));
            clickButton(window, u"export_table"_s);
            QTest::keyClick(window.findChild<QComboBox *>(u"pupil"_s), Qt::Key_End);
            whenAsked<QMessageBox>(acceptBox);
            clickButton(window, u"remove_records"_s);
            window.reject();
        });
        press(*m_window, u"mistakes"_s);
        const QString table = QString::fromUtf8(fileBytes(m_folder.filePath(u"table.csv"_s)));
        QVERIFY2(table.contains(questionsOf(printed, 1)[3].text) && table.contains(u"李四"),
                 qPrintable(table));
        QCOMPARE(MistakeBook().records().size(), 2);
        QCOMPARE(MistakeBook().records().last().label(), u"李四");
    }
};

WS_TEST(MarkingTest)

} // namespace ws::test

#include "test_marking.moc"
