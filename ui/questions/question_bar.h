#pragma once

#include <QFrame>

class QLabel;
class QMenu;

namespace ws::ui {

/// The buttons that float beside the chosen question. Each action has an object name.
class QuestionBar : public QFrame
{
    Q_OBJECT

public:
    /// The actions' keys work while `keyboard` has the focus.
    QuestionBar(QWidget *keyboard, QWidget *parent);

    /// Shows the bar just below or above `box`, which is in the parent's coordinates. `whose` says
    /// which pupil's sheet and which day it is.
    void showBeside(const QRect &box, const QString &whose);

    /// Every action, for a right click.
    QMenu *menu() const { return m_menu; }

    QAction *another, *edit, *remove, *keep, *earlier, *later, *newPart, *newSheet, *newDay;

private:
    QMenu *m_menu;
    QLabel *m_whose;
};

} // namespace ws::ui
