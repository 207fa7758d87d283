#pragma once

#include "core/store/session.h"
#include "ui/window/job_tab.h"

namespace ws::ui {

class PresetBar;

/// The tab of one generator.
class GeneratorTab : public JobTab
{
    Q_OBJECT

public:
    /// Opens on the first built-in preset unless `saved` holds settings.
    GeneratorTab(const Generator &generator, const TabSession &saved, const Actions &actions,
                 QWidget *parent);

    Recipe recipe() const override;
    TabSession session() const;
    PresetBar *presets() const { return m_presets; }

    /// Shows other settings; Back returns from them. Keys that are left out keep their values.
    void load(const QJsonObject &values, std::optional<Seed> exercise = {});

    /// A word list or a text, as `--input` takes it.
    void importFile(const QString &path);

private:
    State state() const override;
    void restore(const State &state) override;

    void addExtension();
    void pick(const QString &key);
    QJsonObject completed(const QJsonObject &values) const;
    QJsonObject valuesOfPreset(const QString &key) const;
    void showWhetherChanged();

    const Generator &m_generator;
    Fields m_fields;
    PresetBar *m_presets;
};

} // namespace ws::ui
