#include "core/generators/arithmetic/deal/tasks/measures.h"

#include "core/generators/arithmetic/tasks/answers.h"

#include <numeric>

namespace ws::arithmetic {
namespace {

/// Never so flat or so narrow that its labels would not fit when it is drawn to scale.
std::optional<Task> pickFigure(Picker &picker, PlaneFigure::Ask ask, PlaneFigure::Outline outline)
{
    using enum PlaneFigure::Outline;
    PlaneFigure figure{ask, outline, picker.coin()};
    if (outline == Square || outline == Radius || outline == Diameter) {
        figure.width = figure.height = outline == Square
                                           ? picker.small(3, 15)
                                           : picker.small(2, 10) * (outline == Radius ? 1 : 2);
        // The same size in the other unit would be the same sum.
        figure.inMetres = figure.width % 3 == 0;
        return figure;
    }
    figure.width = picker.small(6, 24);
    figure.height = picker.small((figure.width + 1) / 2, figure.width * 4 / 5);
    const int third = figure.width / 3;
    if (outline == Notched) {
        figure.top = picker.small(third + 1, figure.width / 2);
        figure.depth = picker.small(figure.height / 3 + 1, (figure.height + 1) / 2);
    } else if (outline == Trapezium) {
        figure.top = picker.small(figure.width / 2, 2 * third);
    } else if (outline != Rectangle) {
        figure.top = picker.small(figure.width / 4, third);
    }
    return figure;
}

} // namespace

TaskMakers shadedShapes()
{
    using enum ShadedShape::Outline;
    TaskMakers makers;
    for (const auto ask : {ShadedShape::Ask::Read, ShadedShape::Ask::Colour}) {
        for (const auto outline : {Circle, Strip, Grid}) {
            makers.emplace_back([=](Picker &picker) {
                const int parts = outline == Grid ? 2 * picker.small(2, 5) : picker.small(2, 8);
                return ShadedShape{ask, outline, parts, picker.small(1, parts - 1)};
            });
        }
    }
    return makers;
}

TaskMakers planeFigures(PlaneFigure::Ask ask, const QList<PlaneFigure::Outline> &outlines)
{
    TaskMakers makers;
    for (const auto outline : outlines)
        makers.emplace_back([=](Picker &picker) { return pickFigure(picker, ask, outline); });
    return makers;
}

TaskMakers factorsAndMultiples()
{
    using enum Divisibility::Ask;
    return {[](Picker &picker) -> std::optional<Task> {
                const Divisibility task{Factors, picker.small(6, 64)};
                const qsizetype count = numbersAskedBy(task).size();
                return count > 2 && count <= 9 ? std::optional<Task>(task) : std::nullopt;
            },
            [](Picker &picker) {
                const int number = picker.small(4, 15);
                return Divisibility{Multiples, number, (number * picker.small(4, 6) / 10 + 1) * 10};
            },
            [](Picker &picker) -> std::optional<Task> {
                const Divisibility task{PrimeFactors, picker.small(12, 100)};
                const QList<int> primes = numbersAskedBy(task);
                return primes.size() > 2 && primes.last() <= 13 ? std::optional<Task>(task)
                                                                : std::nullopt;
            }};
}

TaskMakers commonFactorsAndMultiples()
{
    TaskMakers makers;
    for (const auto ask : {Divisibility::Ask::CommonFactor, Divisibility::Ask::CommonMultiple}) {
        makers.emplace_back([ask](Picker &picker) -> std::optional<Task> {
            const int shared = picker.small(2, ask == Divisibility::Ask::CommonFactor ? 12 : 6);
            const int larger = picker.small(3, 7);
            const int smaller = picker.small(2, larger - 1);
            if (std::gcd(smaller, larger) > 1)
                return std::nullopt;
            return Divisibility{ask, shared * smaller, shared * larger};
        });
    }
    return makers;
}

} // namespace ws::arithmetic
