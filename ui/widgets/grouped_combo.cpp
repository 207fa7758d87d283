#include "ui/widgets/grouped_combo.h"

#include "core/base/literals.h"

#include <QAbstractItemView>
#include <QMenu>
#include <QStandardItemModel>
#include <QStyledItemDelegate>

namespace ws::ui {

namespace {

/// More than this many items no longer fit a small screen.
constexpr int longestList = 24;

} // namespace

GroupedCombo::GroupedCombo(QWidget *parent) : QComboBox(parent)
{
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(6);
    setMaxVisibleItems(longestList);
    // The usual delegate greys out whatever cannot be picked, headings too.
    setItemDelegate(new QStyledItemDelegate(this));
}

void GroupedCombo::addChoice(const QString &group, const QString &text, const QVariant &value,
                             const QIcon &picture)
{
    if (!group.isEmpty() && (count() == 0 || group != groupAt(count() - 1))) {
        auto *heading = new QStandardItem(group);
        QFont bold = font();
        bold.setBold(true);
        heading->setFont(bold);
        heading->setForeground(palette().brush(QPalette::Active, QPalette::ButtonText));
        heading->setBackground(palette().button());
        heading->setFlags(Qt::NoItemFlags);
        static_cast<QStandardItemModel *>(model())->appendRow(heading);
    }
    addItem(picture, text, value);
    setItemData(count() - 1, group, Qt::AccessibleDescriptionRole);
}

QString GroupedCombo::groupAt(int index) const
{
    return itemData(index, Qt::AccessibleDescriptionRole).toString();
}

void GroupedCombo::showPopup()
{
    if (count() > longestList && !groupAt(count() - 1).isEmpty()) {
        showMenus();
        return;
    }
    view()->setMinimumWidth(view()->sizeHintForColumn(0) + 24);
    QComboBox::showPopup();
}

void GroupedCombo::showMenus()
{
    auto *top = new QMenu(this);
    top->setAttribute(Qt::WA_DeleteOnClose);
    QMenu *group = top;
    for (int index = 0; index < count(); ++index) {
        const QString text = itemText(index).replace(u'&', u"&&"_s);
        if (!itemData(index).isValid()) {
            group = top->addMenu(text);
            continue;
        }
        QAction *action = (groupAt(index).isEmpty() ? top : group)->addAction(text);
        action->setCheckable(index == currentIndex());
        action->setChecked(true);
        connect(action, &QAction::triggered, this, [this, value = itemData(index)] {
            setCurrentIndex(findData(value));
            Q_EMIT activated(currentIndex());
        });
    }
    connect(top, &QMenu::aboutToHide, this, &QComboBox::hidePopup);
    top->popup(mapToGlobal(rect().bottomLeft()));
}

} // namespace ws::ui
