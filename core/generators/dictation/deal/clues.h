// Ways of giving part of a word away. A letter here is what a reader sees as one, accents included.
#pragma once

#include "core/base/random.h"

#include <QSet>
#include <QStringList>

namespace ws::dictation {

/// How many of `term`'s letters give its first one away, an opening quote included. 0 if that
/// would be the whole answer.
int firstLetterLength(const QString &term);

/// The places in graphemesOf(term) to leave out: about a third of each word, and at least one
/// letter. An alphabetic word keeps its first letter.
QList<int> missingPlaces(const QString &term, Random &random);

/// What scrambled letters must not spell, in lower case.
struct Unwanted
{
    QSet<QString> words;
    QStringList evenInPart;
};

/// The letters of a word, or the words of a sentence, in another order; empty if there is none.
QString scrambled(const QString &term, const Unwanted &unwanted, Random &random);

} // namespace ws::dictation
