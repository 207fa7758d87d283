// What a program's start and its console need done differently on each system.
#pragma once

#include <QStringList>

#include <cstdio>

namespace ws::app {

/// Readies the process, and returns the arguments after the program's name.
QStringList startProcess(int argc, char **argv);

bool hasDisplay();

/// As it is to a file or a pipe, and legibly to a console. On failure errno has the cause.
bool writeUtf8(FILE *stream, const QByteArray &text);

/// Whether standard error leads anywhere. It does not after a double-click on Windows.
bool hasErrorStream();

} // namespace ws::app
