// Which questions of a job are fixed, and which come from a seed.
#pragma once

#include "core/base/random.h"
#include "core/generators/question.h"
#include "core/settings/field.h"

#include <QMap>

#include <optional>

namespace ws {

/// One of the sections that an entry of a job gives.
struct DealKey
{
    int version = 0;
    int day = 0;
    int repeat = 0;
    QString pupil; ///< Only where the questions hold the pupil's name.

    bool operator==(const DealKey &) const = default;
    bool operator<(const DealKey &other) const
    {
        return std::tie(version, day, repeat, pupil)
               < std::tie(other.version, other.day, other.repeat, other.pupil);
    }
};

/// A section's questions, held against being dealt from the seed.
struct Held
{
    Dealt dealt;
    bool whole = true;        ///< Otherwise it is dealt again, around its kept questions.
    std::optional<Seed> seed; ///< For that dealing, in place of the one that the entry's gives.

    bool operator==(const Held &) const = default;
};

using Holding = QMap<DealKey, Held>;

/// All that decides an entry's questions beside its settings.
struct Dealing
{
    Seed seed = 0;
    Holding held;
    /// Only those with held questions get the section. The kept ones are mistakes, and New gives
    /// others like them.
    bool isReview = false;

    /// New questions throughout, but for the kept ones.
    Dealing renewed(Seed next) const;

    /// As it must be once the settings have changed with this effect.
    Dealing after(Effect effect) const;

    bool operator==(const Dealing &) const = default;
};

/// One for each entry of a job.
using Dealings = QList<Dealing>;

QJsonObject dealingToJson(const Dealing &dealing);
Dealing dealingFromJson(const QJsonObject &json);

} // namespace ws
