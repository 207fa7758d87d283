// What a generator does with a puzzle that is one question, made from a word list.
#pragma once

#include "core/generators/generator.h"
#include "core/lists/words/entry.h"

#include <string>

namespace ws::wordgrid {

/// `task`, with the unit if all the words share one.
QString titleOf(const lists::Entries &words, const QString &task);

/// The puzzles under one heading. Only a review has several.
Result<Setting> setEach(const Questions &questions,
                        const std::function<Result<Setting>(const Question &)> &setOne);

/// The form of Edit, and what was entered in it.
QuestionForm formWith(const lists::Entries &words);
lists::Entries wordsIn(const QJsonObject &form);

/// Refuses an edit: she has named each word, so none may be dropped or altered.
Error wordsAltered(const QStringList &warnings);

/// A word as a member of the `words` in a sheet's JSON. `step` leads to its next letter.
QJsonObject wordContent(const lists::Entry &entry, const std::u32string &letters, QPoint start,
                        QPoint step);

} // namespace ws::wordgrid
