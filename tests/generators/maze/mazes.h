// What the maze tests share.
#pragma once

#include "core/base/literals.h"
#include "core/generators/maze/maze.h"
#include "core/settings/values.h"
#include "tests/support/sheets.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace ws::test {

/// The ids that a setting offers.
inline QStringList mazeChoices(const QString &key)
{
    const Fields fields = maze::generator().fields();
    QStringList ids;
    for (const Choice &choice : std::get<ChoiceKind>(findField(fields, key)->kind).choices)
        ids.append(choice.id);
    return ids;
}

inline QJsonArray mazesOf(const ExercisePtr &exercise)
{
    return exercise->content().value(u"mazes").toArray();
}

/// For a failure's message.
inline QByteArray described(const QJsonObject &values)
{
    return QJsonDocument(values).toJson(QJsonDocument::Compact);
}

} // namespace ws::test
