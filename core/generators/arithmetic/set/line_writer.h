// Writing tokens along a line: digits and signs, stacked fractions, and blanks with their answers.
#pragma once

#include "core/generators/arithmetic/set/style.h"

namespace ws::arithmetic {

bool wantsSpaceBefore(TokenSpan tokens, size_t index);
/// Brackets that hold brackets are square.
QString bracketText(TokenSpan tokens, size_t index);
/// How the problem's blanks look, if the teacher asked for `wanted`.
BlankStyle frameFor(const Problem &problem, BlankStyle wanted);

/// Neighbouring tokens share one run of text, which keeps files small and quick to write.
class LineWriter
{
public:
    /// `start` is the left end of the line's middle.
    LineWriter(Drawing &drawing, QPointF start, const Style &style, Ink ink = Ink::Text);

    /// Returns the extent, anchored just after the relation.
    Extent writeProblem(const Problem &problem);

    /// Writes them all as they are, blank or not. Returns the width written so far.
    double writeTokens(TokenSpan tokens);

private:
    void writeToken(TokenSpan tokens, size_t index);
    void writeBracket(TokenSpan tokens, size_t index);
    void writeFraction(const Number &number);
    void writeBlank(const Token &token, BlankStyle frame);
    void writeCircle(const Token &token);
    void writeAnswer(const Token &token, double left, double width, Align align);
    void space();
    void flush();

    Drawing &m_drawing;
    const Style &m_style;
    Ink m_ink;
    Show m_show;
    QPointF m_start;
    double m_baseline;
    double m_x;
    QString m_run; ///< Waits to be drawn at m_x.
};

} // namespace ws::arithmetic
