// The parts of a sum as regular expressions, for the readers of pasted text. They match plain text,
// as plainLine() gives it.
#pragma once

#include "core/base/literals.h"

#include <QRegularExpression>

namespace ws::arithmetic {

/// Compiles `source`, in which OPERATOR, BLANK, REMAINDER and NUMBER stand for those parts. A
/// NUMBER may be a decimal, a percentage, a fraction or a mixed number. A RESULT is a NUMBER with
/// its remainder or its brackets, if it has any.
inline QRegularExpression sumPattern(QString source)
{
    source.replace(u"RESULT"_s, uR"((?:NUMBER(?: *REMAINDER *\d+)?|\( *NUMBER *\)))"_s)
        .replace(u"OPERATOR"_s, uR"([-+−–—×xX*✕÷/⁄])"_s)
        .replace(u"BLANK"_s, uR"((?:_++|[?□]|\([\s_?]*+\)))"_s)
        .replace(u"REMAINDER"_s, uR"((?:[…⋯]++|[.·。]{3,}+|[Rr余](?= *[\d_?□(])))"_s)
        .replace(u"NUMBER"_s, uR"((?:(?:\d+[又'’′_ ])?\d+[/⁄]\d+|\d+(?:\.\d+)?%?))"_s);
    return QRegularExpression(source);
}

/// The line is valid UTF-16. To check that at every item would take the square of its length.
inline QString matchAt(const QRegularExpression &pattern, const QString &line, qsizetype at)
{
    return pattern
        .match(line, at, QRegularExpression::NormalMatch,
               QRegularExpression::AnchorAtOffsetMatchOption
                   | QRegularExpression::DontCheckSubjectStringMatchOption)
        .captured();
}

} // namespace ws::arithmetic
