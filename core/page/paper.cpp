#include "core/page/paper.h"

#include <array>
#include <cmath>

namespace ws {

std::span<const Paper> papers()
{
    static constexpr std::array<Paper, 10> all{{
        {u"A4", {210, 297}},
        {u"A5", {148, 210}},
        {u"A3", {297, 420}},
        {u"B5", {182, 257}},
        {u"B4", {257, 364}},
        {u"16K", {195, 270}},
        {u"16K_185x260", {185, 260}},
        {u"8K", {270, 390}},
        {u"8K_260x370", {260, 370}},
        {u"Letter", {215.9, 279.4}},
    }};
    return all;
}

bool samePaper(QSizeF a, QSizeF b)
{
    const QSizeF difference = upright(a) - upright(b);
    return std::abs(difference.width()) < 1 && std::abs(difference.height()) < 1;
}

} // namespace ws
