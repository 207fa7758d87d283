#pragma once

#include <QComboBox>

namespace ws::ui {

/// A combo box whose items stand under headings, and which does not widen to its longest item.
/// A long list opens as a menu for each heading.
class GroupedCombo : public QComboBox
{
public:
    explicit GroupedCombo(QWidget *parent);

    /// Starts a heading if `group` differs from that of the item before.
    void addChoice(const QString &group, const QString &text, const QVariant &value,
                   const QIcon &picture = {});

    void showPopup() override;

private:
    QString groupAt(int index) const;
    void showMenus();
};

} // namespace ws::ui
