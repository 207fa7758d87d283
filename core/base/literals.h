// Makes u"text"_s available throughout the project.
#pragma once

#include <QString>

namespace ws {
using namespace Qt::StringLiterals;
}
