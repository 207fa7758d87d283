// Editors for one choice or several: a list, tick boxes, or pictures.
#include "ui/editors/basic_editors.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/grouped_combo.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QJsonArray>
#include <QLabel>
#include <QScrollArea>

namespace ws::ui {

namespace {

constexpr QSize picturePixels(48, 32);
constexpr int buttonsWidth = 300;
constexpr int mostButtonsInPlace = 24;

bool hasPictures(const QList<Choice> &choices)
{
    return std::ranges::any_of(choices, [](const Choice &c) { return c.picture != nullptr; });
}

class ChoiceList : public FieldEditor
{
public:
    ChoiceList(ChoiceKind kind, QWidget *parent)
        : FieldEditor(parent), m_kind(std::move(kind)), m_combo(new GroupedCombo(this))
    {
        auto *box = new QHBoxLayout(this);
        box->setContentsMargins({});
        box->addWidget(m_combo);
        setFocusProxy(m_combo);
        ignoreStrayWheel(m_combo);
        if (hasPictures(m_kind.choices))
            m_combo->setIconSize(picturePixels);
        offer(QList<bool>(m_kind.choices.size(), true));
        connect(m_combo, &QComboBox::currentIndexChanged, this,
                [this] { Q_EMIT edited(m_id = m_combo->currentData().toString()); });
    }

    void setValue(const QJsonValue &value) override
    {
        const QSignalBlocker quiet(m_combo);
        m_id = value.toVariant().toString();
        m_combo->setCurrentIndex(m_combo->findData(m_id));
    }

    void setNeighbours(const QJsonObject &values) override
    {
        if (!m_kind.offered)
            return;
        QList<bool> offered;
        for (const Choice &choice : std::as_const(m_kind.choices))
            offered.append(m_kind.offered(values, choice.id));
        if (offered != m_offered)
            offer(offered);
        if (m_combo->currentIndex() < 0 && offered.contains(true)) {
            // Choices run from easy to hard, so the nearest one before is the best stand-in.
            const auto at = std::ranges::find(m_kind.choices, m_id, &Choice::id);
            const qsizetype before = offered.first(at - m_kind.choices.begin()).lastIndexOf(true);
            const Choice &nearest = m_kind.choices[before < 0 ? offered.indexOf(true) : before];
            m_combo->setCurrentIndex(m_combo->findData(nearest.id));
        }
    }

private:
    void offer(const QList<bool> &offered)
    {
        const QSignalBlocker quiet(m_combo);
        m_offered = offered;
        m_combo->clear();
        for (qsizetype index = 0; index < offered.size(); ++index) {
            const Choice &choice = m_kind.choices[index];
            if (offered[index]) {
                m_combo->addChoice(choice.group, choice.label, choice.id,
                                   choice.picture ? icon(choice.picture) : QIcon());
            }
        }
        m_combo->setCurrentIndex(m_combo->findData(m_id));
    }

    ChoiceKind m_kind;
    GroupedCombo *m_combo;
    QList<bool> m_offered;
    QString m_id;
};

class ChoiceButtons : public FieldEditor
{
public:
    ChoiceButtons(ChoicesKind kind, QWidget *parent) : FieldEditor(parent), m_kind(std::move(kind))
    {
        int widest = 1;
        for (const Choice &choice : std::as_const(m_kind.choices)) {
            QAbstractButton *button = createButton(choice);
            connect(button, &QAbstractButton::clicked, this, [this, button] { toggled(button); });
            widest = std::max(widest, button->sizeHint().width() + 3);
            m_buttons.append(button);
        }

        auto *grid =
            new QGridLayout(m_buttons.size() > mostButtonsInPlace ? scrollingPart() : this);
        grid->setContentsMargins({});
        grid->setSpacing(3);
        const int columns = std::max(1, buttonsWidth / widest);
        int cell = 0;
        for (qsizetype index = 0; index < m_buttons.size(); ++index, ++cell) {
            const QString &group = m_kind.choices[index].group;
            if (group != m_kind.choices.value(index - 1).group) {
                const int row = (cell + columns - 1) / columns;
                grid->addWidget(plainLabel(group, this), row, 0, 1, columns);
                cell = (row + 1) * columns;
            }
            grid->addWidget(m_buttons[index], cell / columns, cell % columns);
        }
    }

    bool isWide() const override { return true; }

    void setValue(const QJsonValue &value) override
    {
        const QJsonArray ids = value.toArray();
        for (qsizetype index = 0; index < m_buttons.size(); ++index)
            m_buttons[index]->setChecked(ids.contains(m_kind.choices[index].id));
    }

private:
    /// So that a long list does not push the rest of the panel out of sight.
    QWidget *scrollingPart()
    {
        auto *area = new QScrollArea(this);
        area->setWidget(new QWidget(area));
        area->setWidgetResizable(true);
        area->setFocusPolicy(Qt::NoFocus);
        area->setFixedHeight(7 * picturePixels.height());
        auto *box = new QVBoxLayout(this);
        box->setContentsMargins({});
        box->addWidget(area);
        return area->widget();
    }

    QAbstractButton *createButton(const Choice &choice)
    {
        if (!choice.picture)
            return new QCheckBox(choice.label, this);
        auto *button = new QToolButton(this);
        button->setIcon(icon(choice.picture));
        button->setIconSize(picturePixels);
        button->setCheckable(true);
        button->setToolTip(choice.label);
        button->setAccessibleName(choice.label);
        // A pressed button is hard to tell from the rest behind a white picture.
        button->setStyleSheet(
            QStringLiteral("QToolButton { border: 3px solid transparent; border-radius: 4px; }"
                           "QToolButton:focus { border: 3px dotted palette(text); }"
                           "QToolButton:checked { border-color: palette(highlight); }"));
        return button;
    }

    void toggled(QAbstractButton *button)
    {
        QJsonArray ids;
        for (qsizetype index = 0; index < m_buttons.size(); ++index) {
            if (m_buttons[index]->isChecked())
                ids.append(m_kind.choices[index].id);
        }
        if (ids.size() < m_kind.minCount)
            button->setChecked(true);
        else
            Q_EMIT edited(ids);
    }

    ChoicesKind m_kind;
    QList<QAbstractButton *> m_buttons;
};

} // namespace

FieldEditor *choiceEditor(const ChoiceKind &kind, QWidget *parent)
{
    return new ChoiceList(kind, parent);
}

FieldEditor *choicesEditor(const ChoicesKind &kind, QWidget *parent)
{
    return new ChoiceButtons(kind, parent);
}

} // namespace ws::ui
