#include "core/generators/arithmetic/tasks/soundness.h"

#include "core/generators/arithmetic/maths/forms.h"
#include "core/generators/arithmetic/maths/solving.h"
#include "core/generators/arithmetic/tasks/answers.h"

#include <algorithm>

namespace ws::arithmetic {
namespace {

bool within(qsizetype value, qsizetype low, qsizetype high)
{
    return value >= low && value <= high;
}

/// Some places from `low` to `high`, rising.
bool arePlaces(const QList<int> &places, int low, int high)
{
    return !places.isEmpty() && places.first() >= low && places.last() <= high
           && std::ranges::adjacent_find(places, std::greater_equal()) == places.end();
}

bool isPicture(const QString &emoji)
{
    return emoji.toUcs4().size() == 1;
}

bool holds(const Counting &task)
{
    return isPicture(task.picture)
           && arePlaces(task.cells, 0, Counting::columns * Counting::rows - 1);
}

bool holds(const TenFrame &task)
{
    return within(task.count, 1, 20);
}

bool holds(const PictureSum &task)
{
    if (task.ask == PictureSum::Ask::Product)
        return isPicture(task.picture) && within(task.first, 2, 6) && within(task.second, 2, 5);
    return isPicture(task.picture) && within(task.first, 1, 10) && within(task.second, 1, 10);
}

bool holds(const NumberLine &task)
{
    const auto isGiven = [&](int tick) { return task.given.contains(tick); };
    return within(task.start, 0, 900) && within(task.step, 1, 10) && task.given.size() > 1
           && arePlaces(task.given, 0, NumberLine::ticks - 1)
           && arePlaces(task.asked, 0, NumberLine::ticks - 1)
           && std::ranges::none_of(task.asked, isGiven);
}

bool holds(const Clock &task)
{
    return within(task.hour, 1, 12) && within(task.minute, 0, 55) && task.minute % 5 == 0;
}

bool holds(const Purse &task)
{
    const auto exists = [](int jiao) { return QList{1, 5, 10, 50, 100, 200, 500}.contains(jiao); };
    if (!within(task.jiao.size(), 1, 6) || !std::ranges::all_of(task.jiao, exists)
        || !std::ranges::is_sorted(task.jiao, std::greater()))
        return false;
    if (task.ask == Purse::Ask::Count)
        return task.priceJiao == 0;
    return isPicture(task.picture) && task.priceJiao > 0 && askedJiao(task) > 0
           && (task.ask == Purse::Ask::Change || paymentOf(task));
}

bool holds(const NumberPattern &task)
{
    // The rule must show itself at least twice over before the first blank.
    const int shown = task.rule == NumberPattern::Rule::Add ? 3 : 5;
    const int reach = task.rule == NumberPattern::Rule::Multiply ? 3 : 100;
    if (!within(task.length, 5, 8) || !arePlaces(task.asked, shown, task.length - 1)
        || !within(task.start, 0, 999) || !within(task.first, -reach, reach)
        || !within(task.second, -reach, reach))
        return false;
    return std::ranges::all_of(termsOf(task), [](int term) { return within(term, 0, 999); });
}

bool holds(const ShapePattern &task)
{
    const auto isShape = [](QChar c) { return ShapePattern::shapes.contains(c); };
    const bool repeatsItself = task.unit.repeated(2).indexOf(task.unit, 1) < task.unit.size();
    return within(task.unit.size(), 2, 4) && std::ranges::all_of(task.unit, isShape)
           && !repeatsItself;
}

bool holds(const ShadedShape &task)
{
    return within(task.parts, 2, 12) && within(task.shaded, 1, task.parts - 1)
           && (task.outline != ShadedShape::Outline::Grid || task.parts % 2 == 0);
}

bool holds(const PlaneFigure &task)
{
    using enum PlaneFigure::Outline;
    if (!within(task.width, 1, 99) || !within(task.height, 1, 99)
        || !within(task.top, 0, task.width) || !within(task.depth, 0, task.height - 1))
        return false;
    const bool asksArea = task.ask == PlaneFigure::Ask::Area;
    switch (task.outline) {
    case Rectangle:
        return true;
    case Notched:
        return within(task.top, 1, task.width - 1) && task.depth > 0;
    case Parallelogram:
    case Trapezium:
        return asksArea && within(task.top, 1, task.width - 1);
    case Triangle:
        return asksArea;
    default:
        return task.width == task.height;
    }
}

bool holds(const Divisibility &task)
{
    using enum Divisibility::Ask;
    if (!within(task.first, 2, 200) || !within(task.second, 0, 200))
        return false;
    if (task.ask == Factors || task.ask == PrimeFactors)
        return task.second == 0 && (task.ask == Factors || primeFactorsOf(task.first).size() > 1);
    return task.ask == Multiples ? within(task.second / task.first, 1, 12) : task.second > 1;
}

bool holds(const Story &task)
{
    constexpr int longestStory = 600;
    const auto isWorked = [](const NumberSentence &sentence) {
        const Problem &problem = sentence.problem;
        return isSound(problem) && isCalculation(problem) && problem.back().blank
               && std::ranges::none_of(leftSide(problem), &Token::blank);
    };
    return within(task.text.trimmed().size(), 1, longestStory) && task.reply.size() <= longestStory
           && within(std::ssize(task.working), 1, 6) && std::ranges::all_of(task.working, isWorked)
           && within(task.reply.count(u'?'), 1, answerTexts(task.working.back().problem).size());
}

} // namespace

bool isSound(const Task &task)
{
    return std::visit([](const auto &one) { return holds(one); }, task);
}

} // namespace ws::arithmetic
