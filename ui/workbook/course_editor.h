#pragma once

#include "ui/document/document.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;

namespace ws::ui {

class GroupedCombo;

/// How the chosen entry of a workbook changes over the days, and which day the settings below it
/// are for.
class CourseEditor : public QWidget
{
    Q_OBJECT

public:
    CourseEditor(Document &document, QWidget *parent);

    /// It hides itself in a book of one day.
    void showEntry(int entry);
    /// From 0. None stands for all days.
    std::optional<int> day() const;

Q_SIGNALS:
    void dayChosen();

private:
    /// The first or last step of a climb: a choice or a whole number.
    struct End
    {
        GroupedCombo *rung = nullptr;
        QSpinBox *number = nullptr;
        QLabel *label = nullptr;

        void show(const Ladder *ladder, const QString &step) const;
        QString step() const;
    };

    Course course() const;
    const Ladder *ladder() const;
    void showDays();
    void setClimb(const QString &from, const QString &to);
    void startClimb();

    Document &m_document;
    int m_entry = -1;
    QList<Ladder> m_ladders;
    QLabel *m_perDayLabel;
    QSpinBox *m_perDay;
    QLabel *m_climbLabel;
    QComboBox *m_climb;
    End m_from;
    End m_to;
    QComboBox *m_day;
    QPushButton *m_likeOthers;
};

} // namespace ws::ui
