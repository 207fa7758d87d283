#include "core/generators/arithmetic/deal/similar.h"

#include "core/generators/arithmetic/maths/expression.h"
#include "core/generators/arithmetic/maths/solving.h"
#include "core/generators/arithmetic/maths/traps.h"
#include "core/generators/arithmetic/part.h"

#include <map>
#include <numeric>

namespace ws::arithmetic {

namespace {

/// After the first, numbers of other lengths will do; after the second, nothing more is tried.
constexpr int choosyTries = 200;
constexpr int mostTries = 3000;

/// `fact`, asked as the model is: with the same blanks, or against a number as far from its value.
std::optional<Problem> askedLike(Problem fact, const Problem &model)
{
    if (fact.size() != model.size())
        return {};
    if (isComparison(model) && !isComparison(fact)) {
        const auto modelValue = evaluate(leftSide(model));
        const Number value = fact.back().number;
        if (!modelValue || !modelValue->isWhole() || !value.isWhole())
            return {};
        fact.back() = Number{value.top + model.back().number.top - modelValue->top};
        fact[fact.size() - 2] = relationBetween(value, fact.back().number);
        if (fact.back().number.top < 0)
            return {};
    }
    for (size_t index = 0; index < fact.size(); ++index)
        fact[index].blank = model[index].blank;
    return fact;
}

/// Zeros stay where they are, since they make most traps.
qint64 withOtherDigits(qint64 digits, Random &random)
{
    if (digits == 0)
        return 0;
    const qint64 last = digits % 10 == 0 ? 0 : random.between(digits < 10 ? 2 : 1, 9);
    return 10 * withOtherDigits(digits / 10, random) + (digits == 1 ? 1 : last);
}

Number varied(const Number &number, Random &random)
{
    if (number.isStacked()) {
        const auto bottom = random.between<qint64>(2, std::max<qint64>(9, number.bottom));
        const qint64 top =
            number.top / number.bottom * bottom + random.between<qint64>(1, bottom - 1);
        return std::gcd(top, bottom) == 1 ? Number{top, bottom, number.notation} : number;
    }
    if (number.notation == Notation::Percent)
        return number;
    QString text = numberText(number);
    const auto places = static_cast<int>(text.section(u'.', 1).size());
    return decimal(withOtherDigits(text.remove(u'.').toLongLong(), random), places);
}

/// The 10, 20, 100 or 1,000 within which a problem keeps.
qint64 ceilingOf(const Problem &problem)
{
    qint64 ceiling = 10;
    for (const Token &token : problem) {
        while (token.number.top / token.number.bottom > ceiling)
            ceiling = ceiling == 10 ? 20 : (ceiling == 20 ? 100 : ceiling * 10);
    }
    return ceiling;
}

std::optional<Problem> variedFact(const Problem &model, Random &random)
{
    if (kindOf(model) != Kind::Plain)
        return {};
    Tokens left(leftSide(model).begin(), leftSide(model).end());
    for (Token &token : left)
        token = token.isNumber() ? Token(varied(token.number, random)) : token;
    std::optional<Problem> fact;
    if (contains(model, Sign::Remainder)) {
        const qint64 dividend = left[0].number.top;
        const qint64 divisor = left[2].number.top;
        if (dividend > divisor && dividend % divisor != 0)
            fact = divisionWithRemainder(dividend, divisor);
    } else if (const auto value = evaluate(left); value && value->top >= 0) {
        const Number &old = model.back().number;
        if (isComparison(model)
            || (value->isWhole() == old.isWhole() && value->isStacked() == old.isStacked()))
            fact = equation(left, *value);
    }
    return fact && ceilingOf(*fact) == ceilingOf(model) ? fact : std::nullopt;
}

} // namespace

std::optional<Problem> similarProblem(const Problem &model, Form form, const Makers &makers,
                                      const QSet<QString> &taken, Random &random)
{
    const Traps traps = trapsOf(model);
    const auto search = [&](const std::function<std::optional<Problem>()> &nextFact) {
        std::optional<Problem> found;
        for (int tries = 0; tries < (found ? choosyTries : mostTries); ++tries) {
            const auto fact = nextFact();
            auto asked = fact ? askedLike(*fact, model) : fact;
            if (!asked || !hasSameOutline(*asked, model) || trapsOf(*asked) != traps)
                continue;
            const bool isClose = hasSameLengths(*asked, model);
            if ((found && !isClose) || taken.contains(practisedFact(*asked))
                || !isInForm(*asked, form) || !isSound(*asked))
                continue;
            if (isClose)
                return asked;
            found = asked;
        }
        return found;
    };

    std::map<size_t, Picker> pickers;
    const auto made = search([&]() -> std::optional<Problem> {
        if (makers.empty())
            return {};
        const size_t maker = random.below(makers.size());
        Picker &picker = pickers.try_emplace(maker, random.next()).first->second;
        if (picker.isExhausted())
            return {};
        auto fact = makers[maker](picker);
        picker.endWalk();
        return fact;
    });
    return made ? made : search([&] { return variedFact(model, random); });
}

} // namespace ws::arithmetic
