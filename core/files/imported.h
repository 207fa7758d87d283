#pragma once

#include <QJsonObject>
#include <QStringList>

namespace ws {

/// The settings that a user's file stands for.
struct Imported
{
    QJsonObject values;
    QStringList warnings;
};

} // namespace ws
