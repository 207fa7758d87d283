#include "ui/widgets/grouped_combo.h"

#include <QAbstractItemView>
#include <QStandardItemModel>

namespace ws::ui {

GroupedCombo::GroupedCombo(QWidget *parent) : QComboBox(parent)
{
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(6);
    setMaxVisibleItems(24);
}

void GroupedCombo::addChoice(const QString &group, const QString &text, const QVariant &value,
                             const QIcon &picture)
{
    if (!group.isEmpty() && (count() == 0 || group != m_group)) {
        auto *heading = new QStandardItem(group);
        QFont bold = font();
        bold.setBold(true);
        heading->setFont(bold);
        heading->setBackground(palette().button());
        heading->setFlags(Qt::NoItemFlags);
        static_cast<QStandardItemModel *>(model())->appendRow(heading);
    }
    m_group = group;
    addItem(picture, text, value);
}

void GroupedCombo::showPopup()
{
    view()->setMinimumWidth(view()->sizeHintForColumn(0) + 24);
    QComboBox::showPopup();
}

} // namespace ws::ui
