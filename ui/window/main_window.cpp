#include "ui/window/main_window.h"

#include "ui/gallery/start_page.h"
#include "ui/look/colours.h"
#include "ui/tr.h"
#include "ui/widgets/dialogs.h"
#include "ui/window/delivery.h"
#include "ui/window/generator_tab.h"
#include "ui/window/list_updates.h"
#include "ui/window/sheet_files.h"
#include "ui/window/tab_rail.h"
#include "ui/window/term_files.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QComboBox>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>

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

} // namespace

MainWindow::MainWindow(std::optional<Language> language)
{
    const auto session = readSession();
    m_session = m_savedSession = session ? *session : Session();
    setLanguage(language.value_or(m_session.language.value_or(systemLanguage())));
    applyLook(m_session.appearance);
    placeOnScreen(*this, m_session.geometry);
    setAcceptDrops(true);
    m_documents.emplace(m_session);
    m_saveSoon.setSingleShot(true);
    connect(&m_saveSoon, &QTimer::timeout, this, &MainWindow::saveSession);
    connect(&*m_documents, &Documents::failed, this, [this](const Error &error) {
        notify(warningsOf(
            {Tr::tr("Your work could not be kept against a crash. %1").arg(error.message)}));
    });
    build();
    QApplication::instance()->installEventFilter(this);

    if (!session)
        notify(warningsOf({session.error().message}));
    if (m_documents->hasRecovered()) {
        if (!currentTab() || !currentTab()->document().hasWorkToLose()) {
            const auto &open = m_documents->open();
            showTab(std::ranges::find_if(open, &Document::hasWorkToLose).key());
        }
        notify({{Tone::Done, Tr::tr("The program did not close properly last time. Everything "
                                    "that was open is back.")}});
    }
}

MainWindow::~MainWindow()
{
    // The widgets refer to members, which would otherwise go before them.
    QApplication::instance()->removeEventFilter(this);
    tearDown();
}

void MainWindow::tearDown()
{
    m_tabs->disconnect(this);
    for (const JobTab *tab : findChildren<JobTab *>())
        tab->disconnect(this);
    delete takeCentralWidget();
}

void MainWindow::build()
{
    setMenuBar(new QMenuBar(this));
    m_actions.emplace(menuBar());

    auto *central = new QWidget(this);
    addTabs(central);
    m_files = new SheetFiles(*m_documents, m_session, *m_actions, central);
    m_delivery = new Delivery(m_session, central);

    auto *column = new QVBoxLayout(central);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_tabs, 1);
    column->addWidget(m_delivery);
    setCentralWidget(central);

    connectJobActions();
    connectBookActions();
    connectLessonActions();
    connectOtherActions();
    connect(m_files, &SheetFiles::tabWanted, this, [this](const QString &tab) { showTab(tab); });
    connect(m_files, &SheetFiles::reported, this, &MainWindow::notify);
    connect(m_tabs, &QTabWidget::currentChanged, this, &MainWindow::tabShown);
    tabShown(m_tabs->currentIndex());
}

bool MainWindow::isBusy() const
{
    return (currentTab() ? currentTab()->isBusy() : shownStartPage()->isBusy())
           || m_delivery->isBusy();
}

void MainWindow::notify(const Messages &messages)
{
    if (const JobTab *tab = currentTab())
        tab->preview()->notify(messages);
    else
        shownStartPage()->notify(messages);
}

void MainWindow::openFile(const QString &path)
{
    static const QStringList ownEndings{u"wssheet"_s, u"wspreset"_s, u"wsbook"_s, u"json"_s};
    const Status opened = m_files->open(path);
    const Result<bool> isTaken = opened ? Result<bool>(true) : openTermFile(*this, path);
    if (isTaken && *isTaken)
        return;
    auto *tab = qobject_cast<GeneratorTab *>(currentTab());
    if (!isTaken)
        notify(messagesOf(isTaken.error()));
    else if (ownEndings.contains(QFileInfo(path).suffix().toLower()))
        notify(messagesOf(opened.error()));
    else if (tab)
        tab->importFile(path);
    else
        notify(warningsOf({Tr::tr("First choose the sheet that is to be made from %1, and then "
                                  "open the file again.")
                               .arg(QFileInfo(path).fileName())}));
}

void MainWindow::switchLanguage(Language language)
{
    m_session.language = language;
    saveSession();
    tearDown();
    setLanguage(language);
    build();
}

void MainWindow::saveSessionSoon()
{
    m_saveSoon.start(saveDelayMs);
}

void MainWindow::saveSession()
{
    m_saveSoon.stop();
    m_session.geometry = saveGeometry();
    // A tab that was only looked at must not undo what another window has changed in it.
    for (const auto &[id, document] : m_documents->open().asKeyValueRange()) {
        if (!document->book() && (document->revision() > 0 || !document->draft().isSaved))
            m_session.tabs.insert(id, {document->draft().preset, document->values()});
    }
    if (const Status saved = updateSession(m_savedSession, m_session); saved)
        m_savedSession = m_session;
    else
        notify(warningsOf({saved.error().message}));
}

bool MainWindow::eventFilter(QObject *watched, QEvent *event)
{
    // A text box would keep these keys for an undo of its own, beside the document's.
    if (event->type() == QEvent::ShortcutOverride && watched->isWidgetType()
        && static_cast<QWidget *>(watched)->window() == this && currentTab()
        && currentTab()->showsSheet()) {
        const QKeySequence keys(static_cast<QKeyEvent *>(event)->keyCombination());
        if (m_actions->undo->shortcuts().contains(keys)
            || m_actions->redo->shortcuts().contains(keys))
            return true;
    }
    // The wheel scrolls the panel, and must not change whatever passes under the pointer.
    if (event->type() == QEvent::Wheel
        && (qobject_cast<QComboBox *>(watched) || qobject_cast<QAbstractSpinBox *>(watched))) {
        event->ignore();
        return true;
    }
    return QMainWindow::eventFilter(watched, event);
}

void MainWindow::customEvent(QEvent *event)
{
    if (const auto *change = dynamic_cast<lists::SavedListChange *>(event))
        offerListUpdate(*change, *m_documents, m_session, this);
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
    if (m_delivery->canBeCancelled()
        && !confirm(this, Tr::tr("Sheets are still being made. Stop and quit?"), Tr::tr("Quit"))) {
        event->ignore();
        return;
    }
    // Keys that are on their way into the history get there first.
    if (m_delivery->isBusy()) {
        m_delivery->cancel();
        m_quitsWhenIdle = true;
        event->ignore();
        return;
    }
    event->setAccepted(std::ranges::all_of(m_documents->open().keys(),
                                           [this](auto &tab) { return m_files->mayDiscard(tab); }));
    if (event->isAccepted()) {
        saveSession();
        m_documents->discardDrafts();
    }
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
