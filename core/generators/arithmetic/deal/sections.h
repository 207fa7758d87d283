// From settings to the problems of each section. Nothing here knows of pages.
#pragma once

#include "core/generators/arithmetic/settings.h"
#include "core/generators/generator.h"

namespace ws::arithmetic {

struct Section
{
    QString name;    ///< What it practises.
    QString heading; ///< As printed; may be empty.
    Form form = Form::Line;
    bool check = false;
    int columns = 0; ///< 0 for as many as fit.
    std::vector<Problem> problems;
};

struct Sheet
{
    std::vector<Section> sections;
    QStringList warnings;
};

Result<Sheet> makeSheet(const Settings &settings, Seed seed, const std::stop_token &stop = {});

/// `message`, saying which section it is about if there are several.
QString aboutSection(const QString &message, qsizetype index, qsizetype sectionCount);

} // namespace ws::arithmetic
