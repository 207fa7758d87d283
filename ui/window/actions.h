#pragma once

#include <QAction>

class QMenu;
class QMenuBar;

namespace ws::ui {

/// The window's commands, in their menus. Each has an object name, and every tab shares them.
struct Actions
{
    /// The actions belong to the bar's menus.
    explicit Actions(QMenuBar *bar);

    QAction *newSheet, *back, *open, *print, *exportPdf, *exportSvg, *exportPng, *exportEach;
    QAction *history, *quit;
    QAction *addToWorkbook, *showWorkbook, *newWorkbook, *saveWorkbook, *saveWorkbookAs;
    QMenu *examples;
    QAction *showAnswers, *previousPage, *nextPage, *zoomIn, *zoomOut, *english, *chinese;
    QAction *guide, *testPage, *about;
};

} // namespace ws::ui
