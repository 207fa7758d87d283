#pragma once

#include <QTreeView>

namespace ws::ui {

/// A table of plain texts to pick a row from, which stays quick with a year's rows.
class TextTable : public QTreeView
{
public:
    explicit TextTable(QWidget *parent);

    void setRows(const QStringList &headings, const QList<QStringList> &rows);
    /// -1 for none.
    int currentRow() const { return currentIndex().row(); }

private:
    class Model;

    Model *m_model;
};

} // namespace ws::ui
