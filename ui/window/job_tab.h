#pragma once

#include "core/store/recipe.h"
#include "ui/editors/settings_form.h"
#include "ui/preview/preview.h"

class QHBoxLayout;
class QStackedWidget;

namespace ws::ui {

struct Actions;

/// What a generator's tab and the workbook's have in common: buttons above, settings on the left,
/// and the preview of the job that they make.
class JobTab : public QWidget
{
    Q_OBJECT

public:
    virtual Recipe recipe() const = 0;
    Seed seed() const { return m_seed; }
    Preview *preview() const { return m_preview; }

    /// The same settings with another exercise.
    virtual void newSheet();
    void goBack();
    bool canGoBack() const { return !m_earlier.isEmpty(); }

Q_SIGNALS:
    /// The settings, the exercise or the preview's job.
    void changed();

protected:
    struct State
    {
        QJsonObject values;
        Seed seed = 0;
        QString preset; ///< What the values started from.
    };

    JobTab(Fields fields, Seed seed, const Actions &actions, QWidget *parent);

    /// The row of buttons. A subclass adds its own at the start or the end.
    QHBoxLayout *buttonRow() const { return m_buttons; }
    QStackedWidget *stack() const { return m_stack; }
    SettingsForm *form() const { return m_form; }

    virtual State state() const { return {m_form->values(), m_seed}; }
    virtual void restore(const State &state);
    /// Like restore(), but Back returns from it.
    void advance(const State &next);
    void refresh();

private:
    QHBoxLayout *m_buttons;
    QStackedWidget *m_stack;
    SettingsForm *m_form;
    Preview *m_preview;
    Seed m_seed;
    QList<State> m_earlier;
};

} // namespace ws::ui
