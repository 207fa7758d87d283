// Changing one question in the real window, and undoing anything.
#include "tests/support/tools.h"
#include "tests/ui/documents/pointing.h"
#include "ui/questions/question_tools.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QSignalSpy>
#include <QSpinBox>

namespace ws::test {

class QuestionsTest : public WindowFixture
{
    Q_OBJECT

private:
    QStringList startWithSums(const QJsonObject &more = {})
    {
        start(u"arithmetic"_s);
        m_tab->load(merged(sums(12), more));
        return textsOnScreen(*m_window);
    }

    /// Types each text in turn into the form, and returns what it said before the last.
    QString edit(const QStringList &texts)
    {
        QString said;
        whenAsked<QDialog>([&](QDialog &dialog) {
            for (const QString &text : texts) {
                said = dialog.findChild<ui::MessageBar *>()->text();
                auto *box = dialog.findChild<QLineEdit *>();
                box->selectAll();
                QTest::keyClicks(box, text);
                dialog.findChild<QDialogButtonBox *>()->button(QDialogButtonBox::Ok)->click();
            }
            if (dialog.isVisible())
                dialog.reject();
        });
        act(*m_window, u"edit_question"_s);
        return said;
    }

private Q_SLOTS:
    void theMouseReplacesRemovesAndDrags()
    {
        QStringList expected = startWithSums();
        clickQuestion(*m_window, {0, 0, 4});
        act(*m_window, u"another_question"_s);
        const QString fresh = textsOnScreen(*m_window)[4];
        QVERIFY(!expected.contains(fresh));
        expected[4] = fresh;
        QCOMPARE(textsOnScreen(*m_window), expected);

        act(*m_window, u"remove_question"_s);
        expected.removeAt(4);
        QCOMPARE(textsOnScreen(*m_window), expected);

        auto *layer = layerOf(*m_window);
        const QPoint onto = layer->boxOf({0, 0, 2}).center();
        QTest::mousePress(layer, Qt::LeftButton, {}, layer->boxOf({0, 0, 0}).center());
        QTest::mouseMove(layer, onto);
        QTest::mouseRelease(layer, Qt::LeftButton, {}, onto);
        expected.move(0, 2);
        QCOMPARE(textsOnScreen(*m_window), expected);
    }

    void aSumThatWasSwappedOutComesBackLast()
    {
        // The table has 64 sums, and the sheet 60.
        start(u"arithmetic"_s);
        m_tab->load(findPreset(generatorNamed(u"arithmetic"_s), u"divide_9"_s)->values);
        QStringList seen = textsOnScreen(*m_window);
        for (int swap = 0; swap < 5; ++swap) {
            const QString old = textsOnScreen(*m_window)[swap];
            clickQuestion(*m_window, {0, 0, swap});
            act(*m_window, u"another_question"_s);
            const QString fresh = textsOnScreen(*m_window)[swap];
            QVERIFY(fresh != old);
            QCOMPARE(seen.contains(fresh), swap == 4);
            seen.append(fresh);
        }
    }

    void aQuestionThatWasDealtAheadReplacesOnlyTheChosenOne()
    {
        QStringList expected = startWithSums();
        for (const int chosen : {4, 2}) {
            // The second time, what is ready was dealt for the question chosen before.
            clickQuestion(*m_window, {0, 0, 4});
            m_tab->prepareNext();
            QSignalSpy foreseen(m_tab->findChild<ui::QuestionTools *>(),
                                &ui::QuestionTools::foreseen);
            QVERIFY(foreseen.wait());
            QTRY_VERIFY(m_tab->preview()->hasPrepared());
            layerOf(*m_window)->choose(QuestionPlace{0, 0, chosen});
            act(*m_window, u"another_question"_s);
            const QString fresh = textsOnScreen(*m_window)[chosen];
            QVERIFY(!expected.contains(fresh));
            expected[chosen] = fresh;
            QCOMPARE(textsOnScreen(*m_window), expected);
            QCOMPARE(codeOnScreen(*m_window),
                     jobOf(m_tab->document().worksheet())->sheets().first().code);
        }
    }

    void aTouchChoosesAQuestion()
    {
        startWithSums();
        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        auto *layer = layerOf(*m_window);
        const QPoint at = layer->mapTo(&*m_window, layer->boxOf({0, 0, 3}).center());
        QTest::touchEvent(m_window->windowHandle(), screen.get()).press(0, at);
        QTest::touchEvent(m_window->windowHandle(), screen.get()).release(0, at);
        QVERIFY((layer->chosen() == QuestionPlace{0, 0, 3}));
    }

    void theKeysDoTheSame()
    {
        QStringList expected = startWithSums();
        auto *layer = layerOf(*m_window);
        layer->setFocus();
        QTest::keyClick(layer, Qt::Key_Right);
        QTest::keyClick(layer, Qt::Key_Right);
        QTest::keyClick(layer, Qt::Key_Right, Qt::ControlModifier);
        expected.move(1, 2);
        QCOMPARE(textsOnScreen(*m_window), expected);
        QTest::keyClick(layer, Qt::Key_Delete);
        expected.removeAt(2);
        QCOMPARE(textsOnScreen(*m_window), expected);
        QTest::keyClick(layer, Qt::Key_Down);
        QVERIFY(layer->boxOf(*layer->chosen()).top() > layer->boxOf({0, 0, 2}).top());
    }

    void anEditIsWorkedOutAndOutlastsPaperTypeAndNew()
    {
        startWithSums();
        clickQuestion(*m_window, {0, 0, 1});
        QVERIFY(!edit({u"7/0"_s, u"123+456"_s}).isEmpty());
        const QStringList edited = textsOnScreen(*m_window);
        QCOMPARE(questionsOf(*m_tab->preview()->job())[1].answers, QStringList(u"579"_s));

        control<QSpinBox>(*m_window, u"type_size"_s)->setValue(20);
        m_tab->load({{u"paper"_s, u"B5"_s}, {u"title"_s, u"Friday"_s}});
        QCOMPARE(textsOnScreen(*m_window), edited);
        QCOMPARE(messages(*m_window), QString());

        press(*m_window, u"new"_s);
        QVERIFY(textsOnScreen(*m_window) != edited);
        QCOMPARE(textsOnScreen(*m_window)[1], u"123 + 456 = ?");
    }

    void aChangeThatDealsAgainSaysSoAndIsUndone()
    {
        const QStringList first = startWithSums();
        clickQuestion(*m_window, {});
        act(*m_window, u"keep_question"_s);
        control<QSpinBox>(*m_window, u"max"_s)->setValue(10);
        QVERIFY(textsOnScreen(*m_window) != first);
        QVERIFY(messages(*m_window).contains(u"Undo brings back"));
        press(*m_window, u"undo"_s);
        QCOMPARE(textsOnScreen(*m_window), first);
        QCOMPARE(control<QSpinBox>(*m_window, u"max"_s)->value(), 100);
        press(*m_window, u"redo"_s);
        QCOMPARE(control<QSpinBox>(*m_window, u"max"_s)->value(), 10);
    }

    void onlyTheNamedPupilsSheetChanges()
    {
        const QStringList anns =
            startWithSums(merged(classOf({u"Ann"_s, u"Bo"_s}), {{u"class_set"_s, u"each"_s}}));
        m_tab->preview()->stepPage(1);
        const QStringList bos = textsOnScreen(*m_window, 1);
        clickQuestion(*m_window, {1, 0, 0});
        QCOMPARE(m_tab->findChild<QLabel *>(u"whose_sheet"_s)->text(), u"This changes: Bo");
        act(*m_window, u"new_sheet"_s);
        QCOMPARE(textsOnScreen(*m_window), anns);
        QVERIFY(textsOnScreen(*m_window, 1) != bos);
    }

    void typingIsAStepAndUndoingNewLeavesIt()
    {
        start(u"copybook"_s);
        m_tab->load({{u"mode"_s, u"english"_s}, {u"text"_s, u"cat"_s}});
        auto *box = control<QPlainTextEdit>(*m_window, u"text"_s);
        box->setFocus();
        box->moveCursor(QTextCursor::End);
        QTest::keyClicks(box, u" dog"_s);
        press(*m_window, u"new"_s);
        QTest::keyClick(box, Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(box->toPlainText(), u"cat dog");
        while (box->toPlainText().size() > 3 && m_tab->document().canUndo())
            QTest::keyClick(box, Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(box->toPlainText(), u"cat");
        while (m_tab->document().canRedo())
            QTest::keyClick(box, Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(box->toPlainText(), u"cat dog");
    }

    void anExportRightAfterNewIsOfWhatIsThenOnScreen()
    {
        startWithSums();
        press(*m_window, u"new"_s);
        QString path = exportPdf(u"quick"_s);
        QVERIFY(pdfText(path).value(0).contains(codeOnScreen(*m_window)));

        clickQuestion(*m_window, {});
        m_tab->findChild<QAction *>(u"another_question"_s)->trigger();
        path = exportPdf(u"swapped"_s);
        QVERIFY(pdfText(path).value(0).contains(codeOnScreen(*m_window)));
    }
};

WS_TEST(QuestionsTest)

} // namespace ws::test

#include "test_questions.moc"
