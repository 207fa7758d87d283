// What a teacher has set stays as she set it, and stays in sight.
#include "core/generators/catalogue.h"
#include "core/lists/lessons/term.h"
#include "core/lists/saved.h"
#include "core/lists/words/word_field.h"
#include "core/store/history.h"
#include "tests/ui/window/fixture.h"
#include "ui/lists/list_dialog.h"
#include "ui/preview/page_view.h"

#include <QSpinBox>
#include <QTableView>
#include <QWheelEvent>

namespace ws::test {

class TrapsTest : public WindowFixture
{
    Q_OBJECT

    void pickPreset(const QString &key)
    {
        presetList(*m_window)->setCurrentIndex(presetList(*m_window)->findData(key));
        Q_EMIT presetList(*m_window)->activated(presetList(*m_window)->currentIndex());
    }

    /// Opens the current tab's word list, changes its first meaning, and uses it.
    static void editFirstMeaning(const ui::MainWindow &window, const QString &meaning)
    {
        auto *editor = window.currentTab()->findChild<ui::FieldEditor *>(u"words"_s);
        editor->findChild<QPushButton *>(u"edit"_s)->click();
        auto *dialog = editor->findChildren<ui::lists::ListDialog *>().last();
        QAbstractItemModel *table = dialog->findChild<QTableView *>()->model();
        for (int column = 0; column < table->columnCount(); ++column) {
            if (table->headerData(column, Qt::Horizontal) == u"Meaning"_s)
                table->setData(table->index(0, column), meaning);
        }
        dialog->accept();
    }

    static QJsonObject farm(bool isHenTicked = true)
    {
        return {{u"words"_s, lists::entriesToJson(
                                 {{u"hen"_s, u"鸡"_s, {}, {}, isHenTicked}, {u"cow"_s, u"牛"_s}})}};
    }

private Q_SLOTS:
    void theWheelScrollsThePanelAndChangesNothing()
    {
        start(u"maze"_s);
        const QJsonObject before = m_tab->document().values();
        for (QWidget *widget :
             QWidgetList{control<QSpinBox>(*m_window, u"size"_s),
                         control<QComboBox>(*m_window, u"level"_s), presetList(*m_window)}) {
            widget->setFocus();
            const QPoint middle = widget->rect().center();
            QWheelEvent wheel(middle, widget->mapToGlobal(middle), {}, {0, -120}, Qt::NoButton, {},
                              Qt::NoScrollPhase, false);
            QApplication::sendEvent(widget, &wheel);
            QVERIFY(!wheel.isAccepted());
        }
        QCOMPARE(m_tab->document().values(), before);
    }

    void aPresetLeavesHerClassAndHeaderTicks()
    {
        start(u"maze"_s);
        saveThePresetAs(*m_window, u"mine"_s);
        const QString file = m_folder.filePath(u"a.wspreset"_s);
        WS_VERIFY_OK(writePresetFile(file, savedPresets(generatorNamed(u"maze"_s)).presets.at(0)));
        m_tab->load(classOf({u"Ann"_s}));
        auto *blanks = m_tab->findChild<ui::FieldEditor *>(u"header_blanks"_s);
        blanks->findChildren<QCheckBox *>().last()->click();
        const QJsonObject hers =
            completedValues(allFields(generatorNamed(u"maze"_s)), m_tab->document().values());
        const auto isKept = [&] {
            const QJsonObject now = m_tab->document().values();
            return now[u"header_blanks"] == hers[u"header_blanks"]
                   && now[u"pupils"] == hers[u"pupils"];
        };
        pickPreset(builtInPresets(generatorNamed(u"maze"_s))->last().id);
        QVERIFY(isKept());
        pickPreset(u"saved/mine"_s);
        QVERIFY(isKept());
        m_window->openFile(file);
        QVERIFY(isKept());
    }

    void eachSettingThatAppliesIsShownAfterAnyPresets()
    {
        start(u"copybook"_s);
        for (const char *id : {"write_words", "english_words", "characters", "blank_cells",
                               "listening", "quiet_night"}) {
            pickPreset(QLatin1StringView(id));
            QVERIFY(settled(*m_window));
            for (const Field &field : generatorNamed(u"copybook"_s).fields()) {
                const bool applies = !field.applies || field.applies(m_tab->document().values());
                const auto *editor = m_tab->findChild<ui::FieldEditor *>(field.key);
                QVERIFY2(editor->isHidden() != applies,
                         qPrintable(field.key + u" after "_s + QLatin1StringView(id)));
                QVERIFY2(field.group != Group::Main || !applies || editor->height() > 0,
                         qPrintable(field.key));
            }
        }
    }

    void showAnswersKeepsThePageUpright()
    {
        start(u"arithmetic"_s);
        const auto keyOnScreen = [&](int keysPerPage) {
            m_tab->load({{u"answers"_s, u"after"_s}, {u"keys_per_page"_s, keysPerPage}}, 1);
            return settled(*m_window) ? m_tab->findChild<ui::PageView *>()->grab().toImage()
                                      : QImage();
        };
        press(*m_window, u"toggle_answers"_s);
        const QImage single = keyOnScreen(1);
        QCOMPARE(keyOnScreen(2), single);
        QCOMPARE(m_tab->preview()->job()->spec().pupils.keysPerPage, 2);
    }

    void anEditedListIsOfferedToItsOtherHolders()
    {
        WS_VERIFY_OK(
            lists::saveWordList(u"Farm"_s, lists::entriesFromJson(farm()[u"words"].toArray())));
        start(u"wordsearch"_s);
        m_tab->load(farm(false));
        QVERIFY(settled(*m_window));
        press(*m_window, u"add_to_workbook"_s);
        m_window->showTab(generatorNamed(u"dictation"_s))->load(farm());
        QString asked;
        whenAsked<QMessageBox>([&](QMessageBox &box) {
            asked = box.text();
            acceptBox(box);
        });
        editFirstMeaning(*m_window, u"母鸡"_s);
        QTRY_VERIFY(asked.endsWith(u"Word search, Workbook. Update them too?"));
        for (const QString &tab : {u"wordsearch"_s, ui::Documents::workbookId()}) {
            const QJsonValue hen =
                entryOf(m_window->documents().of(tab).worksheet(), 0).values[u"words"][0];
            QCOMPARE(hen[u"meaning"].toString(), u"母鸡"_s);
            QVERIFY(!hen[u"included"].toBool());
        }
    }

    void aColleaguesTermOpensInATabThatTakesWords()
    {
        const lists::Entries term{{u"还"_s, {}, u"huán"_s, u"第1课"_s},
                                  {u"山"_s, {}, {}, u"第2课"_s}};
        const QString path = m_folder.filePath(u"a.wsterm"_s);
        WS_VERIFY_OK(lists::exportTerm(path, u"二上"_s, term));
        start(u"maze"_s);
        m_window->openFile(path);
        QCOMPARE(m_window->documents().of(u"copybook"_s).values()[u"text"].toString(),
                 u"# 第1课\n还(huan2)\n# 第2课\n山");

        const QWidget *tab = m_window->showTab(u"dictation"_s);
        m_window->openFile(path);
        tab->findChild<ui::lists::ListDialog *>()->accept();
        QCOMPARE(*lists::loadWordList(u"二上"_s), term);
    }

    void aDamagedTermSaysSo()
    {
        const QString path = m_folder.filePath(u"cut.wsterm"_s);
        WS_VERIFY_OK(lists::exportTerm(path, u"二上"_s, {{u"山"_s}}));
        QVERIFY(QFile::resize(path, QFileInfo(path).size() / 2));
        start(u"maze"_s);
        m_window->openFile(path);
        QVERIFY2(messages(*m_window).contains(u"damaged"), qUtf8Printable(messages(*m_window)));
    }

    void twoWindowsKeepEachOthersList()
    {
        WS_VERIFY_OK(
            lists::saveWordList(u"Farm"_s, lists::entriesFromJson(farm()[u"words"].toArray())));
        start(u"dictation"_s);
        m_tab->load(farm());
        ui::MainWindow other(Language::English);
        other.show();
        other.showTab(generatorNamed(u"dictation"_s))->load(farm());
        editFirstMeaning(other, u"母鸡"_s);
        whenAsked<QMessageBox>(acceptBox);
        editFirstMeaning(*m_window, u"小鸡"_s);
        QCOMPARE(lists::loadWordList(u"Farm"_s)->first().meaning, u"母鸡"_s);
        QCOMPARE(lists::loadWordList(u"Farm (2)"_s)->first().meaning, u"小鸡"_s);
    }

    void quittingWaitsForTheKeysToBeKept()
    {
        start(u"arithmetic"_s);
        m_tab->load({{u"class_set"_s, u"versions"_s}, {u"versions"_s, 200}});
        QVERIFY(settled(*m_window));
        answerWithPath(m_folder.filePath(u"many.pdf"_s));
        press(*m_window, u"export_pdf"_s);
        QTRY_VERIFY_WITH_TIMEOUT(
            !m_window->findChild<QPushButton *>(u"cancel_delivery"_s)->isEnabled(), 120'000);
        m_window->close();
        QTRY_VERIFY_WITH_TIMEOUT(!m_window->isVisible(), 120'000);
        QCOMPARE(readHistory().entries.value(0).keys.size(), 200);
    }

    void everyTabFitsASmallScreen()
    {
        for (const Language language : {Language::Chinese, Language::English}) {
            start({}, language);
            QStringList tabs{ui::Documents::mixedId(), ui::Documents::workbookId()};
            for (const Generator *generator : catalogue())
                tabs.append(generator->id());
            for (const QString &tab : std::as_const(tabs)) {
                m_window->showTab(tab);
                QVERIFY(settled(*m_window));
                // The frame and the task bar take the rest.
                const QSize least = m_window->minimumSizeHint();
                QVERIFY2(
                    least.width() <= 1008 && least.height() <= 690,
                    qPrintable(u"%1: %2 × %3"_s.arg(tab).arg(least.width()).arg(least.height())));
            }
        }
    }
};

WS_TEST(TrapsTest)

} // namespace ws::test

#include "test_traps.moc"
