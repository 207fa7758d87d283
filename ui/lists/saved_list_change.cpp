#include "ui/lists/saved_list_change.h"

#include "ui/lists/list_kind.h"

#include <QHash>

namespace ws::ui::lists {

bool haveSameTexts(const QJsonArray &a, const QJsonArray &b, const QStringList &keys)
{
    bool isSame = a.size() == b.size();
    for (qsizetype i = 0; isSame && i < a.size(); ++i) {
        for (const QString &key : keys)
            isSame = isSame && a[i][key].toString() == b[i][key].toString();
    }
    return isSame;
}

QJsonArray SavedListChange::updated(const QJsonArray &copy) const
{
    const auto placeOf = [&](const QJsonObject &record) {
        return std::pair(record[groupKey].toString(), record[keys.front()].toString());
    };
    QHash<std::pair<QString, QString>, bool> ticks;
    QHash<QString, bool> groupTicks;
    for (const auto &element : copy) {
        const QJsonObject record = element.toObject();
        ticks.insert(placeOf(record), isIncluded(record));
        groupTicks[placeOf(record).first] |= isIncluded(record);
    }
    QJsonArray records;
    for (const auto &element : now) {
        QJsonObject record = element.toObject();
        record[u"included"] =
            ticks.value(placeOf(record), groupTicks.value(placeOf(record).first, true));
        records.append(record);
    }
    return records;
}

} // namespace ws::ui::lists
