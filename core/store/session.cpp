#include "core/store/session.h"

#include "core/base/files.h"
#include "core/base/literals.h"
#include "core/store/document.h"
#include "core/tr.h"

#include <QDateTime>
#include <QFile>

namespace ws {

namespace {

QString sessionFile()
{
    return userFolder() + u"/session.json"_s;
}

} // namespace

Result<Session> readSession()
{
    if (!QFile::exists(sessionFile()))
        return Session();
    const auto json = readDocument(sessionFile(), DocumentKind::Session);
    if (!json) {
        const QString aside =
            sessionFile() + QDateTime::currentDateTime().toString(u".yyyyMMdd-HHmmss"_s);
        if (!QFile::rename(sessionFile(), aside))
            return json.error();
        return failure(Tr::tr("%1 It is kept as %2.").arg(json.error().message, aside));
    }

    Session session{languageFromCode(json->value(u"language").toString()),
                    QByteArray::fromBase64(json->value(u"geometry").toString().toLatin1()),
                    json->value(u"tab").toString(),
                    {},
                    json->value(u"printer").toString(),
                    json->value(u"keep_history").toBool(true)};
    const QJsonObject tabs = json->value(u"tabs").toObject();
    for (const QString &id : tabs.keys())
        session.tabs.insert(id, {tabs[id][u"preset"].toString(), tabs[id][u"settings"].toObject()});
    return session;
}

Status writeSession(const Session &session)
{
    QJsonObject tabs;
    for (const auto &[id, tab] : session.tabs.asKeyValueRange())
        tabs.insert(id, QJsonObject{{u"preset"_s, tab.preset}, {u"settings"_s, tab.values}});
    return writeDocument(
        sessionFile(), DocumentKind::Session,
        {{u"language"_s, session.language ? languageCode(*session.language) : QString()},
         {u"geometry"_s, QString::fromLatin1(session.geometry.toBase64())},
         {u"tab"_s, session.tab},
         {u"tabs"_s, tabs},
         {u"printer"_s, session.printer},
         {u"keep_history"_s, session.keepHistory}});
}

} // namespace ws
