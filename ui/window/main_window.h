#pragma once

#include "core/store/recipe.h"
#include "core/store/session.h"
#include "ui/widgets/message_bar.h"
#include "ui/window/actions.h"
#include "ui/workbook/workbook_document.h"

#include <QMainWindow>
#include <QTimer>

class QTabWidget;

namespace ws::ui {

class Delivery;
class GeneratorTab;
class JobTab;
class WorkbookFiles;
class WorkbookPanel;
struct Order;

/// A tab for each generator and one for the workbook, each built when it is first shown.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// `language` overrides the one that was chosen last.
    explicit MainWindow(std::optional<Language> language = {});
    ~MainWindow() override;

    /// A preset, a workbook, or a list or text for the current tab.
    void openFile(const QString &path);

    JobTab *currentTab() const;
    /// Whether the preview, a printing or an export is still under way.
    bool isBusy() const;
    /// Brings a generator's tab to the front.
    GeneratorTab *showTab(const Generator &generator);

protected:
    void changeEvent(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void build();
    void tearDown();
    void connectJobActions();
    void connectWorkbookActions();
    void connectOtherActions();
    void tabShown(int index);
    void updateActions();
    void notify(const Messages &messages);
    Order order() const;

    void openRecipe(const Recipe &recipe, const QString &path);
    void importPreset(const QString &path);
    void showWorkbook();
    void addToWorkbook();
    void editWorkbookSheet(int row);
    void showHistory();
    void switchLanguage(Language language);
    void saveSession();

    Session m_session;
    Session m_savedSession; ///< What differs from this is the window's own change.
    QTimer m_saveSoon;
    WorkbookDocument m_workbook;
    std::optional<Actions> m_actions;
    QTabWidget *m_tabs = nullptr;
    WorkbookPanel *m_workbookPanel = nullptr;
    WorkbookFiles *m_workbookFiles = nullptr;
    Delivery *m_delivery = nullptr;
};

} // namespace ws::ui
