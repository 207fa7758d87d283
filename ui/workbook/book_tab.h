#pragma once

#include "ui/window/job_tab.h"

class QTabWidget;
class QVBoxLayout;

namespace ws::ui {

class CourseEditor;
class Documents;
class EntryList;

/// The tab of the mixed page, or of the workbook: its entries, the settings of the chosen one, and
/// those of the whole.
class BookTab : public JobTab
{
    Q_OBJECT

public:
    /// `tab` is one of the two ids in Documents.
    BookTab(Documents &documents, const QString &tab, const Actions &actions, QWidget *parent);

private:
    void showDocument() override;
    QString invitation() const override;
    void showEntry();
    void turnToEntry();
    void entryEdited();

    EntryList *m_list;
    QTabWidget *m_pages;
    CourseEditor *m_course;
    QVBoxLayout *m_entryPlace;
    SettingsForm *m_entryForm = nullptr;
    bool m_mustTurnToEntry = false;
    /// What the form was made for: the generator, whether the entry is a section, and whether it is
    /// for one day.
    std::tuple<const Generator *, bool, bool> m_entryKind;
};

} // namespace ws::ui
