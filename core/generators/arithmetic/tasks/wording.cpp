#include "core/generators/arithmetic/tasks/wording.h"

#include "core/base/literals.h"
#include "core/base/overloaded.h"
#include "core/base/tr.h"
#include "core/generators/arithmetic/tasks/answers.h"

namespace ws::arithmetic {
namespace {

QStringList digitsOf(const QList<int> &numbers)
{
    QStringList texts;
    for (const int number : numbers)
        texts.append(QString::number(number));
    return texts;
}

/// A row in which the members at `asked` are blank.
Wording rowWithBlanks(QStringList row, const QList<int> &asked)
{
    QStringList answers;
    for (const int place : asked)
        answers.append(std::exchange(row[place], u"?"_s));
    return {row.join(u", "_s), answers};
}

QStringList stepsOf(const std::vector<NumberSentence> &working)
{
    QStringList steps;
    for (const NumberSentence &sentence : working)
        steps.append(factText(sentence.problem));
    return steps;
}

Wording words(const Counting &task)
{
    return {task.picture.repeated(task.cells.size()) + u" ?"_s,
            {QString::number(task.cells.size())}};
}

Wording words(const TenFrame &task)
{
    return {QString(task.count, u'●').leftJustified(task.count > 10 ? 20 : 10, u'○') + u" ?"_s,
            {QString::number(task.count)}};
}

Wording words(const PictureSum &task)
{
    const QString first = task.picture.repeated(task.first);
    const QStringList pictured{first + u" | "_s + task.picture.repeated(task.second),
                               first + u" | "_s + QString(task.second, u'✕'),
                               first + u" | ? (%1)"_s.arg(task.first + task.second),
                               QStringList(task.second, first).join(u" | "_s)};
    return {pictured[static_cast<int>(task.ask)], {factText(sentenceOf(task))}};
}

Wording words(const NumberLine &task)
{
    QStringList row(NumberLine::ticks, u"·"_s);
    for (const int tick : task.given + task.asked)
        row[tick] = QString::number(task.start + tick * task.step);
    return rowWithBlanks(row, task.asked);
}

Wording words(const Clock &task)
{
    if (task.ask == Clock::Ask::Draw)
        return {Tr::tr("Draw the hands at %1").arg(timeText(task)), {timeText(task)}};
    const QString hands = task.minute == 0 ? Tr::tr("Short hand on %1, long hand on %2: ?")
                                           : Tr::tr("Short hand past %1, long hand on %2: ?");
    return {hands.arg(task.hour).arg(task.minute == 0 ? 12 : task.minute / 5), {timeText(task)}};
}

Wording words(const Purse &task)
{
    QStringList tokens;
    for (const int jiao : task.jiao)
        tokens.append(factText(moneyOf(jiao)));
    const QString price = factText(moneyOf(task.priceJiao));
    if (task.ask == Purse::Ask::Pay) {
        QStringList paid;
        for (const QList<int> places = *paymentOf(task); const int place : places)
            paid.append(tokens[place]);
        return {Tr::tr("Pay %1 from: %2").arg(price, tokens.join(u", "_s)), {paid.join(u" + "_s)}};
    }
    Problem asked = moneyOf(askedJiao(task));
    for (Token &token : asked)
        token.blank = token.isNumber();
    const QString less = task.ask == Purse::Ask::Change ? u" − "_s + price : QString();
    return {tokens.join(u" + "_s) + less + u" = "_s + questionText(asked), answerTexts(asked)};
}

Wording words(const NumberPattern &task)
{
    return rowWithBlanks(digitsOf(termsOf(task)), task.asked);
}

Wording words(const ShapePattern &task)
{
    QList<int> asked;
    for (int left = ShapePattern::askedCount; left > 0; --left)
        asked.append(ShapePattern::length - left);
    return rowWithBlanks(shapesOf(task).split(QString(), Qt::SkipEmptyParts), asked);
}

Wording words(const ShadedShape &task)
{
    const QString share = numberText(fraction(task.shaded, task.parts));
    if (task.ask == ShadedShape::Ask::Colour)
        return {Tr::tr("Colour %1").arg(share), {share}};
    return {QString(task.shaded, u'■').leftJustified(task.parts, u'□') + u" ?"_s, {share}};
}

QString descriptionOf(const PlaneFigure &task)
{
    const auto length = [&](int value) {
        return factText(Tokens{Number{value}, lengthUnitOf(task)});
    };
    const QString width = length(task.width);
    const QString height = length(task.height);
    using enum PlaneFigure::Outline;
    switch (task.outline) {
    case Rectangle:
        return Tr::tr("Rectangle, %1 by %2.").arg(width, height);
    case Square:
        return Tr::tr("Square, side %1.").arg(width);
    case Notched:
        return Tr::tr("Rectangle, %1 by %2, less a corner of %3 by %4.")
            .arg(width, height, length(task.top), length(task.depth));
    case Parallelogram:
        return Tr::tr("Parallelogram, base %1, height %2.").arg(width, height);
    case Triangle:
        return Tr::tr("Triangle, base %1, height %2.").arg(width, height);
    case Trapezium:
        return Tr::tr("Trapezium, parallel sides %1 and %2, height %3.")
            .arg(length(task.top), width, height);
    case Radius:
        return Tr::tr("Circle, radius %1.").arg(width);
    case Diameter:
        break;
    }
    return Tr::tr("Circle, diameter %1.").arg(width);
}

Wording words(const PlaneFigure &task)
{
    const std::vector<NumberSentence> working = workingOf(task);
    const QString asked =
        task.ask == PlaneFigure::Ask::Area ? Tr::tr("%1 Area: ? %2") : Tr::tr("%1 Perimeter: ? %2");
    return {asked.arg(descriptionOf(task), working.back().units.first()),
            answerTexts(working.back().problem), stepsOf(working)};
}

Wording words(const Divisibility &task)
{
    const QStringList numbers = digitsOf(numbersAskedBy(task));
    const auto product = [](int number) { return digitsOf(primeFactorsOf(number)).join(u" × "_s); };
    QStringList factorised;
    for (const int number : {task.first, task.second}) {
        if (primeFactorsOf(number).size() > 1)
            factorised.append(u"%1 = %2"_s.arg(QString::number(number), product(number)));
    }
    using enum Divisibility::Ask;
    switch (task.ask) {
    case Factors:
        return {Tr::tr("The factors of %1: ?").arg(task.first), {numbers.join(u", "_s)}};
    case Multiples:
        return {Tr::tr("The multiples of %1 up to %2: ?").arg(task.first).arg(task.second),
                {numbers.join(u", "_s)}};
    case PrimeFactors:
        return {Tr::tr("%1 as a product of primes: ?").arg(task.first), {product(task.first)}};
    case CommonFactor:
        return {Tr::tr("Highest common factor of %1 and %2: ?").arg(task.first).arg(task.second),
                numbers, factorised};
    case CommonMultiple:
        break;
    }
    return {Tr::tr("Lowest common multiple of %1 and %2: ?").arg(task.first).arg(task.second),
            numbers, factorised};
}

Wording words(const Story &task)
{
    return {task.text, answerTexts(task.working.back().problem).mid(0, task.reply.count(u'?')),
            stepsOf(task.working)};
}

QList<int> sortOf(const Task &task)
{
    const Overloaded sort{
        [](const Story &story) {
            QList<int> signs;
            for (const NumberSentence &sentence : story.working) {
                for (const Token &token : sentence.problem)
                    signs.append(static_cast<int>(token.sign));
            }
            return signs;
        },
        [](const PlaneFigure &figure) {
            return QList{static_cast<int>(figure.ask), static_cast<int>(figure.outline)};
        },
        [](const NumberPattern &pattern) { return QList{static_cast<int>(pattern.rule)}; },
        [](const auto &other) {
            if constexpr (requires { other.ask; })
                return QList{static_cast<int>(other.ask)};
            else
                return QList<int>();
        }};
    return std::visit(sort, task);
}

} // namespace

Wording wordingOf(const Task &task)
{
    return std::visit([](const auto &one) { return words(one); }, task);
}

QString timeText(const Clock &task)
{
    return u"%1:%2"_s.arg(task.hour).arg(task.minute, 2, 10, QChar(u'0'));
}

QString unitInBrackets(const QString &unit)
{
    return unit.isEmpty() ? unit : Tr::tr(" (%1)", "the unit after a result").arg(unit);
}

QString sentenceText(const NumberSentence &sentence)
{
    const TokenSpan all = sentence.problem;
    if (!contains(all, Sign::Remainder))
        return factText(all) + unitInBrackets(sentence.units.value(0));
    return factText(all.first(all.size() - 2)) + unitInBrackets(sentence.units.value(0)) + u' '
           + factText(all.last(2)) + unitInBrackets(sentence.units.value(1));
}

QString factText(const Task &task)
{
    // Another picture, or another shape, makes no new sum.
    if (const auto *sum = std::get_if<PictureSum>(&task))
        return factText(sentenceOf(*sum));
    return wordingOf(task).text;
}

bool isSameSort(const Task &a, const Task &b)
{
    return a.index() == b.index() && sortOf(a) == sortOf(b);
}

} // namespace ws::arithmetic
