#include "ui/window/preset_bar.h"

#include "core/base/literals.h"
#include "ui/gallery/preset_picker.h"
#include "ui/tr.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/grouped_combo.h"

#include <QBoxLayout>
#include <QDir>
#include <QEvent>
#include <QMenu>

namespace ws::ui {

namespace {

constexpr QStringView savedPrefix = u"saved/";

/// The arrow keys step through its items, and it opens as a gallery.
class PresetCombo : public GroupedCombo
{
public:
    PresetCombo(std::function<void()> open, QWidget *parent)
        : GroupedCombo(parent), m_open(std::move(open))
    {
    }

    void showPopup() override
    {
        m_open();
        hidePopup();
    }

private:
    std::function<void()> m_open;
};

} // namespace

PresetBar::PresetBar(const Generator &generator, std::function<QJsonObject()> current,
                     QWidget *parent)
    : QWidget(parent), m_generator(generator), m_current(std::move(current)),
      m_combo(new PresetCombo([this] { showPicker(); }, this))
{
    m_combo->setObjectName(u"preset"_s);
    m_combo->setAccessibleName(Tr::tr("Preset"));
    m_combo->setToolTip(Tr::tr("Choose another sheet"));
    m_combo->setMinimumSize(150, fontMetrics().height() + 16);
    m_combo->setMinimumContentsLength(18);
    QToolButton *more = symbolButton(Symbol::Star, Tr::tr("My presets"), this);
    more->setText(more->toolTip());
    more->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto *menu = new QMenu(more);
    menu->setToolTipsVisible(true);
    QAction *save = menu->addAction(Tr::tr("Save preset…"), this, &PresetBar::saveAs);
    save->setObjectName(u"save_preset"_s);
    save->setToolTip(
        plainTip(Tr::tr("A preset keeps these settings, and gives new questions each "
                        "time. To keep exactly these questions, use Save the sheet.")));
    const QList own{menu->addAction(Tr::tr("Rename…"), this, &PresetBar::rename),
                    menu->addAction(Tr::tr("Delete…"), this, &PresetBar::remove)};
    menu->addSeparator();
    menu->addAction(Tr::tr("Import from a file…"), this, &PresetBar::importFile);
    menu->addAction(Tr::tr("Export to a file…"), this, &PresetBar::exportFile);
    more->setMenu(menu);
    more->setPopupMode(QToolButton::InstantPopup);

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_combo, 1);
    row->addWidget(more);
    setMaximumWidth(366);

    connect(menu, &QMenu::aboutToShow, this, [this, own] {
        for (QAction *action : own)
            action->setEnabled(isSaved());
    });
    connect(m_combo, &QComboBox::activated, this,
            [this] { Q_EMIT picked(m_combo->currentData().toString()); });
    reload();
}

void PresetBar::showPicker()
{
    showPresetPicker(m_combo, m_generator, m_key,
                     [this](const QString &key) { Q_EMIT picked(key); });
}

QString PresetBar::keyOf(const Preset &preset, bool saved)
{
    return saved ? savedPrefix.toString() + preset.name : preset.id;
}

std::optional<Preset> PresetBar::find(const QString &key) const
{
    const qsizetype index = m_keys.indexOf(key);
    return index < 0 ? std::nullopt : std::optional(m_presets[index]);
}

void PresetBar::setKey(const QString &key, bool changed)
{
    m_key = key;
    m_changed = changed;
    const auto preset = find(key);
    m_combo->setPlaceholderText(preset ? Tr::tr("%1 (changed)").arg(preset->name)
                                       : Tr::tr("Own settings"));
    m_combo->setCurrentIndex(changed || !preset ? -1 : m_combo->findData(key));
}

bool PresetBar::event(QEvent *event)
{
    // Another window may have saved a preset meanwhile.
    if (event->type() == QEvent::WindowActivate || event->type() == QEvent::Show)
        reload();
    return QWidget::event(event);
}

void PresetBar::reload()
{
    const auto builtIn = builtInPresets(m_generator);
    const SavedPresets saved = savedPresets(m_generator);
    m_problems = saved.problems;
    if (!builtIn)
        m_problems.append(builtIn.error().message);

    m_presets = builtIn ? *builtIn : QList<Preset>();
    QStringList keys;
    for (const Preset &preset : std::as_const(m_presets))
        keys.append(keyOf(preset, false));
    for (const Preset &preset : saved.presets)
        keys.append(keyOf(preset, true));
    m_presets += saved.presets;
    if (keys == std::exchange(m_keys, keys))
        return;

    // The teacher's own come first: they are the ones that she uses.
    m_combo->clear();
    for (const Preset &preset : saved.presets)
        m_combo->addChoice(Tr::tr("My presets"), preset.name, keyOf(preset, true));
    const QString plainGroup = saved.presets.isEmpty() ? QString() : Tr::tr("Built in");
    for (const Preset &preset : m_presets.first(m_presets.size() - saved.presets.size()))
        m_combo->addChoice(preset.group.isEmpty() ? plainGroup : preset.group, preset.name,
                           preset.id);
    setKey(m_key, m_changed);
}

bool PresetBar::isSaved() const
{
    return m_key.startsWith(savedPrefix) && find(m_key);
}

bool PresetBar::succeeded(const Status &status)
{
    if (!status)
        Q_EMIT reported(messagesOf(status.error()));
    return static_cast<bool>(status);
}

void PresetBar::store(const Preset &preset)
{
    // Settings that cannot be read back, such as an overlong text, must not be saved.
    if (const auto usable = presetFromJson(presetToJson(preset)); !usable) {
        Q_EMIT reported(messagesOf(usable.error()));
        return;
    }
    const auto old = presetShelf(m_generator).load(preset.name);
    if (old && old->value(u"settings") != preset.values
        && !confirm(this, Tr::tr("\"%1\" exists already.").arg(preset.name), Tr::tr("Replace")))
        return;
    if (!succeeded(savePreset(preset)))
        return;
    reload();
    Q_EMIT picked(keyOf(preset, true));
    Q_EMIT reported({{Tone::Done, Tr::tr("Saved the preset \"%1\".").arg(preset.name)}});
}

void PresetBar::saveAs()
{
    const QString name =
        askName(this, Tr::tr("Save as a preset"), find(m_key).value_or(Preset()).name);
    if (!name.isEmpty())
        store({&m_generator, name, name, {}, m_current()});
}

void PresetBar::rename()
{
    Preset preset = find(m_key).value_or(Preset());
    const QString name = askName(this, Tr::tr("Rename the preset"), preset.name);
    if (name.isEmpty() || !succeeded(presetShelf(m_generator).rename(preset.name, name)))
        return;
    preset.name = name;
    m_key = keyOf(preset, true);
    reload();
}

void PresetBar::remove()
{
    const QString name = find(m_key).value_or(Preset()).name;
    if (confirm(this, Tr::tr("Delete the preset \"%1\"?").arg(name), Tr::tr("Delete"))
        && succeeded(presetShelf(m_generator).remove(name)))
        reload();
}

void PresetBar::importFile()
{
    const QString path =
        askOpenPath(this, Tr::tr("Import a preset"), Tr::tr("Presets (*.wspreset *.json)"));
    if (!path.isEmpty())
        Q_EMIT fileChosen(path);
}

void PresetBar::exportFile()
{
    const QString name = find(m_key).value_or(Preset{.name = m_generator.name()}).name;
    const QString path =
        askSavePath(this, Tr::tr("Export the preset"), name, fileEnding(DocumentKind::Preset));
    const Preset preset{&m_generator, {}, QFileInfo(path).completeBaseName(), {}, m_current()};
    if (!path.isEmpty() && succeeded(writePresetFile(path, preset)))
        Q_EMIT reported({{Tone::Done, Tr::tr("Saved %1.").arg(QDir::toNativeSeparators(path))}});
}

} // namespace ws::ui
