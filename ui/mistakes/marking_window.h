#pragma once

#include "core/job/editing.h"
#include "core/store/mistakes/marking_round.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QTreeWidget;

namespace ws::ui {

class MarkLayer;
class MessageBar;
class PageView;

/// The class on the left, and on the right the paper in hand, whose wrong questions are tapped.
/// It is accepted if the teacher goes on to the mistakes.
class MarkingWindow : public QDialog
{
    Q_OBJECT

public:
    MarkingWindow(const Job &job, int sheet, QWidget *parent);

private:
    QLayout *buildClassPanel();
    QLayout *buildPaperControls();
    QLayout *buildButtons();
    QAction *addCommand(const char *name, const QString &text, const QList<QKeySequence> &keys,
                        const std::function<void()> &act);

    void showClass();
    void showPaper();
    void showPage(int page);
    void showMarks(const Status &change = {});
    void showQuestion(const QuestionPlace &place);
    void chooseRow(int row);
    void finishPaper();
    int pageCount() const;
    Page pageOf(int page) const;

    MarkingRound m_round;
    int m_page = 0;
    QTreeWidget *m_pupils;
    QLabel *m_progress;
    QLabel *m_whose;
    QComboBox *m_version;
    QComboBox *m_turn;
    QLabel *m_pageNumber;
    QWidgetList m_pager;
    PageView *m_view;
    MarkLayer *m_layer;
    MessageBar *m_messages;
};

} // namespace ws::ui
