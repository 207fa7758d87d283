#include "ui/window/main_window.h"

#include "core/generators/catalogue.h"
#include "core/output/job_pages.h"
#include "ui/tr.h"
#include "ui/widgets/dialogs.h"
#include "ui/window/delivery.h"
#include "ui/window/generator_tab.h"
#include "ui/window/help.h"
#include "ui/window/history_dialog.h"
#include "ui/window/preset_bar.h"
#include "ui/workbook/workbook_files.h"
#include "ui/workbook/workbook_panel.h"
#include "ui/workbook/workbook_tab.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QTabBar>
#include <QTabWidget>

namespace ws::ui {

namespace {

constexpr int saveDelayMs = 3000;

void placeOnScreen(QWidget &window, const QByteArray &savedGeometry)
{
    const bool restored = window.restoreGeometry(savedGeometry);
    const QRect room = window.screen()->availableGeometry();
    const QSize most = room.size() - QSize(20, 50);
    if (!restored) {
        window.resize(QSize(1320, 900).boundedTo(most));
    } else if (!window.isMaximized() && window.size().boundedTo(room.size()) != window.size()) {
        // The screen is smaller than last time, as a projector's may be.
        window.resize(window.size().boundedTo(most));
        window.move(room.topLeft());
    }
}

int workbookIndex()
{
    return static_cast<int>(catalogue().size());
}

} // namespace

MainWindow::MainWindow(std::optional<Language> language)
{
    const auto session = readSession();
    m_session = m_savedSession = session ? *session : Session();
    setLanguage(language.value_or(m_session.language.value_or(systemLanguage())));
    placeOnScreen(*this, m_session.geometry);
    setAcceptDrops(true);
    m_saveSoon.setSingleShot(true);
    connect(&m_saveSoon, &QTimer::timeout, this, &MainWindow::saveSession);
    build();
    if (!session)
        notify(warningsOf({session.error().message}));
}

MainWindow::~MainWindow()
{
    // The widgets refer to members, which would otherwise go before them.
    tearDown();
}

void MainWindow::tearDown()
{
    m_tabs->disconnect(this);
    delete takeCentralWidget();
}

void MainWindow::build()
{
    setWindowTitle(Tr::tr("Worksheet Studio"));
    setMenuBar(new QMenuBar(this));
    m_actions.emplace(menuBar());

    auto *central = new QWidget(this);
    m_tabs = new QTabWidget(central);
    m_tabs->setDocumentMode(true);
    m_tabs->tabBar()->setAccessibleName(Tr::tr("Kind of worksheet"));
    m_tabs->tabBar()->setStyleSheet(
        u"QTabBar::tab { padding: 7px 16px; border: none; border-bottom: 3px solid transparent; }"
        u"QTabBar::tab:hover { border-bottom-color: palette(mid); }"
        u"QTabBar::tab:selected { border-bottom-color: palette(highlight); background: palette(base); }"_s);
    for (const Generator *generator : catalogue()) {
        m_tabs->addTab(new QWidget(m_tabs), generator->name());
        if (generator->id() == m_session.tab)
            m_tabs->setCurrentIndex(m_tabs->count() - 1);
    }
    m_tabs->addTab(new QWidget(m_tabs), Tr::tr("Workbook"));
    m_workbookPanel = new WorkbookPanel(m_workbook, *m_actions, central);
    m_workbookPanel->setVisible(!m_workbook.workbook().sheets.isEmpty());
    m_workbookFiles = new WorkbookFiles(m_workbook, *m_actions, central);
    m_delivery = new Delivery(m_session, central);

    auto *grid = new QGridLayout(central);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(m_tabs, 0, 0);
    grid->addWidget(m_workbookPanel, 0, 1);
    grid->addWidget(m_delivery, 1, 0, 1, 2);
    grid->setRowStretch(0, 1);
    grid->setColumnStretch(0, 1);
    setCentralWidget(central);

    connectJobActions();
    connectWorkbookActions();
    connectOtherActions();
    connect(m_tabs, &QTabWidget::currentChanged, this, &MainWindow::tabShown);
    tabShown(m_tabs->currentIndex());
}

void MainWindow::connectJobActions()
{
    const Actions &a = *m_actions;
    const auto on = [this](QAction *action, auto act) {
        connect(action, &QAction::triggered, this, act);
    };
    on(a.newSheet, [this] { currentTab()->newSheet(); });
    on(a.back, [this] { currentTab()->goBack(); });
    on(a.print, [this] { m_delivery->print(order()); });
    on(a.exportPdf, [this] { m_delivery->exportAs(order(), u".pdf"_s); });
    on(a.exportSvg, [this] { m_delivery->exportAs(order(), u".svg"_s); });
    on(a.exportPng, [this] { m_delivery->exportAs(order(), u".png"_s); });
    on(a.exportEach, [this] { m_delivery->exportEachPupil(order()); });
    on(a.showAnswers, [this] { currentTab()->preview()->toggleAnswers(); });
    on(a.previousPage, [this] { currentTab()->preview()->stepPage(-1); });
    on(a.nextPage, [this] { currentTab()->preview()->stepPage(1); });
    on(a.zoomIn, [this] { currentTab()->preview()->stepZoom(1); });
    on(a.zoomOut, [this] { currentTab()->preview()->stepZoom(-1); });
    on(a.testPage, [this] {
        Recipe recipe = currentTab()->recipe();
        m_delivery->printTestPage(paperSchema().read(valuesOf(recipe)).sizeMm());
    });
    connect(m_delivery, &Delivery::busyChanged, this, &MainWindow::updateActions);
    connect(m_delivery, &Delivery::finished, this, &MainWindow::notify);
}

void MainWindow::connectWorkbookActions()
{
    const Actions &a = *m_actions;
    connect(a.addToWorkbook, &QAction::triggered, this, &MainWindow::addToWorkbook);
    connect(a.showWorkbook, &QAction::triggered, this, &MainWindow::showWorkbook);
    connect(m_workbookFiles, &WorkbookFiles::opened, this, &MainWindow::showWorkbook);
    connect(m_workbookFiles, &WorkbookFiles::saveEnded, this, &MainWindow::notify);
    connect(m_workbookPanel, &WorkbookPanel::editRequested, this, &MainWindow::editWorkbookSheet);
    connect(&m_workbook, &WorkbookDocument::changed, m_workbookPanel, [this] { updateActions(); });
}

void MainWindow::connectOtherActions()
{
    const Actions &a = *m_actions;
    connect(a.open, &QAction::triggered, this, [this] {
        const QString path = askOpenPath(this, Tr::tr("Open a preset or workbook…"),
                                         Tr::tr("Presets and workbooks (*.wspreset *.wsbook)"));
        if (!path.isEmpty())
            openFile(path);
    });
    connect(a.history, &QAction::triggered, this, &MainWindow::showHistory);
    connect(a.quit, &QAction::triggered, this, &QWidget::close);
    connect(a.guide, &QAction::triggered, this, [this] { showGuide(this); });
    connect(a.about, &QAction::triggered, this, [this] { showAbout(this); });
    // Queued, since the switch deletes the menu that it is chosen from.
    for (const auto &choice :
         {std::pair{a.english, Language::English}, {a.chinese, Language::Chinese}}) {
        connect(
            choice.first, &QAction::triggered, this,
            [this, language = choice.second] { switchLanguage(language); }, Qt::QueuedConnection);
    }
}

JobTab *MainWindow::currentTab() const
{
    return m_tabs->currentWidget()->findChild<JobTab *>(QString(), Qt::FindDirectChildrenOnly);
}

bool MainWindow::isBusy() const
{
    return currentTab()->preview()->isBusy() || m_delivery->isBusy();
}

GeneratorTab *MainWindow::showTab(const Generator &generator)
{
    m_tabs->setCurrentIndex(
        static_cast<int>(std::ranges::find(catalogue(), &generator) - catalogue().begin()));
    return static_cast<GeneratorTab *>(currentTab());
}

void MainWindow::tabShown(int index)
{
    if (!currentTab()) {
        QWidget *page = m_tabs->currentWidget();
        JobTab *tab = nullptr;
        if (index == workbookIndex()) {
            tab = new WorkbookTab(m_workbook, *m_actions, page);
        } else {
            const Generator &generator = *catalogue().at(index);
            auto *own =
                new GeneratorTab(generator, m_session.tabs.value(generator.id()), *m_actions, page);
            connect(own->presets(), &PresetBar::fileChosen, this, &MainWindow::importPreset);
            m_savedSession.tabs.insert(generator.id(), own->session());
            tab = own;
        }
        auto *box = new QVBoxLayout(page);
        box->setContentsMargins({});
        box->addWidget(tab);
        tab->show();
        connect(tab, &JobTab::changed, this, [this] {
            updateActions();
            m_saveSoon.start(saveDelayMs);
        });
    }
    m_workbookPanel->setVisible(index == workbookIndex()
                                || !m_workbook.workbook().sheets.isEmpty());
    updateActions();
}

void MainWindow::updateActions()
{
    const JobTab *tab = currentTab();
    if (!tab)
        return;
    const Actions &a = *m_actions;
    const auto &job = tab->preview()->job();
    const bool idle = !m_delivery->isBusy();
    for (QAction *action : {a.print, a.exportPdf, a.exportSvg, a.exportPng})
        action->setEnabled(job && idle);
    a.exportEach->setEnabled(job && idle
                             && (job->booklets().size() > 1 || job->booklets()[0].pupil));
    for (QAction *action : {a.testPage, a.english, a.chinese})
        action->setEnabled(idle);
    a.back->setEnabled(tab->canGoBack());

    const auto *preset = qobject_cast<const GeneratorTab *>(tab);
    a.showWorkbook->setEnabled(preset != nullptr);
    a.addToWorkbook->setEnabled(job && preset);
    const bool updates = job && preset && m_workbook.isEditing(*job->spec().entries[0].generator);
    a.addToWorkbook->setText(updates ? Tr::tr("Update the workbook") : Tr::tr("Add to workbook"));
    a.addToWorkbook->setIconText(a.addToWorkbook->text());
    for (QAction *action : {a.saveWorkbook, a.saveWorkbookAs})
        action->setEnabled(!m_workbook.workbook().sheets.isEmpty());
}

void MainWindow::notify(const Messages &messages)
{
    currentTab()->preview()->notify(messages);
}

Order MainWindow::order() const
{
    const JobTab *tab = currentTab();
    const Job &job = *tab->preview()->job();
    return {tab->recipe(), tab->seed(), job.title(),
            std::max(1, static_cast<int>(leavesOf(job, runOf(job).part).size()))};
}

void MainWindow::openFile(const QString &path)
{
    static const QStringList ownEndings{u"wspreset"_s, u"wsbook"_s, u"json"_s};
    const auto recipe = readRecipe(path);
    auto *tab = qobject_cast<GeneratorTab *>(currentTab());
    if (recipe)
        openRecipe(*recipe, path);
    else if (tab && !ownEndings.contains(QFileInfo(path).suffix().toLower()))
        tab->importFile(path);
    else
        notify(messagesOf(recipe.error()));
}

void MainWindow::openRecipe(const Recipe &recipe, const QString &path)
{
    if (const auto *preset = std::get_if<Preset>(&recipe))
        showTab(*preset->generator)->load(preset->values, freshSeed());
    else
        m_workbookFiles->open(std::get<Workbook>(recipe), path);
}

void MainWindow::importPreset(const QString &path)
{
    if (const auto preset = readPresetFile(path))
        showTab(*preset->generator)->presets()->store(*preset);
    else
        notify(messagesOf(preset.error()));
}

void MainWindow::showWorkbook()
{
    m_tabs->setCurrentIndex(workbookIndex());
}

void MainWindow::addToWorkbook()
{
    const JobTab *tab = currentTab();
    const Status added = m_workbook.put(std::get<Preset>(tab->recipe()), tab->seed());
    notify(added ? Messages() : messagesOf(added.error()));
    m_workbookPanel->show();
}

void MainWindow::editWorkbookSheet(int row)
{
    const WorkbookSheet sheet = m_workbook.shown().sheets.at(row);
    m_workbook.setEditing(row);
    showTab(*sheet.preset.generator)->load(sheet.preset.values, sheet.seed);
    notify({{Tone::Done, Tr::tr("Change the sheet, then click \"Update the workbook\".")}});
}

void MainWindow::showHistory()
{
    HistoryDialog dialog(m_session, this);
    dialog.exec();
    saveSession();
    if (dialog.chosenRecipe())
        openRecipe(*dialog.chosenRecipe(), {});
}

void MainWindow::switchLanguage(Language language)
{
    m_session.language = language;
    saveSession();
    const int index = m_tabs->currentIndex();
    tearDown();
    setLanguage(language);
    build();
    m_tabs->setCurrentIndex(index);
}

void MainWindow::saveSession()
{
    m_saveSoon.stop();
    m_session.geometry = saveGeometry();
    for (int index = 0; index < workbookIndex(); ++index) {
        const QString id = catalogue().at(index)->id();
        if (const auto *tab = m_tabs->widget(index)->findChild<GeneratorTab *>())
            m_session.tabs.insert(id, tab->session());
        if (index == m_tabs->currentIndex())
            m_session.tab = id;
    }
    if (const Status saved = updateSession(m_savedSession, m_session); saved)
        m_savedSession = m_session;
    else
        notify(warningsOf({saved.error().message}));
}

void MainWindow::changeEvent(QEvent *event)
{
    // Another window may have turned the history off meanwhile.
    if (event->type() == QEvent::ActivationChange && isActiveWindow()) {
        const auto stored = readSession();
        if (stored && m_session.keepHistory == m_savedSession.keepHistory)
            m_session.keepHistory = m_savedSession.keepHistory = stored->keepHistory;
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    const bool mayStop =
        !m_delivery->isBusy()
        || confirm(this, Tr::tr("Sheets are still being made. Stop and quit?"), Tr::tr("Quit"));
    event->setAccepted(mayStop && m_workbookFiles->mayDiscard());
    saveSession();
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    openFile(event->mimeData()->urls().value(0).toLocalFile());
}

} // namespace ws::ui
