#include "ui/workbook/course_editor.h"

#include "core/base/literals.h"
#include "ui/tr.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/grouped_combo.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace ws::ui {

namespace {

constexpr int mostPerDay = 1000;
/// A new climb starts where the setting stands, and goes this many rungs up.
constexpr int usualRungs = 2;

} // namespace

void CourseEditor::End::show(const Ladder *ladder, const QString &step) const
{
    label->setVisible(ladder != nullptr);
    rung->setVisible(ladder && !ladder->rungs.isEmpty());
    number->setVisible(ladder && ladder->rungs.isEmpty());
    rung->clear();
    if (!ladder)
        return;
    for (const Choice &choice : ladder->rungs)
        rung->addChoice(choice.group, choice.label, choice.id);
    const QSignalBlocker quiet(number);
    rung->setCurrentIndex(rung->findData(step));
    number->setRange(ladder->least, ladder->most);
    number->setValue(step.toInt());
}

QString CourseEditor::End::step() const
{
    return rung->count() > 0 ? rung->currentData().toString() : QString::number(number->value());
}

CourseEditor::CourseEditor(Document &document, QWidget *parent)
    : QWidget(parent), m_document(document), m_perDay(new QSpinBox(this)),
      m_climb(new GroupedCombo(this)), m_from{new GroupedCombo(this), new QSpinBox(this)},
      m_to{new GroupedCombo(this), new QSpinBox(this)}, m_day(new QComboBox(this)),
      m_likeOthers(new QPushButton(Tr::tr("Make it like the other days"), this))
{
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 10);
    grid->setColumnStretch(1, 1);
    const auto addRow = [&](const QString &text, const QString &name, const QWidgetList &controls) {
        QLabel *label = plainLabel(text, this);
        const int row = grid->rowCount();
        grid->addWidget(label, row, 0);
        for (QWidget *control : controls) {
            control->setObjectName(name);
            control->setAccessibleName(text);
            grid->addWidget(control, row, 1);
        }
        return label;
    };
    m_perDayLabel = addRow(Tr::tr("Amount each day"), u"per_day"_s, {m_perDay});
    m_climbLabel = addRow(Tr::tr("Day by day, raise"), u"climb"_s, {m_climb});
    m_from.label = addRow(Tr::tr("First days"), u"climb_from"_s, {m_from.rung, m_from.number});
    m_to.label = addRow(Tr::tr("Last days"), u"climb_to"_s, {m_to.rung, m_to.number});
    addRow(Tr::tr("Settings below are for"), u"day"_s, {m_day});
    grid->addWidget(m_likeOthers, grid->rowCount(), 1);
    m_perDay->setRange(0, mostPerDay);
    m_perDay->setSpecialValueText(Tr::tr("Spread over all the days"));
    m_perDay->setToolTip(plainTip(
        Tr::tr("How many characters, words or lines of the text come each day. When all have come, "
               "the earlier ones return.")));

    connect(m_perDay, &QSpinBox::valueChanged, this, [this](int perDay) {
        Course next = course();
        next.perDay = perDay;
        m_document.setCourse(m_entry, next);
    });
    connect(m_climb, &QComboBox::activated, this, &CourseEditor::startClimb);
    const auto endChanged = [this] { setClimb(m_from.step(), m_to.step()); };
    for (const End &end : {m_from, m_to}) {
        end.number->setKeyboardTracking(false);
        // Queued, since the change fills the box anew.
        connect(end.rung, &QComboBox::activated, this, endChanged, Qt::QueuedConnection);
        connect(end.number, &QSpinBox::valueChanged, this, endChanged);
    }
    connect(m_day, &QComboBox::activated, this, &CourseEditor::dayChosen);
    connect(m_likeOthers, &QPushButton::clicked, this, [this] {
        Course next = course();
        next.ownDays.remove(*day());
        m_document.setCourse(m_entry, next);
    });
}

Course CourseEditor::course() const
{
    return m_document.book()->sheets[m_entry].course;
}

const Ladder *CourseEditor::ladder() const
{
    const int index = m_climb->currentIndex() - 1;
    return index < 0 ? nullptr : &m_ladders[index];
}

std::optional<int> CourseEditor::day() const
{
    return m_day->currentIndex() > 0 ? std::optional(m_day->currentIndex() - 1) : std::nullopt;
}

void CourseEditor::showEntry(int entry)
{
    m_entry = entry;
    const Preset &preset = entryOf(m_document.worksheet(), entry);
    const Generator &generator = *preset.generator;
    const QJsonObject values = valuesFor(generator.fields(), preset.values);
    const Course now = course();
    setVisible(daysOf(*m_document.book()) > 1 || now != Course());

    const QSignalBlocker quiet(m_perDay);
    m_perDay->setValue(now.perDay);
    for (QWidget *widget : QWidgetList{m_perDayLabel, m_perDay})
        widget->setVisible(generator.leastPerDay(values) > 0);

    m_ladders = laddersOf(generator, values);
    m_climb->clear();
    m_climb->addItem(Tr::tr("Nothing", "climb"));
    for (const Ladder &one : std::as_const(m_ladders)) {
        m_climb->addItem(one.label, one.path);
        if (one.path == now.climb.path)
            m_climb->setCurrentIndex(m_climb->count() - 1);
    }
    for (QWidget *widget : QWidgetList{m_climbLabel, m_climb})
        widget->setVisible(!m_ladders.isEmpty());
    m_from.show(ladder(), now.climb.steps.value(0));
    m_to.show(ladder(), now.climb.steps.value(now.climb.steps.size() - 1));
    showDays();
}

void CourseEditor::showDays()
{
    const Course now = course();
    const int days = daysOf(*m_document.book());
    const int chosen = m_day->currentIndex();
    m_day->clear();
    m_day->addItem(Tr::tr("All days"));
    for (int day = 0; day < days && (days > 1 || !now.ownDays.isEmpty()); ++day) {
        const QString words =
            now.ownDays.contains(day) ? Tr::tr("Day %1 only (changed)") : Tr::tr("Day %1 only");
        m_day->addItem(words.arg(day + 1));
    }
    m_day->setCurrentIndex(chosen > 0 && chosen < m_day->count() ? chosen : 0);
    m_likeOthers->setVisible(day() && now.ownDays.contains(*day()));
}

void CourseEditor::setClimb(const QString &from, const QString &to)
{
    Course next = course();
    next.climb = ladder() ? climbBetween(*ladder(), from, to) : Climb();
    m_document.setCourse(m_entry, next);
}

void CourseEditor::startClimb()
{
    const Ladder chosen = ladder() ? *ladder() : Ladder();
    const QList<Choice> &rungs = chosen.rungs;
    if (rungs.isEmpty()) {
        // For "All" or "Automatic" there is no number to start from.
        const int from = chosen.now.toInt() >= chosen.least ? chosen.now.toInt() : 6;
        setClimb(QString::number(from), QString::number(2 * from));
        return;
    }
    const qsizetype now = std::ranges::find(rungs, chosen.now, &Choice::id) - rungs.begin();
    const qsizetype to = std::min(now + usualRungs, rungs.size() - 1);
    setClimb(rungs[now < to ? now : std::max<qsizetype>(0, to - usualRungs)].id, rungs[to].id);
}

} // namespace ws::ui
