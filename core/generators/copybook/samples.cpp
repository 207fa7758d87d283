#include "core/generators/copybook/samples.h"

#include "core/base/files.h"
#include "core/base/literals.h"
#include "core/files/localised.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace ws::copybook {

QList<Sample> samples()
{
    // builtInPresets() needs the fields that these samples are part of. It also reports a missing
    // or damaged file, so this need not.
    static const QJsonArray presets = [] {
        const auto bytes = readDataFile(u"presets/copybook.json"_s);
        return bytes ? QJsonDocument::fromJson(*bytes).array() : QJsonArray();
    }();

    QList<Sample> all;
    for (const auto &element : presets) {
        const QJsonValue preset = element;
        const QString text = preset[u"settings"][u"text"].toString();
        if (!text.isEmpty() && std::ranges::find(all, text, &Sample::text) == all.end())
            all.append({localised(preset[u"name"]).toString(), text});
    }
    return all;
}

} // namespace ws::copybook
