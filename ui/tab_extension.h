#pragma once

#include "core/generators/generator.h"

#include <QWidget>

namespace ws::ui {

/// A second way of using a tab, such as sudoku's Play. A button beside New puts it in the place
/// of the panel and preview.
class TabExtension : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    virtual QString buttonText() const = 0;

    /// The previewed exercise and its checked settings, whenever they change, shown or not.
    virtual void setExercise(const ExercisePtr &exercise, const QJsonObject &values) = 0;

    /// Called as the extension is put on screen.
    virtual void enter() = 0;

Q_SIGNALS:
    /// Asks the tab to do what its New button does; setExercise() follows.
    void newExerciseRequested();
};

/// The extension of a generator's tab, or null.
TabExtension *createTabExtension(const Generator &generator, QWidget *parent);

} // namespace ws::ui
