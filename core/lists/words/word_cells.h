// Reads the cells that stand side by side for one word, and may hold several.
#pragma once

#include "core/lists/tables/table.h"
#include "core/lists/words/entry.h"

namespace ws::lists {

struct WordCells
{
    QString term;
    QString meaning;
    QString phonetics;
};

/// `row` is where they are from. Units are left empty.
Entries readWordCells(WordCells cells, const Row &row, Forks &forks);

} // namespace ws::lists
