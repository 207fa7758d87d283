#include "core/base/random.h"

#include <QRandomGenerator>

namespace ws {

Seed freshSeed()
{
    return QRandomGenerator::system()->generate64();
}

} // namespace ws
