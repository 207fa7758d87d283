// The options that `make` and `review` share.
#pragma once

#include "core/store/recipe.h"

#include <QCommandLineParser>

namespace ws::app {

/// `--versions`, `--answers` and `--set`.
Status applySettings(const QCommandLineParser &parser, Recipe &recipe, QStringList &warnings);

/// A fresh one without `--seed`.
Result<Seed> seedOf(const QCommandLineParser &parser);

} // namespace ws::app
