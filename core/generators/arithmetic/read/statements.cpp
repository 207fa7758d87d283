#include "core/generators/arithmetic/read/statements.h"

#include "core/generators/arithmetic/maths/unit.h"

#include <array>

namespace ws::arithmetic {
namespace {

QString plainNumberSource()
{
    return uR"((?:\d+[又'’′_])?\d++(?:[/⁄]\d++|\.\d++)?+%?+)"_s;
}

QString partSource()
{
    return u"(?:BLANK|%1)"_s.arg(plainNumberSource());
}

QString sumSource()
{
    const QString value = uR"((?:[(\[] ?){0,5}+%1(?: ?[)\]])*+)"_s.arg(plainNumberSource());
    return u"%1(?: ?OPERATOR ?%1)*+"_s.arg(value);
}

QString equationSource()
{
    const QString term =
        uR"((?:(?:%1)?+[(\[] ?){0,5}+(?:%1χ?+|χ)(?: ?[)\]]χ?+)*+)"_s.arg(plainNumberSource());
    return u"%1 ?= ?%1"_s.arg(u"%1(?: ?(?:OPERATOR|[:∶]) ?%1)*+"_s.arg(term));
}

QString ratioSource()
{
    return uR"(%1 ?[:∶] ?%1(?: ?=(?: ?%1(?! ?[:∶] ?%1 ?=)(?: ?[:∶] ?%1)?+)?+)?+(?! ?(?:OPERATOR|:)))"_s
        .arg(partSource());
}

QString approximationSource()
{
    return uR"(%1 ?≈(?: ?%2(?! ?(?:OPERATOR|≈)))?+(?: ?\((?!\d+\) ?\d)[^()\t]{1,40}\))?)"_s.arg(
        sumSource(), partSource());
}

QString amountsSource()
{
    const QString one = u"(?:%1 ?%2)"_s.arg(partSource(), unitPattern());
    // After the relation, an amount that starts the next problem must be left for that.
    return uR"(%1(?: ?[-+−]? ?%1)*+ ?[=<>○〇◯] ?%1(?:[-+−]?%1| [-+−] %1| %1(?! ?[=<>○\d]))*)"
           uR"(|%2 ?= ?BLANK ?[%])"_s.arg(one, plainNumberSource());
}

} // namespace

bool mayHoldStatement(const QString &line)
{
    static const QRegularExpression mark(u"[χ≈○〇◯:∶]|"_s + unitPattern());
    return line.contains(mark);
}

QString statementAt(const QString &line, qsizetype at)
{
    static const QRegularExpression equation = sumPattern(equationSource());
    static const std::array others{sumPattern(ratioSource()), sumPattern(approximationSource()),
                                   sumPattern(amountsSource()),
                                   sumPattern(u"%1(?: ?[○〇◯] ?%1)++ ?= ?%1"_s.arg(sumSource()))};
    if (const QString text = matchAt(equation, line, at); text.contains(u'χ'))
        return text;
    for (const QRegularExpression &pattern : others) {
        if (const QString text = matchAt(pattern, line, at); !text.isEmpty())
            return text;
    }
    return {};
}

} // namespace ws::arithmetic
