// Questions as plain data, and what can be done to a list of them without knowing their kind.
#pragma once

#include "core/generators/usage.h"

#include <QJsonObject>
#include <QSet>
#include <QStringList>

namespace ws {

/// One thing that a teacher would point at. It is small, since a job keeps thousands.
struct Question
{
    QString text; ///< As it is asked, without a number.
    QStringList answers;
    /// All that its generator needs to draw it. Saved files hold this, so a generator must go on
    /// reading every form that it has ever written.
    QJsonValue data;
    /// What it is about, if `text` does not tell: 3 + 4 = ? and 3 + ? = 7 share a fact.
    QString fact;
    int part = 0; ///< For a generator whose settings have several parts. Parts come in order.

    bool kept = false; ///< New leaves it alone.
    QString replaces;  ///< The fact that the teacher edited it from.

    /// Two questions with one topic repeat each other.
    const QString &topic() const { return fact.isEmpty() ? text : fact; }

    bool operator==(const Question &) const = default;
};

using Questions = QList<Question>;

/// The questions of one section, in printed order.
struct Dealt
{
    Questions questions;
    QStringList warnings; ///< What was dropped, altered or repeated in dealing.
    /// It never had questions, as staff paper has none. Otherwise a section without any is left
    /// out.
    bool isPaper = false;

    bool operator==(const Dealt &) const = default;
};

QSet<QString> topicsOf(const Questions &questions);

/// The `count` of them that `used` makes most due, by their parts.
Questions dueQuestions(const Questions &questions, int count, const Usage &used);

/// `fresh`, with the kept questions of `old` in the places that they had. Nothing comes twice
/// because of it.
Questions withKept(Questions fresh, const Questions &old);

QJsonObject questionToJson(const Question &question);
Question questionFromJson(const QJsonObject &json);
QJsonObject dealtToJson(const Dealt &dealt);
Dealt dealtFromJson(const QJsonObject &json);

} // namespace ws
