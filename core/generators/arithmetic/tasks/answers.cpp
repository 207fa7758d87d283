#include "core/generators/arithmetic/tasks/answers.h"

#include "core/generators/arithmetic/maths/shaped.h"

#include <array>
#include <numeric>
#include <utility>

namespace ws::arithmetic {
namespace {

constexpr Number schoolPi{157, 50};

NumberSentence sentence(QStringView shape, const std::vector<Number> &numbers, Unit unit)
{
    return {*calculation(shaped(shape, numbers)), {unitName(unit)}};
}

QStringView perimeterShape(PlaneFigure::Outline outline)
{
    using enum PlaneFigure::Outline;
    switch (outline) {
    case Square:
        return u"a×g";
    case Radius:
        return u"e×f×a";
    case Diameter:
        return u"f×a";
    default:
        // The two sides of a notch are as long as what it takes from the rectangle.
        return u"(a+b)×e";
    }
}

QStringView areaShape(PlaneFigure::Outline outline)
{
    using enum PlaneFigure::Outline;
    switch (outline) {
    case Square:
        return u"a×a";
    case Notched:
        return u"a×b−c×d";
    case Triangle:
        return u"a×b÷e";
    case Trapezium:
        return u"(c+a)×b÷e";
    case Radius:
    case Diameter:
        return u"f×a×a";
    default:
        return u"a×b";
    }
}

} // namespace

Problem sentenceOf(const PictureSum &task)
{
    const std::vector<Number> numbers{{task.first}, {task.second}, {task.first + task.second}};
    constexpr std::array<QStringView, 4> shapes{u"a+b", u"c−b", u"c−a", u"a×b"};
    Problem problem = *calculation(shaped(shapes.at(static_cast<size_t>(task.ask)), numbers));
    for (Token &token : problem)
        token.blank = token.sign != Sign::Equals;
    return problem;
}

Tokens moneyOf(int jiao)
{
    Tokens amount;
    if (jiao >= 10)
        amount = {Number{jiao / 10}, Unit::Yuan};
    return jiao % 10 == 0 ? amount : amount + Tokens{Number{jiao % 10}, Unit::Jiao};
}

int askedJiao(const Purse &task)
{
    return std::accumulate(task.jiao.begin(), task.jiao.end(), 0) - task.priceJiao;
}

std::optional<QList<int>> paymentOf(const Purse &task)
{
    std::optional<QList<int>> found;
    for (unsigned set = 1; set < 1U << task.jiao.size(); ++set) {
        QList<int> places;
        int total = 0;
        bool isTwin = false;
        for (int place = 0; place < task.jiao.size(); ++place) {
            if ((set >> place & 1) == 0)
                continue;
            // Of equal tokens the first are taken, so that each way is met once.
            isTwin = isTwin
                     || (place > 0 && task.jiao[place - 1] == task.jiao[place]
                         && !places.contains(place - 1));
            places.append(place);
            total += task.jiao[place];
        }
        if (!isTwin && total == task.priceJiao && std::exchange(found, places))
            return std::nullopt;
    }
    return found;
}

QList<int> termsOf(const NumberPattern &task)
{
    using enum NumberPattern::Rule;
    QList<int> terms{task.start};
    for (int step = 0; terms.size() < task.length; ++step) {
        const int last = terms.last();
        if (task.rule == Multiply)
            terms.append(last * task.first);
        else if (task.rule == Alternate)
            terms.append(last + (step % 2 == 0 ? task.first : task.second));
        else
            terms.append(last + task.first + (task.rule == Grow ? step * task.second : 0));
    }
    return terms;
}

QString shapesOf(const ShapePattern &task)
{
    return task.unit.repeated(ShapePattern::length).left(ShapePattern::length);
}

Unit lengthUnitOf(const PlaneFigure &task)
{
    return task.inMetres ? Unit::Metre : Unit::Centimetre;
}

std::vector<NumberSentence> workingOf(const PlaneFigure &task)
{
    std::vector<Number> numbers{{task.width}, {task.height}, {task.top}, {task.depth},
                                {2},          schoolPi,      {4}};
    const Unit length = lengthUnitOf(task);
    if (task.ask == PlaneFigure::Ask::Perimeter)
        return {sentence(perimeterShape(task.outline), numbers, length)};
    std::vector<NumberSentence> working;
    if (task.outline == PlaneFigure::Outline::Diameter) {
        working.push_back(sentence(u"a÷e", numbers, length));
        numbers[0] = working[0].problem.back().number;
    }
    working.push_back(sentence(areaShape(task.outline), numbers,
                               task.inMetres ? Unit::SquareMetre : Unit::SquareCentimetre));
    return working;
}

QList<int> primeFactorsOf(int number)
{
    QList<int> factors;
    for (int factor = 2; number > 1; ++factor) {
        for (; number % factor == 0; number /= factor)
            factors.append(factor);
    }
    return factors;
}

QList<int> numbersAskedBy(const Divisibility &task)
{
    using enum Divisibility::Ask;
    if (task.ask == PrimeFactors)
        return primeFactorsOf(task.first);
    if (task.ask == CommonFactor)
        return {std::gcd(task.first, task.second)};
    if (task.ask == CommonMultiple)
        return {std::lcm(task.first, task.second)};
    QList<int> numbers;
    for (int n = 1; n <= (task.ask == Factors ? task.first : task.second); ++n) {
        if ((task.ask == Factors ? task.first % n : n % task.first) == 0)
            numbers.append(n);
    }
    return numbers;
}

QString filledReply(const Story &task)
{
    const QStringList results = answerTexts(task.working.back().problem);
    const QStringList pieces = task.reply.split(u'?');
    QString reply = pieces.first();
    for (qsizetype i = 1; i < pieces.size(); ++i)
        reply += results.value(i - 1) + pieces[i];
    return reply;
}

} // namespace ws::arithmetic
