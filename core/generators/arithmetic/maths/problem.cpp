#include "core/generators/arithmetic/maths/problem.h"

#include "core/base/literals.h"

#include <algorithm>

namespace ws::arithmetic {
namespace {

QString joinedText(TokenSpan tokens, bool showAnswers)
{
    QString text;
    for (const Token &token : tokens) {
        if (!text.isEmpty() && !text.endsWith(u'(') && token.sign != Sign::Close)
            text += u' ';
        text += token.blank && !showAnswers ? u"?"_s : tokenText(token);
    }
    return text;
}

} // namespace

Token blanked(Token token)
{
    token.blank = true;
    return token;
}

Problem equation(Tokens expression, const Number &result)
{
    expression.emplace_back(Sign::Equals);
    expression.push_back(blanked(result));
    return expression;
}

Problem divisionWithRemainder(qint64 dividend, qint64 divisor)
{
    Problem problem =
        equation({Number{dividend}, Sign::Divide, Number{divisor}}, {dividend / divisor});
    problem.emplace_back(Sign::Remainder);
    problem.push_back(blanked(Number{dividend % divisor}));
    return problem;
}

Token relationBetween(const Number &left, const Number &right)
{
    const auto order = compare(left, right);
    if (std::is_eq(order))
        return blanked(Sign::Equals);
    return blanked(std::is_lt(order) ? Sign::Less : Sign::Greater);
}

TokenSpan leftSide(const Problem &problem)
{
    return {problem.begin(), std::ranges::find_if(problem, isRelation, &Token::sign)};
}

TokenSpan rightSide(const Problem &problem)
{
    return TokenSpan(problem).subspan(leftSide(problem).size() + 1);
}

bool contains(TokenSpan tokens, Sign sign)
{
    return std::ranges::find(tokens, sign, &Token::sign) != tokens.end();
}

QString tokenText(const Token &token)
{
    switch (token.sign) {
    case Sign::None:
        return numberText(token.number);
    case Sign::Plus:
        return u"+"_s;
    case Sign::Minus:
        return u"−"_s;
    case Sign::Times:
        return u"×"_s;
    case Sign::Divide:
        return u"÷"_s;
    case Sign::Open:
        return u"("_s;
    case Sign::Close:
        return u")"_s;
    case Sign::Equals:
        return u"="_s;
    case Sign::Less:
        return u"<"_s;
    case Sign::Greater:
        return u">"_s;
    case Sign::Remainder:
        return u"……"_s;
    case Sign::UnitName:
        break;
    }
    return unitName(token.unit);
}

QString questionText(TokenSpan tokens)
{
    return joinedText(tokens, false);
}

QStringList answerTexts(const Problem &problem)
{
    QStringList answers;
    for (const Token &token : problem) {
        if (token.blank)
            answers.append(tokenText(token));
    }
    return answers;
}

QString factText(const Problem &problem)
{
    return joinedText(problem, true);
}

} // namespace ws::arithmetic
