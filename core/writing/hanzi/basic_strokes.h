// The strokes that children learn by name. Unicode has a symbol for each, such as ㇕ for 横折.
#pragma once

#include <QStringView>

#include <optional>

namespace ws::hanzi {

struct BasicStroke
{
    char32_t symbol;
    QStringView name;
    char32_t source; ///< The character that lends its shape.
    int number;      ///< Which of that character's strokes it is, from 1.
};

std::optional<BasicStroke> findBasicStroke(char32_t symbol);

} // namespace ws::hanzi
