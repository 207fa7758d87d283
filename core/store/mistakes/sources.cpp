#include "core/store/mistakes/sources.h"

#include "core/base/files.h"
#include "core/base/literals.h"
#include "core/files/document.h"
#include "core/job/job_settings.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>

namespace ws {

namespace {

QString sourcesFolder()
{
    return mistakesFolder() + u"/settings"_s;
}

QString sourceFile(const QString &id)
{
    return sourcesFolder() + u'/' + safeFileName(id) + u".json"_s;
}

QJsonObject sourceToJson(const Section &section)
{
    const QJsonObject values = merged(section.values, {{u"instruction"_s, section.instruction}});
    return presetToJson({section.generator, {}, {}, {}, values});
}

} // namespace

QString mistakesFolder()
{
    return userFolder() + u"/mistakes"_s;
}

QString sourceIdOf(const Section &section)
{
    const QByteArray bytes = QJsonDocument(sourceToJson(section)).toJson(QJsonDocument::Compact);
    return QString::fromLatin1(
        QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).left(8).toHex());
}

Status keepSource(const Section &section)
{
    const QString path = sourceFile(sourceIdOf(section));
    return QFile::exists(path)
               ? Status()
               : writeDocument(path, DocumentKind::MarkedSettings, sourceToJson(section));
}

Result<Preset> readSource(const QString &id)
{
    const auto json = readDocument(sourceFile(id), DocumentKind::MarkedSettings);
    if (!json)
        return json.error();
    auto preset = presetFromJson(*json);
    if (!preset)
        return unusableDocument(sourceFile(id), preset.error());
    preset->values = valuesFor(entryFields(*preset->generator), preset->values);
    return preset;
}

void removeSourcesBut(const QSet<QString> &needed)
{
    for (const QFileInfo &file : QDir(sourcesFolder()).entryInfoList({u"*.json"_s}, QDir::Files)) {
        if (!needed.contains(file.completeBaseName()))
            QFile::remove(file.filePath());
    }
}

} // namespace ws
