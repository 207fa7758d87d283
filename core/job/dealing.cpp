#include "core/job/dealing.h"

#include "core/base/literals.h"

#include <QJsonArray>

#include <algorithm>

namespace ws {

Dealing Dealing::renewed(Seed next) const
{
    Dealing fresh{next, {}, isReview};
    for (const auto &[key, section] : held.asKeyValueRange()) {
        if (isReview || std::ranges::any_of(section.dealt.questions, &Question::kept))
            fresh.held.insert(key, {section.dealt, false});
    }
    return fresh;
}

Dealing Dealing::after(Effect effect) const
{
    if (effect == Effect::Look)
        return *this;
    return effect == Effect::Amount ? renewed(seed) : Dealing{seed};
}

// A seed is written as text, since a JSON number cannot hold 64 bits.

QJsonObject dealingToJson(const Dealing &dealing)
{
    QJsonArray sections;
    for (const auto &[key, held] : dealing.held.asKeyValueRange()) {
        QJsonObject json = dealtToJson(held.dealt);
        json.insert(u"version", key.version + 1);
        json.insert(u"day", key.day + 1);
        json.insert(u"repeat", key.repeat + 1);
        if (!key.pupil.isEmpty())
            json.insert(u"pupil", key.pupil);
        if (!held.whole)
            json.insert(u"only_kept", true);
        if (held.seed)
            json.insert(u"seed", QString::number(*held.seed));
        sections.append(json);
    }
    QJsonObject json{{u"seed"_s, QString::number(dealing.seed)}, {u"sections"_s, sections}};
    if (dealing.isReview)
        json.insert(u"review", true);
    return json;
}

Dealing dealingFromJson(const QJsonObject &json)
{
    Dealing dealing{json[u"seed"].toString().toULongLong(), {}, json[u"review"].toBool()};
    for (const QJsonArray sections = json[u"sections"].toArray(); const QJsonValue one : sections) {
        const auto index = [&](QStringView key) { return std::max(1, one[key].toInt()) - 1; };
        Held held{dealtFromJson(one.toObject()), !one[u"only_kept"].toBool()};
        if (one[u"seed"].isString())
            held.seed = one[u"seed"].toString().toULongLong();
        dealing.held.insert(
            {index(u"version"), index(u"day"), index(u"repeat"), one[u"pupil"].toString()}, held);
    }
    return dealing;
}

} // namespace ws
