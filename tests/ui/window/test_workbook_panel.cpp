#include "tests/support/jobs.h"
#include "tests/support/test.h"
#include "tests/support/window.h"
#include "ui/window/generator_tab.h"
#include "ui/workbook/workbook_panel.h"

#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>
#include <QSpinBox>
#include <QTemporaryDir>

namespace ws::test {

class WorkbookPanelTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aSheetAddedAfterNewIsTheOneOnScreen()
    {
        ui::MainWindow window(Language::English);
        window.show();
        const auto codesAfter = [&](const QString &action) {
            press(window, action);
            QStringList codes;
            for (const Sheet &sheet :
                 settled(window) ? window.currentTab()->preview()->job()->sheets() : QList<Sheet>())
                codes.append(sheet.code);
            return codes;
        };
        QVERIFY(settled(window));
        const QStringList sums = codesAfter(u"add_to_workbook"_s);
        QCOMPARE(codesAfter(u"show_workbook"_s), sums);
        const QStringList renewed = codesAfter(u"new"_s);
        QVERIFY(renewed != sums);
        window.showTab(generatorNamed(u"maze"_s));
        QVERIFY(settled(window));
        const QStringList maze = codesAfter(u"add_to_workbook"_s);
        QCOMPARE(codesAfter(u"show_workbook"_s), renewed + maze);
    }

    void collectArrangeEditUndoAndSave()
    {
        ui::MainWindow window(Language::English);
        window.show();
        auto *panel = window.findChild<ui::WorkbookPanel *>();
        const auto click = [&](const QString &name) {
            for (QAbstractButton *button : panel->findChildren<QAbstractButton *>()) {
                if (button->accessibleName() == name || button->text() == name)
                    QTest::mouseClick(button, Qt::LeftButton);
            }
        };
        const auto book = [&] {
            press(window, u"show_workbook"_s);
            const auto &job = window.currentTab()->preview()->job();
            if (!settled(window) || !job)
                return messages(window);
            QStringList ids;
            for (const Sheet &sheet : job->sheets())
                ids.append(job->spec().entries[sheet.entry].generator->id());
            return ids.join(u' ');
        };

        QVERIFY(!panel->isVisible());
        QString mazeCode;
        for (const QString &id : {u"sudoku"_s, u"maze"_s}) {
            window.showTab(generatorNamed(id));
            QVERIFY(settled(window));
            mazeCode = window.currentTab()->preview()->job()->sheets()[0].code;
            press(window, u"add_to_workbook"_s);
        }
        QVERIFY(panel->isVisible());
        click(u"Move up"_s);
        panel->findChild<QSpinBox *>()->setValue(2);
        QCOMPARE(book(), u"maze maze sudoku");
        QCOMPARE(window.currentTab()->preview()->job()->sheets()[0].code, mazeCode);
        click(u"Remove"_s);
        QCOMPARE(book(), u"sudoku");
        click(u"Undo"_s);
        QCOMPARE(book(), u"maze maze sudoku");

        panel->findChild<QListWidget *>()->setCurrentRow(0);
        click(u"Edit"_s);
        control<QSpinBox>(window, u"size"_s)->setValue(6);
        QVERIFY(settled(window));
        press(window, u"add_to_workbook"_s);
        QCOMPARE(book(), u"maze maze sudoku");

        whenAsked<QMessageBox>([](QMessageBox &box) { box.button(QMessageBox::Cancel)->click(); });
        QVERIFY(!window.close());
        const QTemporaryDir folder;
        whenAsked<QMessageBox>([](QMessageBox &box) { box.button(QMessageBox::Save)->click(); });
        answerWithPath(folder.filePath(u"week"_s));
        QVERIFY(window.close());
        const auto saved = readWorkbook(folder.filePath(u"week.wsbook"_s));
        WS_VERIFY_OK(saved);
        QCOMPARE(saved->sheets[0].preset.values[u"size"], 6);
        QCOMPARE(saved->sheets[0].repeat, 2);
    }
};

WS_TEST(WorkbookPanelTest)

} // namespace ws::test

#include "test_workbook_panel.moc"
