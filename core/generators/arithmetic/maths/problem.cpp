#include "core/generators/arithmetic/maths/problem.h"

#include "core/base/literals.h"

#include <algorithm>

namespace ws::arithmetic {
namespace {

QString joinedText(TokenSpan tokens, bool showAnswers)
{
    QString text;
    bool clings = true;
    for (size_t i = 0; i < tokens.size(); ++i) {
        const Token &token = tokens[i];
        const bool unwritten = token.spelling == Spelling::Unwritten;
        if (!clings && !unwritten && token.sign != Sign::Close)
            text += u' ';
        clings = unwritten || token.sign == Sign::Open;
        if (token.blank && !token.isLetter() && !showAnswers)
            text += u'?';
        // On one line 2/3x could be read as 2 over 3x.
        else if (token.isStacked() && i + 1 < tokens.size()
                 && tokens[i + 1].spelling == Spelling::Unwritten)
            text += u'(' + tokenText(token) + u')';
        else
            text += tokenText(token);
    }
    return text;
}

QString spelledNumber(const Token &token)
{
    if (token.isLetter())
        return u"x"_s;
    if (token.spelling == Spelling::Recurring)
        return recurringOf(token.number)->text();
    if (token.spelling == Spelling::Borrowed) {
        const auto [whole, top] = writtenFraction(token);
        return (whole ? u"%1_"_s.arg(*whole) : QString())
               + numberText(fraction(top, token.number.bottom));
    }
    const QString text = numberText(token.number);
    if (token.places == 0)
        return text;
    return text.section(u'.', 0, 0) + u'.'
           + text.section(u'.', 1).leftJustified(token.places, u'0');
}

} // namespace

Token blanked(Token token)
{
    token.blank = true;
    return token;
}

Token spelled(Token token, Spelling spelling)
{
    token.spelling = spelling;
    return token;
}

Token letterX(const Number &solution)
{
    return spelled(blanked(solution), Spelling::Letter);
}

Tokens operator+(Tokens first, TokenSpan second)
{
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Tokens tokensOf(TokenSpan tokens)
{
    return {tokens.begin(), tokens.end()};
}

Kind kindOf(const Problem &problem)
{
    if (hasLetter(problem))
        return Kind::Equation;
    if (contains(problem, Sign::UnitName))
        return Kind::Amounts;
    if (contains(problem, Sign::Ratio))
        return Kind::Ratio;
    if (const Token &relation = problem[leftSide(problem).size()]; relation.sign == Sign::About)
        return relation.number.top == 0 ? Kind::Estimate : Kind::Rounding;
    if (std::ranges::any_of(problem, [](const Token &t) { return t.blank && isOperator(t.sign); }))
        return Kind::MissingSigns;
    return problem.back().spelling == Spelling::Recurring ? Kind::Recurring : Kind::Plain;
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

bool hasLetter(TokenSpan tokens)
{
    return std::ranges::any_of(tokens, &Token::isLetter);
}

bool hasFraction(TokenSpan tokens)
{
    return std::ranges::any_of(tokens, &Token::isStacked);
}

WrittenFraction writtenFraction(const Token &token)
{
    const auto [top, bottom, notation] = token.number;
    const qint64 whole = top / bottom - (token.spelling == Spelling::Borrowed ? 1 : 0);
    if (notation != Notation::Mixed || top <= bottom || whole == 0)
        return {std::nullopt, top};
    return {whole, top - whole * bottom};
}

QString tokenText(const Token &token)
{
    switch (token.sign) {
    case Sign::None:
        return spelledNumber(token);
    case Sign::Plus:
        return u"+"_s;
    case Sign::Minus:
        return u"−"_s;
    case Sign::Times:
        return token.spelling == Spelling::Unwritten ? QString() : u"×"_s;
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
    case Sign::Ratio:
        return u":"_s;
    case Sign::About:
        return u"≈"_s;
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
        if (token.isLetter())
            return {numberText(token.number)};
        if (token.blank)
            answers.append(tokenText(token));
    }
    return answers;
}

QString factText(TokenSpan tokens)
{
    return joinedText(tokens, true);
}

} // namespace ws::arithmetic
