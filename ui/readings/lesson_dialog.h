// Lets the teacher tick any number of her saved lessons, word lists and units.
#pragma once

#include <QDialog>

class QLabel;
class QPushButton;
class QTreeWidget;

namespace ws::ui::readings {

class LessonDialog : public QDialog
{
    Q_OBJECT

public:
    explicit LessonDialog(QWidget *parent);

    /// The texts of all that is ticked, in the order shown, each on lines of its own.
    QString text() const;

private:
    void addLessons();
    void addWordLists();
    void askToRemove();
    void showProblems(const QStringList &problems);
    void updateButtons();

    QTreeWidget *m_tree;
    QLabel *m_note;
    QPushButton *m_use = nullptr;
    QPushButton *m_remove = nullptr;
};

} // namespace ws::ui::readings
