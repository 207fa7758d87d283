#include "core/generators/arithmetic/maths/shaped.h"

#include "core/generators/arithmetic/maths/checks.h"

#include <array>

namespace ws::arithmetic {

Tokens shaped(QStringView shape, const std::vector<Number> &numbers, const Number &x)
{
    using enum Sign;
    constexpr QStringView characters = u"+−×÷():=";
    constexpr std::array signs{Plus, Minus, Times, Divide, Open, Close, Ratio, Equals};
    Tokens tokens;
    for (const QChar c : shape) {
        if (c == u'x')
            tokens.push_back(letterX(x));
        else if (c == u'·')
            tokens.push_back(spelled(Times, Spelling::Unwritten));
        else if (c.isLetter())
            tokens.emplace_back(numbers.at(c.unicode() - u'a'));
        else
            tokens.emplace_back(signs.at(characters.indexOf(c)));
    }
    return tokens;
}

std::optional<Problem> calculation(const Tokens &expression)
{
    const Result<Number> value = pupilsValue(expression);
    return value ? std::optional(equation(expression, *value)) : std::nullopt;
}

} // namespace ws::arithmetic
