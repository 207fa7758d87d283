#include "core/writing/hanzi/basic_strokes.h"

#include <algorithm>
#include <array>

namespace ws::hanzi {

std::optional<BasicStroke> findBasicStroke(char32_t symbol)
{
    static constexpr std::array<BasicStroke, 20> strokes{{
        {U'㇐', u"横", U'一', 1},   {U'㇑', u"竖", U'十', 2},     {U'㇒', u"撇", U'人', 1},
        {U'㇏', u"捺", U'人', 2},   {U'㇔', u"点", U'六', 1},     {U'㇀', u"提", U'习', 3},
        {U'㇕', u"横折", U'口', 2}, {U'㇇', u"横撇", U'又', 1},   {U'㇖', u"横钩", U'买', 1},
        {U'㇚', u"竖钩", U'小', 1}, {U'㇗', u"竖折", U'山', 2},   {U'㇙', u"竖提", U'长', 3},
        {U'㇄', u"竖弯", U'四', 4}, {U'㇟', u"竖弯钩", U'儿', 2}, {U'㇆', u"横折钩", U'刀', 1},
        {U'㇂', u"斜钩", U'戈', 2}, {U'㇃', u"卧钩", U'心', 2},   {U'㇜', u"撇折", U'么', 2},
        {U'㇛', u"撇点", U'女', 1}, {U'㇁', u"弯钩", U'了', 2},
    }};
    const auto found = std::ranges::find(strokes, symbol, &BasicStroke::symbol);
    return found == strokes.end() ? std::nullopt : std::optional(*found);
}

} // namespace ws::hanzi
