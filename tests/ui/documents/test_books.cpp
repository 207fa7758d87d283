// The mixed page and the workbook in the real window.
#include "tests/ui/documents/pointing.h"
#include "ui/workbook/entry_list.h"

#include <QListWidget>
#include <QMenu>
#include <QMessageBox>
#include <QSpinBox>

namespace ws::test {

class BooksTest : public WindowFixture
{
    Q_OBJECT

private:
    void click(const QString &name)
    {
        for (auto *button : m_window->currentTab()
                                ->findChild<ui::EntryList *>()
                                ->findChildren<QAbstractButton *>()) {
            if (button->accessibleName() == name)
                QTest::mouseClick(button, Qt::LeftButton);
        }
    }

    void add(const QString &generator, const QString &preset)
    {
        auto *menu = m_window->currentTab()
                         ->findChild<QPushButton *>(u"add_entry"_s)
                         ->menu()
                         ->findChild<QMenu *>(generator);
        Q_EMIT menu->aboutToShow();
        for (QAction *action : menu->findChildren<QAction *>()) {
            if (action->data() == preset)
                action->trigger();
        }
    }

    QString contents()
    {
        const auto &job = m_window->currentTab()->preview()->job();
        if (!settled(*m_window) || !job)
            return messages(*m_window);
        QStringList ids;
        for (const Sheet &sheet : job->sheets()) {
            for (const Section &section : sheet.body->sections())
                ids.append(section.generator->id());
        }
        return ids.join(u' ');
    }

private Q_SLOTS:
    void theSheetThatIsAddedComesIntoView()
    {
        start();
        const ui::Preview *preview = m_window->showTab(u"workbook"_s)->preview();
        add(u"arithmetic"_s, u"divide_9"_s);
        QTRY_VERIFY(!preview->tags().isEmpty()); // The cover has none.
        add(u"sudoku"_s, u"six_easy"_s);
        QTRY_COMPARE(preview->job()->sheets()[preview->sheet()].entry, 1);
    }

    void sheetsThatRunOnAreCutDownToSections()
    {
        start();
        ui::Document &book = m_window->showTab(u"workbook"_s)->document();
        add(u"arithmetic"_s, u"divide_9"_s);
        add(u"sudoku"_s, u"six_easy"_s);
        book.setValues(merged(book.values(), {{u"layout"_s, u"flow"_s}}));
        QCOMPARE(contents(), u"arithmetic sudoku");
        QCOMPARE(m_window->currentTab()->preview()->job()->sheets()[0].body->pageCount(), 1);
        QVERIFY(messages(*m_window).contains(u"Undo brings back the whole sheets"));
        book.undo();
        QCOMPARE(contents(), u"arithmetic sudoku");
        QCOMPARE(questionsOf(*m_window->currentTab()->preview()->job()).size(), 60);
    }

    void aBuiltInTitleIsNoHeadingOnAMixedPage()
    {
        start();
        m_window->showTab(u"mixed"_s);
        add(u"arithmetic"_s, u"review_4a"_s);
        QCOMPARE(contents(), u"arithmetic");
        QVERIFY(!wordsOn(m_window->currentTab()->preview()->job()->page(0)).contains(u"Review"));
    }

    void aSheetAddedAfterNewIsTheOneOnScreen()
    {
        start(u"arithmetic"_s);
        const auto codesAfter = [&](const QString &action) {
            press(*m_window, action);
            QStringList codes;
            for (const Sheet &sheet : settled(*m_window)
                                          ? m_window->currentTab()->preview()->job()->sheets()
                                          : QList<Sheet>())
                codes.append(sheet.code);
            return codes;
        };
        const QStringList first = codesAfter(u"add_to_workbook"_s);
        QCOMPARE(codesAfter(u"show_workbook"_s), first);
        const QStringList renewed = codesAfter(u"new"_s);
        QVERIFY(renewed != first);
        m_window->showTab(generatorNamed(u"maze"_s));
        QVERIFY(settled(*m_window));
        const QStringList maze = codesAfter(u"add_to_workbook"_s);
        QCOMPARE(codesAfter(u"show_workbook"_s), renewed + maze);
    }

    void sectionsAreAddedDraggedEditedAndRenewedAlone()
    {
        start();
        ui::JobTab *tab = m_window->showTab(ui::Documents::mixedId());
        QVERIFY(contents().startsWith(u"Click Add"));
        add(u"arithmetic"_s, u"carry_20"_s);
        add(u"copybook"_s, u"write_words"_s);
        add(u"maze"_s, u"heart"_s);
        QCOMPARE(contents(), u"arithmetic copybook maze");
        QCOMPARE(tab->preview()->job()->sheets().size(), 1);
        const QStringList first = textsOnScreen(*m_window);
        const QStringList maze = textsOnScreen(*m_window, 0, 2);

        QVERIFY(tab->findChild<QListWidget *>()->model()->moveRow({}, 2, {}, 0));
        QTRY_COMPARE(contents(), u"maze arithmetic copybook");
        QCOMPARE(textsOnScreen(*m_window, 0, 1), first);

        // Pointing at a sum brings up its section's settings.
        clickQuestion(*m_window, {0, 1, 0});
        click(u"New questions for this one only"_s);
        QVERIFY(textsOnScreen(*m_window, 0, 1) != first);
        QCOMPARE(textsOnScreen(*m_window), maze);
        control<QSpinBox>(*m_window, u"count"_s)->setValue(7);
        QCOMPARE(textsOnScreen(*m_window, 0, 1).size(), 7);

        click(u"Remove"_s);
        QCOMPARE(contents(), u"maze copybook");
        press(*m_window, u"undo"_s);
        QCOMPARE(textsOnScreen(*m_window, 0, 1).size(), 7);
    }

    void oneDayIsRenewedAlone()
    {
        start(u"arithmetic"_s);
        press(*m_window, u"add_to_workbook"_s);
        press(*m_window, u"show_workbook"_s);
        control<QSpinBox>(*m_window, u"days"_s)->setValue(3);
        const QList<QStringList> days{textsOnScreen(*m_window, 0), textsOnScreen(*m_window, 1),
                                      textsOnScreen(*m_window, 2)};
        m_window->currentTab()->preview()->stepPage(2);
        clickQuestion(*m_window, {1, 0, 0});
        act(*m_window, u"new_day"_s);
        QCOMPARE(textsOnScreen(*m_window, 0), days[0]);
        QVERIFY(textsOnScreen(*m_window, 1) != days[1]);
        QCOMPARE(textsOnScreen(*m_window, 2), days[2]);
    }

    void aLevelClimbsAndOneDayHasItsOwnSettings()
    {
        start(u"sudoku"_s);
        press(*m_window, u"add_to_workbook"_s);
        press(*m_window, u"show_workbook"_s);
        control<QSpinBox>(*m_window, u"days"_s)->setValue(3);
        ui::JobTab *tab = m_window->currentTab();
        tab->findChild<ui::EntryList *>()->pick(0);
        const auto days = [&] {
            QStringList all;
            for (const Sheet &sheet :
                 settled(*m_window) ? tab->preview()->job()->sheets() : QList<Sheet>()) {
                const QJsonArray puzzles = sheet.body->content()[u"puzzles"].toArray();
                all.append(u"%1×%2"_s.arg(puzzles.size()).arg(puzzles[0][u"level"].toString()));
            }
            return all.join(u' ');
        };
        QTest::keyClick(tab->findChild<QComboBox *>(u"climb"_s), Qt::Key_End);
        QCOMPARE(days(), u"6×starter 6×easy 6×medium");
        QTest::keyClick(tab->findChild<QComboBox *>(u"day"_s), Qt::Key_End);
        QTRY_COMPARE(tab->findChildren<ui::SettingsForm *>(u"entry_form"_s).size(), 1);
        control<QSpinBox>(*m_window, u"count"_s)->setValue(2);
        QCOMPARE(days(), u"6×starter 6×easy 2×medium");
        QCOMPARE(tab->preview()->sheet(), 2);
    }

    void collectArrangeAndSaveOnClosing()
    {
        start();
        for (const QString &id : {u"sudoku"_s, u"maze"_s}) {
            m_window->showTab(generatorNamed(id));
            QVERIFY(settled(*m_window));
            press(*m_window, u"add_to_workbook"_s);
        }
        press(*m_window, u"show_workbook"_s);
        auto *list = m_window->currentTab()->findChild<ui::EntryList *>();
        list->pick(1);
        click(u"Move up"_s);
        list->findChild<QSpinBox *>()->setValue(2);
        QCOMPARE(contents(), u"maze maze sudoku");
        const QString code = codeOnScreen(*m_window);

        answerWithPath(m_folder.filePath(u"week"_s));
        press(*m_window, u"save_settings"_s);
        const auto settings = readWorkbook(m_folder.filePath(u"week.wsbook"_s));
        WS_VERIFY_OK(settings);
        QCOMPARE(settings->sheets[0].repeat, 2);

        whenAsked<QMessageBox>([](QMessageBox &box) { box.button(QMessageBox::Cancel)->click(); });
        QVERIFY(!m_window->close());
        whenAsked<QMessageBox>([](QMessageBox &box) { box.button(QMessageBox::Save)->click(); });
        answerWithPath(m_folder.filePath(u"week"_s));
        QVERIFY(m_window->close());
        start();
        m_window->openFile(m_folder.filePath(u"week.wssheet"_s));
        QCOMPARE(codeOnScreen(*m_window), code);
    }
};

WS_TEST(BooksTest)

} // namespace ws::test

#include "test_books.moc"
