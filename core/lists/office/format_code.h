// The pieces of a spreadsheet's number format, such as `0.0%;[Red]-0.0%` or `yyyy"年"m"月"`.
#pragma once

#include <QList>
#include <QString>

namespace ws::lists {

struct FormatPiece
{
    /// Those from Year on make a format a date's.
    enum class Kind {
        Literal,
        General,
        Digit,
        Point,
        Year,
        Month,
        Day,
        ChineseWeekday,
        Hour,
        AllHours,
        Minute,
        Second,
        HalfDay,
    };

    Kind kind = Kind::Literal;
    QString text;
};

/// What stands between two semicolons.
struct FormatSection
{
    QList<FormatPiece> pieces;
    QString denominator; ///< Of a fraction: `?`, `??` or a number.
    bool hasGroups = false;
    bool isPercent = false;
    bool isScientific = false;
    bool isInChinese = false;
    bool showsSign = false; ///< It is for numbers below zero, and marks them in its own way.

    bool has(FormatPiece::Kind kind) const;
    bool isDate() const;
};

FormatSection sectionFor(double value, const QString &code);

} // namespace ws::lists
