// Taking off what Markdown, LaTeX, web pages, spreadsheets and input methods put around sums.
#pragma once

#include <QString>

namespace ws::arithmetic {

struct PlainLine
{
    QString text; ///< With a tab between cells, and in place of each comma that parts things.
    bool guessed = false; ///< A comma may either group thousands or part two numbers.
};

/// Whether the text shows that its commas part cells, as in a CSV file.
bool hasCommaCells(const QString &text);

PlainLine plainLine(const QString &line, bool commaCells);

} // namespace ws::arithmetic
