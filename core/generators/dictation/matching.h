// Matching (连线): small groups of words, each facing its meanings in another order.
#pragma once

#include "core/generators/dictation/blocks.h"
#include "core/generators/dictation/questions.h"

namespace ws::dictation {

struct Matching
{
    /// For each question, the row at which its meaning stands: that of another question of
    /// its group.
    QList<int> meaningRows;
    Pages pages;
};

/// Needs two questions or more.
Result<Matching> layOutMatching(const Quiz &quiz, const Settings &settings, QSizeF area,
                                Random &random);

} // namespace ws::dictation
