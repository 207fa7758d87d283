#include "core/files/localised.h"

#include "core/base/language.h"

#include <QJsonArray>
#include <QJsonObject>

namespace ws {

QJsonValue localised(const QJsonValue &json)
{
    if (json.isArray()) {
        QJsonArray result;
        for (const QJsonArray array = json.toArray(); const auto &element : array)
            result.append(localised(element));
        return result;
    }
    if (!json.isObject())
        return json;
    QJsonObject object = json.toObject();
    if (object.size() == 2 && object.contains(u"en") && object.contains(u"zh_CN"))
        return object.value(languageCode(currentLanguage()));
    for (auto member : object)
        member = localised(member);
    return object;
}

} // namespace ws
