#pragma once

#include "core/store/mistakes/mistake_book.h"
#include "core/store/mistakes/review.h"
#include "core/store/mistakes/tally.h"
#include "ui/preview/worker.h"

#include <QDialog>

class QComboBox;
class QSpinBox;
class QTabWidget;

namespace ws::ui {

class MessageBar;
class TextTable;

/// 错题本: what a class or a pupil has missed, to read, correct, export, and make reviews from.
class MistakesWindow : public QDialog
{
    Q_OBJECT

public:
    explicit MistakesWindow(QWidget *parent);

    /// Set if the window was closed by asking for one.
    const std::optional<Review> &review() const { return m_review; }

private:
    struct PaperRow
    {
        PupilRecord who;
        QString id;
    };

    QLayout *buildChoosers();
    QLayout *buildRecordButtons();
    QWidget *buildReviewBox();
    QPushButton *addButton(QLayout *row, const char *name, const QString &text,
                           const std::function<void()> &act);

    void showGroups(const Status &change = {});
    void showPupils();
    void showRecords();
    void showPapers();
    void updateButtons();
    /// The chosen pupil's, or those of the whole class.
    QList<PupilRecord> shownRecords() const;
    bool showsOnePupil() const;
    QString whoIsShown() const;

    void removeRow();
    void removeRecords();
    void exportTable();
    void makeReviewOf(ReviewOrder::Kind kind);

    MistakeBook m_book;
    Tally m_tally;
    QList<PaperRow> m_paperRows;
    std::optional<Review> m_review;
    QComboBox *m_group;
    QComboBox *m_pupil;
    QTabWidget *m_tabs;
    TextTable *m_questions;
    TextTable *m_skills;
    TextTable *m_papers;
    QSpinBox *m_similar;
    QSpinBox *m_most;
    MessageBar *m_messages;
    QPushButton *m_removeRow = nullptr;
    QPushButton *m_removeRecords = nullptr;
    QPushButton *m_personal = nullptr;
    QList<QPushButton *> m_needRecords;
    Worker m_worker; ///< Last, so that it stops before the rest is destroyed.
};

} // namespace ws::ui
