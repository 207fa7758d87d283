// Where `make` sends a job: -o, --printer or --each-pupil.
#pragma once

#include "core/store/worksheet.h"

#include <QCommandLineParser>

namespace ws::app {

/// Refuses what is no destination, and one that would overwrite the user's own input.
Result<Purpose> purposeOf(const QCommandLineParser &parser);

/// Gives the warnings.
Result<QStringList> deliver(const Job &job, const Recipe &recipe, const QCommandLineParser &parser);

} // namespace ws::app
