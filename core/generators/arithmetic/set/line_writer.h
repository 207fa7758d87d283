// Writing tokens along a line: digits and signs, stacked fractions, and blanks with their answers.
#pragma once

#include "core/generators/arithmetic/set/style.h"

namespace ws::arithmetic {

bool wantsSpaceBefore(TokenSpan tokens, size_t index);
QString bracketText(const Token &bracket);
BlankStyle frameFor(const Problem &problem, const Style &style);
/// How many tokens go into the blank at `index`: a hidden remainder goes with its quotient.
size_t answerLength(const Problem &problem, size_t index, const Style &style);

/// As it is printed: with its square brackets, and with x no blank.
Problem asLine(const Problem &problem);
/// x = ?, which follows an equation that has no room for working.
Problem solutionOf(const Problem &equation);

/// Of the words beside a problem.
constexpr double noteScale = 0.72;

/// Neighbouring tokens share one run of text, which keeps files small and quick to write.
class LineWriter
{
public:
    /// `start` is the left end of the line's middle.
    LineWriter(Drawing &drawing, QPointF start, const Style &style, Ink ink = Ink::Text);

    /// Returns the extent, anchored just after the relation.
    Extent writeProblem(const Problem &problem);

    /// Writes them all as they are, blank or not. Returns the width written so far. The key
    /// marks where `cancelled`, which is the same line with smaller terms, differs.
    double writeTokens(TokenSpan tokens, TokenSpan cancelled = {});

    /// Returns the width written so far.
    double writeWords(const QString &words, double scale = 1);

private:
    double writeStatement(const Problem &problem);
    void writeCancelled(TokenSpan tokens, size_t index, const Number &left);
    void writeRecurring(const Number &number);
    void writeToken(TokenSpan tokens, size_t index);
    void writeBracket(TokenSpan tokens, size_t index);
    void writeFraction(const Token &token);
    void writeBlank(TokenSpan answer, BlankStyle frame);
    void writeCircle(const Token &token);
    void writeAnswer(TokenSpan answer, double left, double width, Align align);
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
