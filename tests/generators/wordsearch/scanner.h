// Checks a word search from its JSON alone, by reading every line of the grid.
#pragma once

#include <QJsonObject>
#include <QStringList>

namespace ws::test {

/// The first fault, or empty: a word that is not where it is said to be, that has no occurrence
/// of its own or has two, or a rude word outside the listed ones.
QString wordSearchFault(const QJsonObject &content);

} // namespace ws::test
