#pragma once

#include "core/base/result.h"

namespace ws::hanzi {

/// The 3,500 common characters of 通用规范汉字表, most frequent first. Each is one QChar.
Result<QString> commonCharacters();

} // namespace ws::hanzi
