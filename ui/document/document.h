#pragma once

#include "core/store/recovery.h"

#include <QElapsedTimer>
#include <QObject>

namespace ws::ui {

/// What one tab shows, with every change to it as a step that can be undone. Drafts share their
/// data, so a step is simply the whole draft.
class Document : public QObject
{
    Q_OBJECT

public:
    Document(Draft draft, QObject *parent);

    const Draft &draft() const { return m_steps[m_now]; }
    const Worksheet &worksheet() const { return draft().worksheet; }
    /// Null in a generator's tab.
    const Workbook *book() const { return std::get_if<Workbook>(&worksheet().recipe); }
    /// The preset's settings, or the workbook's own.
    const QJsonObject &values() const;
    bool isMixed() const;

    /// Rises with each change, an undoing too.
    int revision() const { return m_revision; }
    bool hasWorkToLose() const;

    bool canUndo() const { return m_now > 0; }
    bool canRedo() const { return m_now + 1 < m_steps.size(); }
    void undo();
    void redo();

    /// Changes to one setting that follow closely, such as the letters of a word, are one step.
    void setValues(const QJsonObject &values);
    void setEntryValues(int entry, const QJsonObject &values);
    /// While this is on, changes amend the present step. A form does so when it finds that a choice
    /// has ceased to exist, and undoing only that would bring the same correction at once.
    void setAmending(bool amending) { m_amending = amending; }

    /// Other settings for a generator's tab, as one step.
    void load(const QJsonObject &values, const QString &preset, std::optional<Seed> seed = {});
    void open(const Worksheet &worksheet, const QString &path);

    /// New questions throughout, but for the kept ones.
    void renew();
    /// What the next renew() will give.
    Worksheet renewed() const;
    void renewEntry(int entry);
    /// The same draft gives other sheets now, as when a reading is remembered.
    void refresh() { moved(); }
    void setDealings(const Dealings &dealings);

    Status addEntry(Preset preset, const Dealing &dealing);
    void moveEntry(int from, int to);
    void removeEntry(int entry);
    void setRepeat(int entry, int repeat);
    void setCourse(int entry, const Course &course);

    /// `job` must be the one that the document gives.
    Status save(const QString &path, const Job &job);
    /// A generator's sheet that has gone into the history can be had back from there.
    void markAsKept();

Q_SIGNALS:
    void changed();
    /// After changed(): questions that were held have been dealt again.
    void questionsLost();
    /// After changed(): sheets that now run on as one have been cut down to sections.
    void sheetsCut();

private:
    /// Steps in a row with one `topic` become one.
    void push(Draft next, const QString &topic = {});
    void editBook(const std::function<void(Workbook &, Dealings &)> &edit,
                  const QString &topic = {});
    void moved();

    QList<Draft> m_steps;
    qsizetype m_now = 0;
    int m_revision = 0;
    Seed m_nextSeed = freshSeed();
    bool m_amending = false;
    bool m_stepLostQuestions = false;
    QString m_topic;
    QElapsedTimer m_sinceChange;
};

} // namespace ws::ui
