// Sets questions as blocks: text, picture, choices, and room for the answer, one below another.
#pragma once

#include "core/generators/own/dealing.h"

namespace ws::own {

Setting typeset(const QList<Posed> &posed, const Questions &questions, const Settings &settings,
                const Room &room);

} // namespace ws::own
