// The real window, driven by mouse and keys.
#include "core/base/files.h"
#include "core/generators/catalogue.h"
#include "core/output/svg_writer.h"
#include "core/settings/values.h"
#include "tests/support/jobs.h"
#include "tests/support/test.h"
#include "tests/support/tools.h"
#include "tests/support/window.h"
#include "ui/window/generator_tab.h"
#include "ui/window/history_dialog.h"

#include <QAccessible>
#include <QCheckBox>
#include <QComboBox>
#include <QDesktopServices>
#include <QInputDialog>
#include <QMenu>
#include <QMessageBox>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>
#include <QSvgWidget>
#include <QTabWidget>
#include <QTemporaryDir>
#include <QToolButton>

namespace ws::test {

namespace {

QString codeOnScreen(const ui::MainWindow &window)
{
    if (!settled(window) || !window.currentTab()->preview()->job())
        return {};
    return window.currentTab()->preview()->job()->sheets().first().code;
}

QImage pageOnScreen(const ui::MainWindow &window)
{
    return settled(window) ? window.currentTab()->findChild<QSvgWidget *>()->grab().toImage()
                           : QImage();
}

void typeInto(QWidget *field, const QString &text)
{
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field, text);
}

void saveThePresetAs(const ui::MainWindow &window, const QString &name)
{
    whenAsked<QInputDialog>([name](QInputDialog &dialog) {
        dialog.setTextValue(name);
        dialog.accept();
    });
    QTest::mouseClick(window.currentTab()->findChild<QPushButton *>(u"save_preset"_s),
                      Qt::LeftButton);
}

void turnHistoryOff(ui::MainWindow &window)
{
    whenAsked<ui::HistoryDialog>([](ui::HistoryDialog &dialog) {
        dialog.findChild<QCheckBox *>()->click();
        dialog.reject();
    });
    press(window, u"history"_s);
}

/// A control in a list that scrolls by itself has the place of the whole list.
QRect placeIn(const QWidget *form, const QWidget *control)
{
    for (const QWidget *above = control; above != form; above = above->parentWidget()) {
        if (qobject_cast<const QScrollArea *>(above))
            control = above;
    }
    return {control->mapTo(form, QPoint()), control->size()};
}

QComboBox *presetList(const ui::MainWindow &window)
{
    return window.currentTab()->findChild<QComboBox *>(u"preset"_s);
}

} // namespace

class WindowTest : public QObject
{
    Q_OBJECT

public Q_SLOTS:
    void viewerOpened(const QUrl &url) { m_viewed = url.toLocalFile(); }

private:
    void start(const QString &generator = {}, std::optional<Language> language = Language::English)
    {
        if (m_window)
            m_window->close();
        m_window.emplace(language);
        m_window->show();
        QVERIFY(QTest::qWaitForWindowActive(&*m_window));
        if (!generator.isEmpty())
            m_tab = m_window->showTab(generatorNamed(generator));
        QVERIFY(settled(*m_window));
    }

    QString exportPdf(const QString &name)
    {
        answerWithPath(m_folder.filePath(name));
        press(*m_window, u"export_pdf"_s);
        return settled(*m_window) ? m_folder.filePath(name + u".pdf"_s) : QString();
    }

    std::optional<ui::MainWindow> m_window;
    ui::GeneratorTab *m_tab = nullptr;
    QTemporaryDir m_folder;
    QString m_viewed;

private Q_SLOTS:
    void cleanup()
    {
        m_window.reset();
        QDir(userFolder()).removeRecursively();
    }

    void changeNewSaveRestartExport()
    {
        start(u"maze"_s);
        typeInto(control<QSpinBox>(*m_window, u"size"_s), u"9"_s);
        const QString first = codeOnScreen(*m_window);
        QTest::keyClick(&*m_window, Qt::Key_F5);
        QVERIFY(codeOnScreen(*m_window) != first);
        press(*m_window, u"back"_s);
        QCOMPARE(codeOnScreen(*m_window), first);
        saveThePresetAs(*m_window, u"<b>Friday"_s);
        m_window->resize(790, 590);
        const QSize size = m_window->size();

        start();
        QCOMPARE(m_window->height(), size.height());
        QCOMPARE(presetList(*m_window)->currentText(), u"<b>Friday");
        QCOMPARE(control<QSpinBox>(*m_window, u"size"_s)->value(), 9);

        // Show answers changes the screen, and not what is exported.
        const QImage sheet = pageOnScreen(*m_window);
        QTest::keyClick(&*m_window, Qt::Key_K, Qt::ControlModifier);
        QVERIFY(pageOnScreen(*m_window) != sheet);
        const QStringList pages = pdfText(exportPdf(u"week 3.15"_s));
        QCOMPARE(pages.size(), 1);
        QVERIFY(pages[0].contains(codeOnScreen(*m_window)) && !pages[0].contains(u"Answers"));
        QVERIFY(messages(*m_window).startsWith(u"Saved"));
    }

    void theWindowFitsAScreenThatHasShrunk()
    {
        start();
        const QSize screen = m_window->screen()->availableSize();
        m_window->resize(m_window->width(), screen.height() + 40);
        start();
        QVERIFY(m_window->height() <= screen.height());
    }

    void everyTabOpensOnAPageInTrueProportion()
    {
        start();
        for (const Generator *generator : catalogue()) {
            m_window->showTab(*generator);
            const QImage page = pageOnScreen(*m_window);
            QVERIFY2(m_window->currentTab()->preview()->job(), qPrintable(generator->id()));
            QVERIFY(std::abs(page.width() - page.height() * 210.0 / 297) < 1.5);
            QCOMPARE(page.pixelColor(2, 2), QColor(Qt::white));
            QVERIFY2(m_window->minimumSizeHint().width() < 1100, qPrintable(generator->id()));
        }
    }

    void everyControlHasAnAccessibleName()
    {
        start();
        auto *tabs = m_window->findChild<QTabWidget *>();
        for (int index = 0; index < tabs->count(); ++index)
            tabs->setCurrentIndex(index);
        QStringList nameless;
        for (QWidget *widget : m_window->centralWidget()->findChildren<QWidget *>()) {
            const bool isPart =
                widget->parentWidget()->focusProxy() == nullptr && widget->focusProxy();
            if (!(widget->focusPolicy() & Qt::TabFocus) || isPart || widget->focusProxy()
                || widget->window() != &*m_window)
                continue;
            if (widget->accessibleName().isEmpty()
                && QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
                nameless.append(QString::fromLatin1(widget->metaObject()->className()) + u' '
                                + widget->objectName());
        }
        QVERIFY2(nameless.isEmpty(), qPrintable(nameless.join(u'\n')));
    }

    void tabGoesDownTheSettings()
    {
        start();
        for (const Generator *generator : catalogue()) {
            const auto *form = m_window->showTab(*generator)->findChild<ui::SettingsForm *>();
            for (QToolButton *fold : form->findChildren<QToolButton *>()) {
                if (fold->isCheckable() && !fold->isChecked())
                    fold->click();
            }
            QVERIFY(settled(*m_window));
            QCoreApplication::processEvents();
            int top = 0;
            int stops = 0;
            for (const QWidget *stop = m_window->nextInFocusChain(); stop != &*m_window;
                 stop = stop->nextInFocusChain()) {
                if (!form->isAncestorOf(stop) || !stop->isVisible() || stop->focusProxy()
                    || !(stop->focusPolicy() & Qt::TabFocus))
                    continue;
                const QRect place = placeIn(form, stop);
                QVERIFY2(place.bottom() > top,
                         qPrintable(generator->id() + u' ' + stop->accessibleName()));
                top = place.top();
                ++stops;
            }
            QVERIFY(stops > 20);
        }
    }

    void aSlowResultNeverReplacesANewerOne()
    {
        start(u"sudoku"_s);
        m_tab->load({{u"level"_s, u"expert"_s}, {u"count"_s, 100}});
        m_tab->load({{u"level"_s, u"starter"_s}, {u"count"_s, 1}});
        QVERIFY(settled(*m_window));
        QTest::qWait(100);
        QCOMPARE(
            m_tab->preview()->job()->sheets()[0].exercise->content()[u"puzzles"].toArray().size(),
            1);
    }

    void aRefusalShowsInPlaceAndStopsPrinting()
    {
        start(u"maze"_s);
        auto *size = control<QSpinBox>(*m_window, u"size"_s);
        size->setValue(size->maximum());
        QVERIFY(settled(*m_window));
        QVERIFY(messages(*m_window).contains(u"mm"));
        QVERIFY(!m_window->findChild<QAction *>(u"print"_s)->isEnabled());
        size->setValue(10);
        QVERIFY(settled(*m_window));
        QCOMPARE(messages(*m_window), QString());
    }

    void aChoiceThatCeasesToExistGivesWay()
    {
        start(u"sudoku"_s);
        m_tab->load({{u"level"_s, u"expert"_s}});
        auto *size = control<QComboBox>(*m_window, u"size"_s);
        size->setCurrentIndex(size->findData(u"4"_s));
        QVERIFY(!codeOnScreen(*m_window).isEmpty());
        QCOMPARE(control<QComboBox>(*m_window, u"level"_s)->currentData(), u"starter"_s);
    }

    void anotherPresetKeepsThePaperAndClass()
    {
        start(u"maze"_s);
        m_tab->load(merged(classOf({u"Ann"_s}), {{u"paper"_s, u"B5"_s}}));
        presetList(*m_window)->setCurrentIndex(0);
        QTest::keyClick(presetList(*m_window), Qt::Key_End);
        QVERIFY(settled(*m_window));
        QCOMPARE(m_tab->preview()->job()->leafSize(), QSizeF(182, 257));
        QVERIFY(m_tab->preview()->job()->booklets()[0].pupil);
    }

    void ownWordsOutlastASampleButNotAPoem()
    {
        start(u"copybook"_s);
        const auto textAfter = [&](const QString &preset) {
            presetList(*m_window)->setCurrentIndex(presetList(*m_window)->findData(preset));
            Q_EMIT presetList(*m_window)->activated(presetList(*m_window)->currentIndex());
            return m_tab->session().values[u"text"].toString();
        };
        QVERIFY(textAfter(u"words"_s).startsWith(u"春天 朋友"));
        QVERIFY(textAfter(u"stroke_steps"_s).startsWith(u"东 西"));
        m_tab->load({{u"text"_s, u"银行 行走"_s}});
        QCOMPARE(textAfter(u"write_words"_s), u"银行 行走");
        QCOMPARE(textAfter(u"listening"_s), u"银行 行走");
        QVERIFY(textAfter(u"goose"_s).startsWith(u"咏鹅"));
    }

    void aTermOpensOntoItsSkills()
    {
        start(u"arithmetic"_s);
        presetList(*m_window)->showPopup();
        auto *terms = qobject_cast<QMenu *>(QApplication::activePopupWidget());
        QVERIFY(terms && terms->actions().size() < 16);
        terms->actions().last()->menu()->actions().first()->trigger();
        terms->close();
        QCOMPARE(m_tab->session().preset, u"fraction_multiply");
    }

    void twoWindowsKeepEachOthersPresets()
    {
        start(u"maze"_s);
        ui::MainWindow other(Language::English);
        other.show();
        other.showTab(generatorNamed(u"maze"_s));
        saveThePresetAs(*m_window, u"mine"_s);
        saveThePresetAs(other, u"hers"_s);
        QVERIFY(presetList(other)->findText(u"mine"_s) >= 0);
        m_window->activateWindow();
        QTRY_VERIFY(presetList(*m_window)->findText(u"hers"_s) >= 0);
        other.close();
        start(u"maze"_s);
        QCOMPARE(savedPresets(generatorNamed(u"maze"_s)).presets.size(), 2);
    }

    void anIdleWindowUndoesNothing()
    {
        ui::MainWindow idle(Language::English);
        idle.showTab(generatorNamed(u"maze"_s));
        start(u"maze"_s);
        control<QSpinBox>(*m_window, u"size"_s)->setValue(8);
        turnHistoryOff(*m_window);
        m_window->close();
        idle.close();
        QVERIFY(!readSession()->keepHistory);
        QCOMPARE(readSession()->tabs[u"maze"_s].values[u"size"], 8);
    }

    void anOwnPresetLeavesTheClassAlone()
    {
        start(u"maze"_s);
        m_tab->load(classOf({u"Ann"_s}));
        saveThePresetAs(*m_window, u"mine"_s);
        QVERIFY(settled(*m_window));
        QVERIFY(m_tab->preview()->job()->booklets()[0].pupil);
        const Preset saved = savedPresets(generatorNamed(u"maze"_s)).presets.at(0);
        QVERIFY(saved.values[u"pupils"].toArray().isEmpty());
    }

    void answersShowForALeafWithAnEmptyHalf()
    {
        start(u"dictation"_s);
        m_tab->load(*checkedValues(allFields(generatorNamed(u"dictation"_s)),
                                   {{u"words"_s, u"animals,school,food,fruit,family,sentences"_s},
                                    {u"count"_s, 26},
                                    {u"two_up"_s, true},
                                    {u"class_set"_s, u"versions"_s},
                                    {u"versions"_s, 20}}),
                    1);
        QVERIFY(settled(*m_window));
        const QList<Leaf> leaves = m_tab->preview()->job()->leaves();
        const auto leaf =
            std::ranges::find_if(leaves, [](const Leaf &one) { return one.parts[0].isEmpty(); });
        QVERIFY(leaf != leaves.end());
        m_tab->preview()->stepPage(static_cast<int>(leaf - leaves.begin()));
        const QImage sheet = pageOnScreen(*m_window);
        m_tab->preview()->toggleAnswers();
        QVERIFY(pageOnScreen(*m_window) != sheet);
    }

    void aSecondExportAsksBeforeReplacingItsKey()
    {
        start(u"maze"_s);
        m_tab->load({{u"answers"_s, u"separate"_s}});
        QVERIFY(settled(*m_window) && putFile(m_folder.filePath(u"twice-key.pdf"_s), "old"));
        whenAsked<QMessageBox>([](QMessageBox &box) { box.button(QMessageBox::Cancel)->click(); });
        QVERIFY(!QFile::exists(exportPdf(u"twice"_s)));
        QCOMPARE(fileBytes(m_folder.filePath(u"twice-key.pdf"_s)), "old");
    }

    void theLanguageSwitchesAndIsRemembered()
    {
        start(u"maze"_s);
        control<QSpinBox>(*m_window, u"size"_s)->setValue(8);
        press(*m_window, u"chinese"_s);
        QTRY_COMPARE(m_window->windowTitle(), u"练习纸工坊");
        QVERIFY(settled(*m_window));
        QVERIFY(wordsOn(m_window->currentTab()->preview()->job()->page(0)).contains(u"姓名"));
        QCOMPARE(control<QSpinBox>(*m_window, u"size"_s)->value(), 8);
        setLanguage(Language::English);
        start({}, std::nullopt);
        QCOMPARE(currentLanguage(), Language::Chinese);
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

WS_TEST(WindowTest)

} // namespace ws::test

#include "test_window.moc"
