#pragma once

#include "core/job/job.h"
#include "core/store/mistakes/known_classes.h"
#include "ui/board/roll_call.h"
#include "ui/board/walk.h"

#include <QDialog>
#include <QTimeLine>

class QComboBox;
class QLabel;
class QProgressBar;

namespace ws::ui {

class SlideView;

/// One sheet of a job, for the whole class to see.
class BoardWindow : public QDialog
{
    Q_OBJECT

public:
    /// `rollCall` outlives the window, so that the next sheet goes on with the other pupils.
    BoardWindow(const Job &job, int sheet, RollCall &rollCall, QWidget *parent);

    const Walk &walk() const { return m_walk; }

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QLayout *buildControls();
    QAction *addCommand(const char *name, const QString &text, const QList<QKeySequence> &keys,
                        const std::function<void()> &act);
    /// Does `change` to the walk, and shows the result.
    void step(const std::function<void()> &change);
    void showSlide();
    void restartTimer();
    void timeIsUp();
    void callOnPupil();

    Walk m_walk;
    QString m_title;
    RollCall &m_rollCall;
    QList<KnownClass> m_classes;
    QTimeLine m_countdown;
    QLabel *m_heading;
    QLabel *m_call; ///< The pupil's name, or that the time is up.
    QProgressBar *m_timeLeft;
    SlideView *m_view;
    QLabel *m_position;
    QComboBox *m_seconds;
    QComboBox *m_class;
    QAction *m_together = nullptr;
};

} // namespace ws::ui
