// The editor of a copybook's text, used by mouse and keyboard.
#include "core/generators/copybook/copybook.h"
#include "core/lists/lessons/saved_lessons.h"
#include "core/lists/saved.h"
#include "core/settings/values.h"
#include "tests/support/test.h"
#include "tests/support/tools.h"
#include "ui/lists/lesson_dialog.h"
#include "ui/readings/checker_dialog.h"
#include "ui/readings/readings_editor.h"
#include "ui/readings/readings_view.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QInputDialog>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QToolButton>
#include <QTreeWidget>

using namespace ws;
using namespace ws::ui::readings;

class ReadingsEditorTest : public QObject
{
    Q_OBJECT

    QString text() const { return m_editor->findChild<QPlainTextEdit *>()->toPlainText(); }
    ReadingsView *view() const { return m_editor->findChild<ReadingsView *>(); }
    QString tile(int row) const { return view()->model()->index(row, 0).data().toString(); }

    bool choose(const QString &label) const
    {
        for (QMenu *menu : m_editor->findChildren<QMenu *>()) {
            for (QAction *action : menu->actions()) {
                if (action->text() == label) {
                    action->trigger();
                    menu->close();
                    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
                    return true;
                }
            }
        }
        return false;
    }

    /// Clicks the visible button whose first line is `label`.
    static bool press(const QWidget *window, const QString &label)
    {
        QCoreApplication::processEvents();
        for (QAbstractButton *button : window->findChildren<QAbstractButton *>()) {
            if (button->isVisible() && button->text().section(u'\n', 0, 0) == label) {
                button->click();
                return true;
            }
        }
        return false;
    }

    std::unique_ptr<ReadingsEditor> m_editor;

private Q_SLOTS:
    void init()
    {
        const Fields fields = copybook::generator().fields();
        m_editor = std::make_unique<ReadingsEditor>(*findField(fields, u"text"_s), nullptr);
        m_editor->resize(340, 300);
        m_editor->show();
    }

    void cleanup() { m_editor.reset(); }

    void changesOneReadingByAClick()
    {
        const QSignalSpy edits(m_editor.get(), &ui::FieldEditor::edited);
        m_editor->setValue(u"1. 长，长"_s);
        QVERIFY(edits.isEmpty());
        QCOMPARE(view()->guessCount(), 2);
        QCoreApplication::processEvents();

        QTest::mouseClick(view()->viewport(), Qt::LeftButton, {},
                          view()->visualRect(view()->model()->index(1, 0)).center());
        QVERIFY(choose(u"zhǎng"_s));
        QCOMPARE(edits.size(), 1);
        QCOMPARE(edits.first().first().toJsonValue().toString(), u"1. 长，长(zhang3)"_s);
        QCOMPARE(tile(0), u"长 cháng (please check)"_s);
        QCOMPARE(tile(1), u"长 zhǎng (your choice)"_s);

        QTest::keyClick(view(), Qt::Key_Return);
        QVERIFY(choose(u"Automatic"_s));
        QCOMPARE(text(), u"1. 长，长"_s);
    }

    void stepsThroughGuessesAndFollowsTyping()
    {
        m_editor->setValue(u"一个东西"_s);
        QVERIFY(view()->stepToGuess(ReadingsView::Direction::Forward));
        QTest::keyClick(view(), Qt::Key_Return);
        QVERIFY(choose(u"xī"_s));
        QTest::keyClicks(m_editor->findChild<QPlainTextEdit *>(), u"1. "_s);
        QCOMPARE(text(), u"1. 一个东西(xi1)"_s);
        QCOMPARE(view()->guessCount(), 0);
        m_editor->setNeighbours({{u"tone_changes"_s, true}});
        QCOMPARE(tile(0), u"一 yí"_s);
    }

    void checkerStepsRemembersAndForgets()
    {
        m_editor->setValue(u"东西，山，长，行"_s);
        QVERIFY(press(m_editor.get(), u"Check pinyin…"_s));
        auto *checker = m_editor->findChild<CheckerDialog *>();
        checker->findChild<QCheckBox *>()->setChecked(true);
        QVERIFY(press(checker, u"xī"_s));
        QVERIFY(press(checker, u"Next mark"_s));
        QVERIFY(press(checker, u"háng"_s));
        QVERIFY(press(checker, u"zhǎng"_s));
        QCOMPARE(text(), u"东西(xi1)，山，长(zhang3)，行(hang2)"_s);

        m_editor->setValue(u"长，东西"_s);
        QCOMPARE(tile(0), u"长 cháng (please check)"_s);
        QCOMPARE(tile(2), u"西 xī (remembered)"_s);
        QVERIFY(press(checker, u"Remembered readings…"_s));
        auto *list = checker->findChild<QTreeWidget *>();
        QCOMPARE(list->topLevelItemCount(), 1);
        list->setCurrentItem(list->topLevelItem(0));
        QVERIFY(press(list->window(), u"Forget"_s));
        QCOMPARE(tile(2), u"西 xi (please check)"_s);
    }

    void correctsAPupilsName()
    {
        m_editor->setValue(u"{name}"_s);
        m_editor->setNeighbours({{u"pupils"_s, lists::pupilsToJson({{u"王乐"_s}})}});
        QCOMPARE(tile(1), u"乐 lè (please check)"_s);
        QVERIFY(view()->stepToGuess(ReadingsView::Direction::Forward));
        QTest::keyClick(view(), Qt::Key_Return);
        QVERIFY(choose(u"yuè"_s));
        QCOMPARE(text(), u"{name}"_s);
        QCOMPARE(hanzi::readName(u"王乐"_s)->annotated, u"王(wang2)乐(yue4)"_s);
        QTest::keyClick(view(), Qt::Key_Return);
        QVERIFY(choose(u"Automatic"_s));
        QCOMPARE(tile(1), u"乐 lè (please check)"_s);
    }

    void canUndoASample()
    {
        m_editor->setValue(u"我的字"_s);
        QVERIFY(choose(u"Spring Dawn"_s));
        QVERIFY(text().contains(u"春眠不觉晓"));
        m_editor->findChild<QPlainTextEdit *>()->undo();
        QCOMPARE(text(), u"我的字"_s);
    }

    void keepsTheTextIfAFileIsUnreadable()
    {
        const QTemporaryDir folder;
        QVERIFY(test::putFile(folder.filePath(u"a.txt"_s), "天地"));
        m_editor->openFile(folder.filePath(u"a.txt"_s));
        m_editor->openFile(folder.filePath(u"missing.txt"_s));
        QCOMPARE(text(), u"天地"_s);
        QVERIFY(std::ranges::any_of(m_editor->findChildren<QLabel *>(), [](const QLabel *label) {
            return label->isVisible() && label->text().contains(u"missing.txt");
        }));
    }

    void savesLessonsAndTicksSeveral()
    {
        m_editor->setValue(u"长(zhang3)"_s);
        QVERIFY(choose(u"Save as a lesson…"_s));
        auto *name = m_editor->findChild<QInputDialog *>();
        name->setTextValue(u"Lesson 1"_s);
        name->accept();
        WS_VERIFY_OK(lists::saveLesson(u"Lesson 2"_s, u"山"_s));
        WS_VERIFY_OK(lists::saveLesson(u"Lesson 3"_s, u"水"_s));
        WS_VERIFY_OK(lists::saveWordList(
            u"Book"_s, {{u"春天"_s, {}, {}, u"Unit 1"_s}, {u"秋天"_s, {}, {}, u"Unit 2"_s}}));

        QVERIFY(choose(u"My lessons and word lists…"_s));
        auto *dialog = m_editor->findChild<ui::lists::LessonDialog *>();
        for (const QString &ticked : {u"Lesson 1"_s, u"Lesson 3"_s, u"Unit 2"_s})
            dialog->findChild<QTreeWidget *>()
                ->findItems(ticked, Qt::MatchRecursive)
                .first()
                ->setCheckState(0, Qt::Checked);
        dialog->accept();
        QCOMPARE(text(), u"# Unit 2\n秋天\n# Lesson 1\n长(zhang3)\n# Lesson 3\n水"_s);
    }

    void keepsAPastedTableAsSheHasEditedIt()
    {
        QApplication::clipboard()->setText(u"词语表\n1 奇观 农厉\n2 朝(zhāo)阳 河床"_s);
        auto *box = m_editor->findChild<QPlainTextEdit *>();
        box->paste();
        box->setPlainText(text().replace(u"农厉"_s, u"农历 潮水"_s).remove(u" 河床"_s));
        m_editor->findChild<QPushButton *>(u"keepTerm"_s)->click();
        const auto saved = lists::loadWordList(u"词语表"_s);
        WS_VERIFY_OK(saved);
        QCOMPARE(lists::termsOf(*saved).join(u' '), u"奇观 农历 潮水 朝阳");
        QCOMPARE(saved->last().phonetics, u"zhāo yáng");
        m_editor->findChild<ui::lists::LessonDialog *>()->reject();
        WS_VERIFY_OK(lists::wordListShelf().remove(u"词语表"_s));
    }

    void keepsAPastedTableAsATerm()
    {
        m_editor->setValue(u"样例"_s);
        QApplication::clipboard()->setText(
            u"词语表\n第一单元\n1 奇观 农历\n2 朝(zhāo)阳 河床\n第二单元\n5 豌豆 按照"_s);
        m_editor->findChild<QPlainTextEdit *>()->paste();
        QVERIFY(text().startsWith(u"# 第一单元 第1课\n奇观 农历\n"));
        auto *keep = m_editor->findChild<QPushButton *>(u"keepTerm"_s);
        QVERIFY(keep->isVisible());
        m_editor->findChild<QPlainTextEdit *>()->setPlainText(
            text().replace(u"奇"_s, u"奇(ji1)"_s));
        keep->click();
        QCOMPARE(lists::loadWordList(u"词语表"_s)->at(0).phonetics, u"jī guān");
        QCOMPARE(lists::loadWordList(u"词语表"_s)->at(2).phonetics, u"zhāo yáng");

        auto *dialog = m_editor->findChild<ui::lists::LessonDialog *>();
        auto *tree = dialog->findChild<QTreeWidget *>();
        const QRect row =
            tree->visualItemRect(tree->findItems(u"第5课"_s, Qt::MatchRecursive).first());
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, row.center());
        dialog->accept();
        QCOMPARE(text(), u"# 第二单元 第5课\n豌豆 按照"_s);
        QVERIFY(!keep->isVisible());
    }
};

WS_TEST(ReadingsEditorTest)
#include "readings_editor_test.moc"
