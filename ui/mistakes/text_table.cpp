#include "ui/mistakes/text_table.h"

#include "ui/widgets/controls.h"

#include <QAbstractTableModel>

namespace ws::ui {

namespace {

constexpr int widestColumn = 230;

} // namespace

class TextTable::Model : public QAbstractTableModel
{
public:
    using QAbstractTableModel::QAbstractTableModel;

    void reset(const QStringList &headings, const QList<QStringList> &rows)
    {
        beginResetModel();
        m_headings = headings;
        m_rows = rows;
        endResetModel();
    }

    int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }

    int columnCount(const QModelIndex & /*parent*/) const override
    {
        return static_cast<int>(m_headings.size());
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        const QString &text = m_rows[index.row()][index.column()];
        if (role == Qt::ToolTipRole && !text.isEmpty())
            return plainTip(text);
        return role == Qt::DisplayRole ? text : QVariant();
    }

    QVariant headerData(int section, Qt::Orientation /*orientation*/, int role) const override
    {
        return role == Qt::DisplayRole ? m_headings.value(section) : QVariant();
    }

private:
    QStringList m_headings;
    QList<QStringList> m_rows;
};

TextTable::TextTable(QWidget *parent) : QTreeView(parent), m_model(new Model(this))
{
    setModel(m_model);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAlternatingRowColors(true);
}

void TextTable::setRows(const QStringList &headings, const QList<QStringList> &rows)
{
    m_model->reset(headings, rows);
    setCurrentIndex(m_model->index(0, 0));
    for (int column = 0; column + 1 < headings.size(); ++column) {
        resizeColumnToContents(column);
        setColumnWidth(column, std::min(columnWidth(column) + 12, widestColumn));
    }
}

} // namespace ws::ui
