// A plain line as a row of items: expressions, relations, list numbers, marks and words.
#pragma once

#include <QList>
#include <QString>

namespace ws::arithmetic {

struct LineItem
{
    enum class Kind {
        End,        ///< A semicolon, a full stop, a tick or a cross, or the end of the line.
        Label,      ///< `3.`, `(3)`, `③`, `第3题：`, or a number in a cell of its own.
        Expression, ///< Numbers and blanks, with operators between them.
        Statement,  ///< A whole problem with x, a ratio, ≈, units, or a missing sign.
        Relation,
        Remainder,
        Other, ///< A word, or one character that belongs to no expression.
    };
    enum class Gap { None, Space, Wide };

    Kind kind = Kind::End;
    Gap gap = Gap::None; ///< Before it.
    QString text;

    bool is(Kind wanted) const { return kind == wanted; }
    bool isEquals() const { return kind == Kind::Relation && text == u'='; }
    bool isLoneNumber() const;
    bool isLoneBlank() const;
    bool isCalculation() const;
    bool hasBlank() const;
    /// The first whole number in it, or 0.
    int number() const;
};

/// `value()` gives an End outside the list, so looking ahead and behind needs no bounds check.
using LineItems = QList<LineItem>;

/// Relations that the layout only implies are supplied: before a cell that holds an answer, and for
/// the blank in `3+4 _ 8`.
LineItems itemsOf(const QString &line);

} // namespace ws::arithmetic
