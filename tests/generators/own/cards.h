// Cards as the settings hold them.
#pragma once

#include "core/base/literals.h"

#include <QJsonArray>
#include <QJsonObject>

namespace ws::test {

inline QJsonObject card(const char *kind, const QString &text, const QString &answer,
                        QJsonObject more = {})
{
    more.insert(u"kind", QString::fromLatin1(kind));
    more.insert(u"text", text);
    more.insert(u"answer", answer);
    return more;
}

inline QJsonObject withCards(const QJsonArray &cards)
{
    return {{u"questions"_s, cards}};
}

} // namespace ws::test
