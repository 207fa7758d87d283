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

QString shortenedSample(const Settings &settings)
{
    const QList<Sample> all = samples();
    const bool isBuiltIn = settings.text == Settings().text
                           || std::ranges::find(all, settings.text, &Sample::text) != all.end();
    if (!isBuiltIn || isProse(settings.mode))
        return settings.text;
    const int rows = isLettering(settings.mode) ? 5 : 3;
    return settings.text.simplified()
        .split(u' ')
        .mid(0, isQuiz(settings.mode) ? 8 : rows)
        .join(u' ');
}

} // namespace ws::copybook
