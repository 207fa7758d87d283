// Judges equations, ratios, approximations and lines of working by their text.
#include "core/base/literals.h"
#include "tests/generators/arithmetic/oracle.h"

#include <QRegularExpression>

#include <array>
#include <cmath>
#include <numeric>

namespace ws::test::sums {
namespace {

/// Values of x that solve no equation of the tests.
constexpr std::array<Ratio, 3> strangers{{{101, 7}, {37, 11}, {503, 13}}};

double realOf(Ratio value)
{
    return static_cast<double>(value.top) / static_cast<double>(value.bottom);
}

Ratio sideOf(const QString &equation, int side, Ratio x)
{
    return valueOf(equation.section(u" = "_s, side, side), x);
}

bool holdsFor(const QString &equation, Ratio x)
{
    return sideOf(equation, 0, x).bottom != 0 && sideOf(equation, 0, x) == sideOf(equation, 1, x);
}

/// By tidying, by turning round, by adding to or multiplying both sides alike, or crosswise.
bool follows(const QString &line, const QString &before)
{
    static const QRegularExpression separator(u" [:=] "_s);
    const QStringList terms = before.split(separator);
    std::array<bool, 4> ways{true, true, true, terms.size() == 4};
    for (const Ratio x : strangers) {
        const Ratio left = sideOf(line, 0, x);
        const Ratio right = sideOf(line, 1, x);
        const Ratio oldLeft = sideOf(before, 0, x);
        const Ratio oldRight = sideOf(before, 1, x);
        ways[0] = ways[0] && left == oldRight && right == oldLeft;
        ways[1] = ways[1] && apply(left, u'−', oldLeft) == apply(right, u'−', oldRight);
        ways[2] = ways[2] && apply(left, u'×', oldRight) == apply(right, u'×', oldLeft);
        if (ways[3]) {
            const Ratio outer = apply(valueOf(terms[0], x), u'×', valueOf(terms[3], x));
            const Ratio inner = apply(valueOf(terms[1], x), u'×', valueOf(terms[2], x));
            ways[3] = (left == outer && right == inner) || (left == inner && right == outer);
        }
    }
    return std::ranges::count(ways, true) > 0;
}

QString faultOfEquation(const Printed &question)
{
    const Ratio x = valueOf(question.answers.first());
    QString before = question.text;
    for (const QString &line : QStringList{question.text} + question.working) {
        if (!holdsFor(line, x) || sideOf(line, 0, x).top < 0)
            return u"false: %1 in %2"_s.arg(line, question.text);
        if (std::ranges::any_of(strangers, [&](Ratio other) { return holdsFor(line, other); }))
            return u"two answers: "_s + line;
        if (!follows(line, std::exchange(before, line)))
            return u"does not follow: %1 in %2"_s.arg(line, question.text);
    }
    if (!question.working.isEmpty() && before != u"x = "_s + question.answers.first())
        return u"unfinished: "_s + question.text;
    return {};
}

QString faultOfRounding(const Printed &question, const QString &given)
{
    static const QRegularExpression number(uR"(\d+)"_s);
    const qint64 named = number.match(question.note).captured().toLongLong();
    const qint64 places = question.note.contains(u"decimal") ? named : 0;
    const Ratio step = places > 0 ? Ratio{1, std::llround(std::pow(10, places))}
                                  : Ratio{std::max<qint64>(named, 1)};
    const QString &answer = question.answers.first();
    const Ratio off = apply(apply(valueOf(answer), u'−', valueOf(given)), u'÷', step);
    const bool isNearest = 2 * off.top <= off.bottom && 2 * off.top > -off.bottom;
    if (!isNearest || apply(valueOf(answer), u'÷', step).bottom != 1
        || answer.section(u'.', 1).size() != places)
        return u"badly rounded: "_s + question.filled();
    return {};
}

QString faultOfEstimate(const Printed &question, const QString &given)
{
    if (question.working.isEmpty())
        return std::abs(realOf(valueOf(question.answers.first())) / realOf(valueOf(given)) - 1)
                       < 0.25
                   ? QString()
                   : u"far off: "_s + question.filled();
    const QStringList exact = given.split(u' ');
    const QStringList near = question.working.first().split(u' ');
    for (qsizetype i = 0; i < exact.size(); ++i) {
        if (near.value(i) == exact[i])
            continue;
        const double number = realOf(valueOf(exact[i]));
        const double gap = std::abs(realOf(valueOf(near.value(i))) - number);
        const double firstPlace = std::pow(10, std::floor(std::log10(number)));
        if (!(gap <= std::min(number / 10, firstPlace / 2)))
            return u"far off: "_s + question.filled();
    }
    return {};
}

QString faultOfStatement(const Printed &question)
{
    const QString statement = question.filled();
    if (question.text.contains(u'≈')) {
        const QString given = question.text.section(u" ≈"_s, 0, 0);
        return question.note.isEmpty() ? faultOfEstimate(question, given)
                                       : faultOfRounding(question, given);
    }
    if (question.text.endsWith(u"? : ?")) {
        if (!isTrue(statement))
            return u"false: "_s + statement;
        return std::gcd(question.answers[0].toInt(), question.answers[1].toInt()) == 1
                   ? QString()
                   : u"not simplest: "_s + statement;
    }
    if (const QString signs = u"+−×÷"_s; signs.contains(question.answers.first())) {
        const auto fits = [&](QChar sign) {
            return isTrue(QString(question.text).replace(u'?', sign));
        };
        if (std::ranges::count_if(signs, fits) > 1)
            return u"two answers: "_s + question.text;
    }
    return faultOf(question);
}

qsizetype figuresOf(Ratio value)
{
    static const QRegularExpression idle(uR"(^[0.]+|[0.]+$|\.)"_s);
    return QString::number(realOf(value), 'f', 6).remove(idle).size();
}

} // namespace

QString faultWithWorking(const Printed &question)
{
    if (question.text.contains(u'x'))
        return faultOfEquation(question);
    if (QString fault = faultOfStatement(question); !fault.isEmpty())
        return fault;
    static const QRegularExpression relation(u" [<=>≈] "_s);
    const QString result = question.filled().section(relation, 1);
    for (const QString &line : question.working) {
        const bool compares = line.contains(relation);
        const bool holds = compares ? isTrue(line) && line.contains(question.answers.first())
                                          && valueOf(line.section(relation, 1)) == valueOf(result)
                                    : valueOf(line) == valueOf(result);
        if (!holds
            || std::ranges::any_of(stepsOf(line), [](const Step &s) { return s.result.top < 0; }))
            return u"false line: %1 in %2"_s.arg(line, question.text);
        if (!compares && &line == &question.working.last() && line != result)
            return u"unfinished: "_s + question.text;
    }
    return {};
}

QString hardStepIn(const Printed &question)
{
    // What the laws have made of it is the last line that is more than one operation.
    QString rewritten;
    for (const QString &line : question.working)
        rewritten = stepsOf(line).size() > 1 ? line : rewritten;
    const bool inFractions = question.text.contains(u'/');
    if (stepsOf(rewritten).size() < 2)
        return u"no law is used: "_s + question.text;
    for (const auto &[a, sign, b, result] : stepsOf(rewritten)) {
        const bool multiplies = sign == u'×' || sign == u'÷';
        const bool isHard =
            inFractions ? !multiplies && a.bottom != b.bottom && a.bottom > 1 && b.bottom > 1
                        : multiplies && figuresOf(a) > 1 && figuresOf(b) > 1;
        if (isHard)
            return u"hard step: %1 in %2"_s.arg(rewritten, question.text);
    }
    return {};
}

} // namespace ws::test::sums
