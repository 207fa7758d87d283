// What the Teach menu does, and the history that marking starts from.
#include "ui/window/main_window.h"

#include "ui/board/board_window.h"
#include "ui/mistakes/marking_window.h"
#include "ui/mistakes/mistakes_window.h"
#include "ui/window/history_dialog.h"
#include "ui/window/job_tab.h"
#include "ui/window/sheet_files.h"

namespace ws::ui {

void MainWindow::connectLessonActions()
{
    const Actions &a = *m_actions;
    const auto onSheet = [this](QAction *action, auto act) {
        connect(action, &QAction::triggered, this, [this, act] {
            JobTab *tab = currentTab();
            tab->withJob([tab, act](const Job &job) { act(job, tab->preview()->sheet()); });
        });
    };
    onSheet(a.board, [this](const Job &job, int sheet) {
        BoardWindow board(job, sheet, m_rollCall, this);
        board.setWindowState(Qt::WindowFullScreen);
        board.exec();
    });
    onSheet(a.markShown, [this](const Job &job, int sheet) { mark(job, sheet); });
    connect(a.history, &QAction::triggered, this, [this] { showHistory(false); });
    connect(a.markPrinted, &QAction::triggered, this, [this] { showHistory(true); });
    connect(a.mistakes, &QAction::triggered, this, &MainWindow::showMistakes);
}

void MainWindow::showHistory(bool toMark)
{
    HistoryDialog dialog(m_session, this);
    if (toMark)
        dialog.preferMarking();
    dialog.exec();
    saveSession();
    if (dialog.chosen())
        m_files->open(*dialog.chosen());
    if (const auto &paper = dialog.toMark())
        mark(paper->job, paper->sheet);
}

void MainWindow::mark(const Job &job, int sheet)
{
    if (MarkingWindow(job, sheet, this).exec() == QDialog::Accepted)
        showMistakes();
}

void MainWindow::showMistakes()
{
    MistakesWindow window(this);
    window.exec();
    if (const auto &review = window.review(); review && m_files->open(review->worksheet))
        notify(warningsOf(review->warnings));
}

} // namespace ws::ui
