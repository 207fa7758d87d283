#pragma once

#include <QComboBox>

namespace ws::ui {

/// A combo box whose items stand under headings, and which does not widen to its longest item.
class GroupedCombo : public QComboBox
{
public:
    explicit GroupedCombo(QWidget *parent);

    /// Starts a heading if `group` differs from that of the item before.
    void addChoice(const QString &group, const QString &text, const QVariant &value,
                   const QIcon &picture = {});

    void showPopup() override;

private:
    QString m_group;
};

} // namespace ws::ui
