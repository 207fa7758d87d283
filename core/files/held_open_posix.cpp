#include "core/files/held_open.h"

namespace ws {

bool isHeldOpen(const QString & /*path*/)
{
    return false;
}

} // namespace ws
