#pragma once

#include "core/store/workbook.h"

#include <QUndoStack>

namespace ws::ui {

/// The open workbook: its file, and every change to it as a step that can be undone.
class WorkbookDocument : public QObject
{
    Q_OBJECT

public:
    WorkbookDocument();

    const Workbook &workbook() const { return m_workbook; }
    /// With the exercises of the current seed.
    Workbook shown() const;
    Seed seed() const { return m_seed; }
    /// Changes every exercise. A sheet that is added later is again the one that was on screen.
    void setSeed(Seed seed) { m_seed = seed; }
    const QString &path() const { return m_path; }
    QUndoStack &undoStack() { return m_undo; }
    bool hasUnsavedChanges() const;

    /// `path` is empty for a workbook that has no file of its own yet.
    void reset(const Workbook &workbook, const QString &path);
    Status saveAs(const QString &path);

    /// Adds a tab's sheet, or puts it in the place of the one being edited.
    Status put(const Preset &preset, Seed seed);
    void move(int row, int to);
    void remove(int row);
    void setRepeat(int row, int repeat);
    void setValues(const QJsonObject &values);

    /// Until the sheets next change, put() replaces this row if it is of the same generator.
    void setEditing(std::optional<int> row);
    std::optional<int> editing() const { return m_editing; }
    bool isEditing(const Generator &generator) const;

Q_SIGNALS:
    void changed();

private:
    class Change;

    /// Changes in a row with one `kind`, such as the letters of a title, are undone as one.
    void change(const std::function<void(Workbook &)> &edit, int kind = -1);
    void show(const Workbook &workbook);

    Workbook m_workbook; ///< Each sheet's seed is held relative to m_seed.
    Seed m_seed = freshSeed();
    QString m_path;
    std::optional<int> m_editing;
    QUndoStack m_undo;
};

} // namespace ws::ui
