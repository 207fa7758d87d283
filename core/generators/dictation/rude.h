#pragma once

#include "core/base/result.h"

#include <QStringList>

namespace ws::dictation {

/// The English words of three letters or more that no scramble may spell, in lower case.
const Result<QStringList> &rudeWords();

} // namespace ws::dictation
