// The words that no puzzle may spell by chance.
#pragma once

#include "core/base/result.h"

#include <QStringList>

namespace ws::lists {

/// English and Russian words from three letters, and Chinese ones from one character, in lower
/// case. Phrases are left out.
const Result<QStringList> &rudeWords();

} // namespace ws::lists
