#include "ui/gallery/preset_index.h"

#include "core/base/literals.h"
#include "core/job/job_settings.h"
#include "ui/tr.h"
#include "ui/window/preset_bar.h"

namespace ws::ui {

namespace {

Tile tileOf(const Preset &preset, bool isSaved, const PresetIndex::Open &open)
{
    const QString key = PresetBar::keyOf(preset, isSaved);
    return {PresetIndex::tileKey(*preset.generator, key),
            preset.name,
            preset.generator->name(),
            [preset]() -> Result<Worksheet> {
                Preset whole = preset;
                whole.values = completedValues(allFields(*preset.generator), preset.values);
                return freshWorksheet(whole, 1);
            },
            [open, generator = preset.generator, key] { open(*generator, key); },
            isSaved ? qHash(preset.values) : 0};
}

} // namespace

QString subjectName(SchoolSubject subject)
{
    switch (subject) {
    case SchoolSubject::Chinese:
        return Tr::tr("Chinese", "subject");
    case SchoolSubject::Maths:
        return Tr::tr("Maths");
    case SchoolSubject::English:
        return Tr::tr("English", "subject");
    case SchoolSubject::Puzzles:
        return Tr::tr("Puzzles and pen control");
    case SchoolSubject::Music:
        return Tr::tr("Music");
    case SchoolSubject::Other:
        break;
    }
    return Tr::tr("Other", "subject");
}

QString PresetIndex::tileKey(const Generator &generator, const QString &key)
{
    return generator.id() + u'/' + key;
}

PresetIndex::PresetIndex(const std::vector<const Generator *> &generators, const Open &open)
    : m_hasOneGenerator(generators.size() == 1)
{
    // A generator's tab tells of any file that cannot be read.
    for (const Generator *generator : generators) {
        for (const Preset &preset : savedPresets(*generator).presets)
            m_own.push_back({preset, tileOf(preset, true, open)});
        const auto presets = builtInPresets(*generator);
        for (const Preset &preset : presets ? *presets : QList<Preset>())
            m_builtIn.push_back({preset, tileOf(preset, false, open)});
    }
}

bool PresetIndex::Entry::matches(const QString &search) const
{
    if (search.isEmpty())
        return true;
    if (!text) {
        text.emplace(preset.namesInAllLanguages
                     + QStringList{preset.name, preset.generator->name(), preset.generator->id(),
                                   subjectName(preset.subject)});
    }
    return text->matches(search);
}

TileGroup PresetIndex::own(const QString &search) const
{
    TileGroup group{Tr::tr("My presets")};
    for (const Entry &entry : m_own) {
        if (entry.matches(search))
            group.tiles.append(entry.tile);
    }
    return group;
}

QList<TileGroup> PresetIndex::builtIn(const Filter &filter) const
{
    QList<TileGroup> groups;
    for (const Entry &entry : m_builtIn) {
        const Preset &preset = entry.preset;
        const bool suits = (!filter.grade || preset.grades.contains(*filter.grade))
                           && preset.subject == filter.subject.value_or(preset.subject);
        if (filter.search.isEmpty() ? !suits : !entry.matches(filter.search))
            continue;
        QStringList names{preset.generator->name(), preset.group};
        names.removeAll(QString());
        const QString heading = m_hasOneGenerator ? names.last() : names.join(u" · "_s);
        auto group = std::ranges::find(groups, heading, &TileGroup::heading);
        if (group == groups.end())
            group = groups.insert(group, {heading});
        group->tiles.append(entry.tile);
        group->tiles.last().note = m_hasOneGenerator ? QString() : names.last();
    }
    return groups;
}

} // namespace ws::ui
