// The choices of a question, and which of them an answer means.
#pragma once

#include "core/base/random.h"
#include "core/generators/own/settings.h"

namespace ws::own {

constexpr int mostChoices = 26;

/// One from each line, or several from a line that letters or parts them. Without their letters.
QStringList choicesIn(const QString &typed);

struct Picked
{
    QList<int> places;       ///< Empty if the answer means no choice.
    bool isDoubtful = false; ///< It can also be read as another.
};

Picked pickedBy(const QString &answer, const QStringList &choices);

QString lettersOf(const QList<int> &places);

/// The card with its choices in another order and its answer to match; unchanged where that could
/// make the key wrong.
Card withShuffledChoices(Card card, Random &random);

} // namespace ws::own
