// Exports from the real window, and their history.
#include "tests/support/tools.h"
#include "tests/ui/window/fixture.h"

#include <QDesktopServices>
#include <QMessageBox>
#include <QProgressBar>
#include <QSpinBox>

namespace ws::test {

class DeliveryTest : public WindowFixture
{
    Q_OBJECT

public Q_SLOTS:
    void viewerOpened(const QUrl &url) { m_viewed = url.toLocalFile(); }

private:
    QString m_viewed;

private Q_SLOTS:
    void aSecondExportAsksBeforeReplacingItsKey()
    {
        start(u"maze"_s);
        m_tab->load({{u"answers"_s, u"separate"_s}});
        QVERIFY(settled(*m_window) && putFile(m_folder.filePath(u"twice-key.pdf"_s), "old"));
        whenAsked<QMessageBox>([](QMessageBox &box) { box.button(QMessageBox::Cancel)->click(); });
        QVERIFY(!QFile::exists(exportPdf(u"twice"_s)));
        QCOMPARE(fileBytes(m_folder.filePath(u"twice-key.pdf"_s)), "old");
    }

    void aLongExportShowsProgressAndCanBeCancelled()
    {
        start(u"arithmetic"_s);
        m_tab->load({{u"class_set"_s, u"ab"_s}, {u"copies"_s, 999}});
        QVERIFY(settled(*m_window));
        const QString path = m_folder.filePath(u"long.pdf"_s);
        answerWithPath(path);
        press(*m_window, u"export_pdf"_s);
        auto *cancel = m_window->findChild<QPushButton *>(u"cancel_delivery"_s);
        QTRY_VERIFY_WITH_TIMEOUT(cancel->parent()->findChild<QProgressBar *>()->value() > 2,
                                 60'000);
        QTest::mouseClick(cancel, Qt::LeftButton);
        QVERIFY(settled(*m_window));
        QVERIFY(messages(*m_window).startsWith(u"Cancelled"));
        QVERIFY(!QFile::exists(path) && readHistory().entries.isEmpty());
    }

    void aCodeOpensItsKeyAndItsSettings()
    {
        start(u"maze"_s);
        control<QSpinBox>(*m_window, u"size"_s)->setValue(7);
        const QString code = codeOnScreen(*m_window);
        exportPdf(u"monday"_s);
        control<QSpinBox>(*m_window, u"size"_s)->setValue(12);

        start(u"staff"_s);
        QDesktopServices::setUrlHandler(u"file"_s, this, "viewerOpened");
        whenAsked<ui::HistoryDialog>([&](ui::HistoryDialog &dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit *>(), code.toLower());
            QTest::keyClick(dialog.findChild<QLineEdit *>(), Qt::Key_Return);
            for (QPushButton *button : dialog.findChildren<QPushButton *>()) {
                if (button->text() == u"Use these settings")
                    button->click();
            }
        });
        press(*m_window, u"history"_s);
        QDesktopServices::unsetUrlHandler(u"file"_s);
        QVERIFY(pdfText(m_viewed).value(0).contains(code));
        QCOMPARE(control<QSpinBox>(*m_window, u"size"_s)->value(), 7);
    }

    void historyCanBeOffAndItsFailureStopsNothing()
    {
        start(u"maze"_s);
        QVERIFY(QDir().mkpath(userFolder()) && putFile(userFolder() + u"/history"_s, "in the way"));
        QCOMPARE(pdfText(exportPdf(u"blocked"_s)).size(), 1);
        QVERIFY(messages(*m_window).contains(u"not kept in the history"));

        QVERIFY(QFile::remove(userFolder() + u"/history"_s));
        turnHistoryOff(*m_window);
        QCOMPARE(pdfText(exportPdf(u"private"_s)).size(), 1);
        QVERIFY(readHistory().entries.isEmpty());
    }
};

WS_TEST(DeliveryTest)

} // namespace ws::test

#include "test_delivery.moc"
