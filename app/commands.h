// The commands of the command line. Each takes the arguments that follow its name.
#pragma once

#include "core/base/literals.h"
#include "core/base/result.h"

#include <QCommandLineParser>

namespace ws::app {

Status listCommand(const QStringList &arguments);
Status describeCommand(const QStringList &arguments);
Status makeCommand(const QStringList &arguments);
Status markCommand(const QStringList &arguments);
Status reviewCommand(const QStringList &arguments);
Status mistakesCommand(const QStringList &arguments);
Status solveCommand(const QStringList &arguments);

/// Adds `--lang` to the parser's options, parses, and checks the number of other arguments.
Status parseArguments(QCommandLineParser &parser, const QStringList &arguments, int least,
                      int most);

/// Both write UTF-8, whatever the locale.
Status printOut(const QByteArray &text);
void printMessage(const QString &line);
void printWarnings(const QStringList &warnings);

} // namespace ws::app
