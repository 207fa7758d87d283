// Getting the same sheet back: from its file, from the history, and after a crash.
#include "tests/support/tools.h"
#include "tests/ui/documents/pointing.h"

#include <QMenu>

namespace ws::test {

class KeepingTest : public WindowFixture
{
    Q_OBJECT

private:
    QStringList startWithAnEdit()
    {
        start(u"arithmetic"_s);
        clickQuestion(*m_window, {});
        act(*m_window, u"remove_question"_s);
        return textsOnScreen(*m_window);
    }

private Q_SLOTS:
    void aSavedSheetComesBackFromTheRecentFiles()
    {
        const QStringList texts = startWithAnEdit();
        const QString path = m_folder.filePath(u"周五 口算.wssheet"_s);
        answerWithPath(path);
        QTest::keyClick(&*m_window, Qt::Key_S, Qt::ControlModifier);
        QVERIFY(messages(*m_window).contains(u"exactly these questions"));
        const QByteArray saved = fileBytes(path);

        // After New it is another sheet, and Save asks where to put it.
        press(*m_window, u"new"_s);
        answerWithPath(m_folder.filePath(u"other"_s));
        press(*m_window, u"save"_s);
        QVERIFY(settled(*m_window));
        QCOMPARE(fileBytes(path), saved);

        start(u"maze"_s);
        for (QMenu *menu : m_window->findChildren<QMenu *>()) {
            if (menu->title() == u"Open recent") {
                Q_EMIT menu->aboutToShow();
                menu->actions().at(1)->trigger();
            }
        }
        QCOMPARE(textsOnScreen(*m_window), texts);
        QVERIFY(m_window->windowTitle().startsWith(u"周五 口算"));
    }

    void theHistoryReopensTheVerySheet()
    {
        const QStringList texts = startWithAnEdit();
        exportPdf(u"monday"_s);
        start(u"maze"_s);
        whenAsked<ui::HistoryDialog>([](ui::HistoryDialog &dialog) {
            for (QPushButton *button : dialog.findChildren<QPushButton *>()) {
                if (button->text() == u"Reopen the same sheet")
                    button->click();
            }
        });
        press(*m_window, u"history"_s);
        QCOMPARE(textsOnScreen(*m_window), texts);
    }

    void everythingComesBackAfterACrash()
    {
        const QStringList texts = startWithAnEdit();
        m_window->showTab(generatorNamed(u"maze"_s));
        const QString maze = codeOnScreen(*m_window);
        press(*m_window, u"add_to_workbook"_s);
        QTRY_VERIFY_WITH_TIMEOUT(m_window->documents().areKept(), 60'000);

        // The drafts of a window that is still open are not another's to take.
        QVERIFY(Recovery().drafts().isEmpty());
        m_window.reset();
        start();
        QVERIFY(messages(*m_window).contains(u"is back"));
        m_window->showTab(generatorNamed(u"arithmetic"_s));
        QCOMPARE(textsOnScreen(*m_window), texts);
        m_window->showTab(ui::Documents::workbookId());
        QCOMPARE(codeOnScreen(*m_window), maze);
    }

    void aWindowThatClosesLeavesNoDrafts()
    {
        start(u"maze"_s);
        QTRY_VERIFY_WITH_TIMEOUT(m_window->documents().areKept(), 60'000);
        QVERIFY(m_window->close());
        m_window.reset();
        QVERIFY(Recovery().drafts().isEmpty());
    }
};

WS_TEST(KeepingTest)

} // namespace ws::test

#include "test_keeping.moc"
