#include "core/generators/copybook/notes.h"

#include "core/base/literals.h"

#include <QJsonArray>

#include <algorithm>

namespace ws::copybook {

QString Notes::structureText() const
{
    return structure ? hanzi::structureName(*structure) : QString();
}

Result<Notes> notesOf(char32_t character)
{
    const auto facts = hanzi::factsOf(character);
    if (!facts)
        return facts.error();
    return Notes{facts->radical, facts->structure, facts->strokeCount, facts->strokeNames};
}

QString summaryOf(const hanzi::ReadSymbol &symbol, const Notes &notes)
{
    const QString count = notes.strokeCount > 0 ? u"%1画"_s.arg(notes.strokeCount) : QString();
    const QStringList all{symbol.pinyin, notes.radical, notes.structureText(), count};
    const QString summary = (all + notes.words).join(u' ').simplified();
    return summary.isEmpty() ? u"?"_s : summary;
}

QJsonObject notesToJson(const Notes &notes)
{
    return {{u"radical"_s, notes.radical},
            {u"structure"_s, notes.structureText()},
            {u"strokes"_s, notes.strokeCount},
            {u"stroke_names"_s, QJsonArray::fromStringList(notes.strokeNames)},
            {u"words"_s, QJsonArray::fromStringList(notes.words)}};
}

Notes notesFromJson(const QJsonObject &json)
{
    Notes notes{.radical = json[u"radical"].toString(),
                .strokeCount = std::max(0, json[u"strokes"].toInt()),
                .strokeNames = json[u"stroke_names"].toVariant().toStringList(),
                .words = json[u"words"].toVariant().toStringList()};
    const QString name = json[u"structure"].toString();
    for (const hanzi::Structure structure : structures) {
        if (hanzi::structureName(structure) == name)
            notes.structure = structure;
    }
    return notes;
}

} // namespace ws::copybook
