// What the maze tests share.
#pragma once

#include "core/base/literals.h"
#include "core/generators/composition.h"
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

/// Without questions if these settings are refused.
inline Section mazeSection(const QJsonObject &values, const Request &request)
{
    const QJsonObject checked = *checkedValues(maze::generator().fields(), values);
    const auto dealt = maze::generator().deal(checked, request);
    return {&maze::generator(), checked, dealt ? *dealt : Dealt()};
}

inline Result<CompositionPtr> composed(const Section &section, const PageRules &rules)
{
    return Composition::make({section}, rules);
}

/// The first maze of a page, with its way from the grid's coordinates to the page's.
inline GroupItem firstMazeOn(const Drawing &page)
{
    const auto &block = std::get<GroupItem>(page.items().front().shape);
    GroupItem maze = std::get<GroupItem>(block.drawing->items().front().shape);
    maze.transform *= block.transform;
    return maze;
}

/// For a failure's message.
inline QByteArray described(const QJsonObject &values)
{
    return QJsonDocument(values).toJson(QJsonDocument::Compact);
}

} // namespace ws::test
