// A task is a question that is more than a statement: it has a picture, a figure or a story. Each
// is plain data, from which its words, its answers and its drawing follow.
#pragma once

#include "core/generators/arithmetic/maths/problem.h"

#include <QList>

#include <variant>

namespace ws::arithmetic {

/// Pictures scattered over a grid.
struct Counting
{
    static constexpr int columns = 4;
    static constexpr int rows = 3;

    QString picture; ///< An emoji.
    QList<int> cells;
};

struct TenFrame
{
    int count = 0;
};

/// 看图列式
struct PictureSum
{
    enum class Ask {
        Total,   ///< Two groups under a brace.
        Rest,    ///< The second group is crossed out.
        Part,    ///< The second is hidden, and the total is given.
        Product, ///< `second` groups of `first`.
    };

    Ask ask = Ask::Total;
    QString picture;
    int first = 0;
    int second = 0;
};

struct NumberLine
{
    static constexpr int ticks = 11;

    int start = 0;
    int step = 1;
    QList<int> given; ///< Ticks, counted from 0.
    QList<int> asked;
};

struct Clock
{
    enum class Ask { Read, Draw };

    Ask ask = Ask::Read;
    int hour = 12;
    int minute = 0; ///< A multiple of 5.
};

struct Purse
{
    enum class Ask { Count, Pay, Change };

    Ask ask = Ask::Count;
    QList<int> jiao; ///< What each token is worth, largest first.
    int priceJiao = 0;
    QString picture; ///< Of what is bought.
};

struct NumberPattern
{
    enum class Rule {
        Add,       ///< `first` each time.
        Grow,      ///< `first`, and `second` more each time.
        Alternate, ///< `first` and `second` in turn.
        Multiply,  ///< By `first`.
    };

    Rule rule = Rule::Add;
    int start = 0;
    int first = 0;
    int second = 0;
    int length = 0;
    QList<int> asked; ///< Terms, counted from 0.
};

struct ShapePattern
{
    static constexpr QStringView shapes = u"○△□●▲■";
    static constexpr int length = 12;
    static constexpr int askedCount = 3; ///< At the end.

    QString unit; ///< What repeats.
};

struct ShadedShape
{
    enum class Ask { Read, Colour };
    enum class Outline { Circle, Strip, Grid };

    Ask ask = Ask::Read;
    Outline outline = Outline::Circle;
    int parts = 2;
    int shaded = 1;
};

struct PlaneFigure
{
    enum class Ask { Perimeter, Area };
    enum class Outline {
        Rectangle,
        Square,
        Notched, ///< A rectangle less a corner, `top` wide and `depth` deep.
        Parallelogram,
        Triangle,
        Trapezium,
        Radius,   ///< A circle with `width` for its radius.
        Diameter, ///< A circle `width` across.
    };

    Ask ask = Ask::Area;
    Outline outline = Outline::Rectangle;
    bool inMetres = false;
    int width = 0;
    int height = 0;
    int top = 0; ///< A trapezium's top side, or how far to the right an apex lies.
    int depth = 0;
};

struct Divisibility
{
    enum class Ask {
        Factors,
        Multiples, ///< Up to `second`.
        PrimeFactors,
        CommonFactor,
        CommonMultiple,
    };

    Ask ask = Ask::Factors;
    int first = 0;
    int second = 0;
};

/// 3 + 4 = 7 (books). A remainder has a unit of its own.
struct NumberSentence
{
    Problem problem;
    QStringList units;
};

/// 应用题. It holds its words, so that no later change of the patterns can alter it.
struct Story
{
    QString text;
    std::vector<NumberSentence> working;
    QString reply; ///< With a ? for each result of the last sentence that it gives.
};

using Task = std::variant<Counting, TenFrame, PictureSum, NumberLine, Clock, Purse, NumberPattern,
                          ShapePattern, ShadedShape, PlaneFigure, Divisibility, Story>;

} // namespace ws::arithmetic
