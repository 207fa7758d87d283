// Editors for a flag, a number, a text and a date.
#include "core/base/literals.h"
#include "ui/editors/basic_editors.h"
#include "ui/tr.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDateEdit>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>

namespace ws::ui {

namespace {

/// An editor around one standard control.
template <typename Control>
class ControlEditor : public FieldEditor
{
public:
    using Show = std::function<void(Control &, const QJsonValue &)>;

    ControlEditor(QWidget *parent, Show display, bool wide = false)
        : FieldEditor(parent), m_control(new Control(this)), m_show(std::move(display)),
          m_wide(wide)
    {
        auto *box = new QBoxLayout(wide ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight, this);
        box->setContentsMargins({});
        box->addWidget(m_control);
        setFocusProxy(m_control);
    }

    Control *control() const { return m_control; }
    bool isWide() const override { return m_wide; }

    void setValue(const QJsonValue &value) override
    {
        const QSignalBlocker quiet(this);
        m_show(*m_control, value);
    }

private:
    Control *m_control;
    Show m_show;
    bool m_wide;
};

void offerSamples(FieldEditor *editor, const QList<Sample> &samples)
{
    if (samples.isEmpty())
        return;
    auto *button = new QPushButton(Tr::tr("Examples"), editor);
    auto *menu = new QMenu(button);
    for (const Sample &sample : samples) {
        menu->addAction(sample.label, editor, [=] {
            editor->setValue(sample.text);
            Q_EMIT editor->edited(sample.text);
        });
    }
    button->setMenu(menu);
    static_cast<QBoxLayout *>(editor->layout())->addWidget(button, 0, Qt::AlignLeft);
}

/// A list beside the number that names its value, or stays blank if the value has no name.
void offerNames(FieldEditor *editor, QDoubleSpinBox *box, const QList<NamedNumber> &named)
{
    if (named.isEmpty())
        return;
    auto *names = new QComboBox(editor);
    names->setAccessibleName(Tr::tr("Usual sizes"));
    for (const NamedNumber &number : named)
        names->addItem(number.label, number.value);
    const auto showName = [=] { names->setCurrentIndex(names->findData(box->value())); };
    showName();
    ignoreStrayWheel(names);
    QObject::connect(box, &QDoubleSpinBox::valueChanged, names, showName);
    QObject::connect(names, &QComboBox::activated, box,
                     [=](int index) { box->setValue(named.at(index).value); });
    editor->layout()->addWidget(names);
}

} // namespace

FieldEditor *flagEditor(const Field &field, QWidget *parent)
{
    auto *editor = new ControlEditor<QCheckBox>(
        parent, [](QCheckBox &box, const QJsonValue &value) { box.setChecked(value.toBool()); });
    editor->control()->setText(field.label);
    QObject::connect(editor->control(), &QCheckBox::toggled, editor, &FieldEditor::edited);
    return editor;
}

FieldEditor *integerEditor(const IntegerKind &kind, QWidget *parent)
{
    auto *editor = new ControlEditor<QSpinBox>(
        parent, [](QSpinBox &box, const QJsonValue &value) { box.setValue(value.toInt()); });
    QSpinBox *box = editor->control();
    box->setRange(kind.min, kind.max);
    box->setSpecialValueText(kind.minText);
    ignoreStrayWheel(box);
    QObject::connect(box, &QSpinBox::valueChanged, editor, &FieldEditor::edited);
    return editor;
}

FieldEditor *numberEditor(const NumberKind &kind, QWidget *parent)
{
    auto *editor =
        new ControlEditor<QDoubleSpinBox>(parent, [](QDoubleSpinBox &box, const QJsonValue &value) {
            box.setValue(value.toDouble());
        });
    QDoubleSpinBox *box = editor->control();
    box->setDecimals(kind.step < 0.1 ? 2 : 1);
    box->setRange(kind.min, kind.max);
    box->setSingleStep(kind.step);
    if (!kind.unit.isEmpty())
        box->setSuffix(u' ' + kind.unit);
    ignoreStrayWheel(box);
    QObject::connect(box, &QDoubleSpinBox::valueChanged, editor, &FieldEditor::edited);
    offerNames(editor, box, kind.named);
    return editor;
}

// Neither text editor cuts a long text short: the settings' check names the limit instead.

FieldEditor *lineEditor(const TextKind &kind, QWidget *parent)
{
    auto *editor = new ControlEditor<QLineEdit>(
        parent, [](QLineEdit &line, const QJsonValue &value) { line.setText(value.toString()); });
    editor->control()->setPlaceholderText(kind.placeholder);
    QObject::connect(editor->control(), &QLineEdit::textChanged, editor, &FieldEditor::edited);
    offerSamples(editor, kind.samples);
    return editor;
}

FieldEditor *linesEditor(const TextKind &kind, QWidget *parent)
{
    auto *editor = new ControlEditor<QPlainTextEdit>(
        parent, [](QPlainTextEdit &box, const QJsonValue &v) { box.setPlainText(v.toString()); },
        true);
    QPlainTextEdit *box = editor->control();
    box->setPlaceholderText(kind.placeholder);
    box->setTabChangesFocus(true);
    box->setFixedHeight(kind.shownLines * box->fontMetrics().lineSpacing());
    QObject::connect(box, &QPlainTextEdit::textChanged, editor,
                     [=] { Q_EMIT editor->edited(box->toPlainText()); });
    offerSamples(editor, kind.samples);
    return editor;
}

FieldEditor *dateEditor(QWidget *parent)
{
    auto *editor =
        new ControlEditor<QCheckBox>(parent, [](QCheckBox &used, const QJsonValue &value) {
            const QDate date = QDate::fromString(value.toString(), u"yyyy-M-d"_s);
            used.parent()->findChild<QDateEdit *>()->setDate(date.isValid() ? date
                                                                            : QDate::currentDate());
            used.setChecked(date.isValid());
        });
    QCheckBox *used = editor->control();
    auto *calendar = new QDateEdit(editor);
    calendar->setCalendarPopup(true);
    calendar->setDisplayFormat(u"yyyy-MM-dd"_s);
    calendar->setAccessibleName(Tr::tr("Date"));
    calendar->setEnabled(false);
    ignoreStrayWheel(calendar);
    static_cast<QBoxLayout *>(editor->layout())->addWidget(calendar, 1);
    const auto emitDate = [=] {
        calendar->setEnabled(used->isChecked());
        Q_EMIT editor->edited(used->isChecked() ? calendar->date().toString(Qt::ISODate)
                                                : QString());
    };
    QObject::connect(used, &QCheckBox::toggled, editor, emitDate);
    QObject::connect(calendar, &QDateEdit::dateChanged, editor, emitDate);
    return editor;
}

} // namespace ws::ui
