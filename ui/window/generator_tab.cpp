#include "ui/window/generator_tab.h"

#include "core/settings/values.h"
#include "ui/tab_extension.h"
#include "ui/tr.h"
#include "ui/widgets/controls.h"
#include "ui/window/actions.h"
#include "ui/window/preset_bar.h"

#include <QBoxLayout>
#include <QStackedWidget>

namespace ws::ui {

GeneratorTab::GeneratorTab(const Generator &generator, const TabSession &saved,
                           const Actions &actions, QWidget *parent)
    : JobTab(allFields(generator), saved.seed.value_or(freshSeed()), actions, parent),
      m_generator(generator), m_fields(allFields(generator)),
      m_presets(
          new PresetBar(generator, [this] { return withoutClassList(form()->values()); }, this))
{
    buttonRow()->insertWidget(0, m_presets, 100);
    addExtension();
    buttonRow()->addWidget(actionButton(actions.addToWorkbook, this));

    connect(m_presets, &PresetBar::picked, this, &GeneratorTab::pick);
    connect(m_presets, &PresetBar::reported, preview(), &Preview::notify);
    connect(form(), &SettingsForm::edited, this, &GeneratorTab::showWhetherChanged);

    const QString key = saved.values.isEmpty() ? m_presets->firstKey() : saved.preset;
    const QJsonObject values =
        saved.values.isEmpty() ? valuesOfPreset(key)
                               : merged(defaultValues(m_fields), valuesFor(m_fields, saved.values));
    GeneratorTab::restore({values, seed(), key});
    preview()->notify(warningsOf(m_presets->problems()));
    orderTabStops(this);
}

void GeneratorTab::addExtension()
{
    TabExtension *extension = createTabExtension(m_generator, stack());
    if (!extension)
        return;
    stack()->addWidget(extension);
    auto *toggle = new QAction(extension->buttonText(), this);
    toggle->setObjectName(u"extension"_s);
    toggle->setCheckable(true);
    buttonRow()->insertWidget(2, actionButton(toggle, this));

    connect(toggle, &QAction::toggled, this, [=, this](bool on) {
        stack()->setCurrentIndex(on ? 1 : 0);
        if (on)
            extension->enter();
    });
    connect(extension, &TabExtension::newExerciseRequested, this, &JobTab::newSheet);
    connect(preview(), &Preview::jobChanged, this, [=, this] {
        if (const auto &job = preview()->job())
            extension->setExercise(job->sheets().first().exercise,
                                   job->spec().entries.first().values);
    });
}

Recipe GeneratorTab::recipe() const
{
    const auto &job = preview()->job();
    return Preset{&m_generator, {}, job ? job->title() : m_generator.name(), {}, form()->values()};
}

TabSession GeneratorTab::session() const
{
    return {m_presets->key(), form()->values(), seed()};
}

void GeneratorTab::load(const QJsonObject &values, std::optional<Seed> exercise)
{
    advance({merged(form()->values(), values), exercise.value_or(seed()), {}});
}

void GeneratorTab::importFile(const QString &path)
{
    const auto imported = m_generator.importFile(path);
    const auto values = imported
                            ? checkedValues(m_fields, merged(form()->values(), imported->values))
                            : imported.error();
    if (values)
        load(*values);
    preview()->notify(values ? warningsOf(imported->warnings) : messagesOf(values.error()));
}

JobTab::State GeneratorTab::state() const
{
    return {form()->values(), seed(), m_presets->key()};
}

void GeneratorTab::restore(const State &state)
{
    m_presets->setKey(state.preset, false);
    JobTab::restore(state);
    showWhetherChanged();
}

void GeneratorTab::pick(const QString &key)
{
    advance({valuesOfPreset(key), seed(), key});
}

QJsonObject GeneratorTab::completed(const QJsonObject &values) const
{
    const auto checked = checkedValues(m_fields, values);
    return checked ? *checked : merged(defaultValues(m_fields), values);
}

QJsonObject GeneratorTab::valuesOfPreset(const QString &key) const
{
    // The teacher's paper, class and words stay when she picks another exercise. What a built-in
    // preset had set goes with it.
    const QJsonObject now = form()->values();
    const auto before = m_presets->find(m_presets->key());
    const QJsonObject given =
        before && before->id == m_presets->key() ? before->values : QJsonObject();
    QJsonObject kept = valuesFor(jobFields(), now);
    for (const QString &name : given.keys())
        kept.remove(name);

    Preset next = m_presets->find(key).value_or(Preset());
    if (next.values.value(u"pupils").toArray().isEmpty())
        next.values = withoutClassList(next.values);
    if (const QString &sample = next.sampleKey;
        !sample.isEmpty() && now[sample] != completed(given).value(sample))
        next.values.insert(sample, now[sample]);
    return completed(merged(kept, next.values));
}

void GeneratorTab::showWhetherChanged()
{
    const Fields own = m_generator.fields();
    const QString key = m_presets->key();
    m_presets->setKey(key, valuesFor(own, valuesOfPreset(key)) != valuesFor(own, form()->values()));
}

} // namespace ws::ui
