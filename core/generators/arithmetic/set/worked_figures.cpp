#include "core/generators/arithmetic/set/worked_figures.h"

#include "core/base/tr.h"
#include "core/generators/arithmetic/maths/expression.h"
#include "core/generators/arithmetic/set/line_writer.h"
#include "core/generators/arithmetic/worked/balancing.h"
#include "core/page/text.h"

#include <algorithm>

namespace ws::arithmetic {
namespace {

/// Handwriting is this much wider than print.
constexpr double handwritingScale = 1.15;

double widthOfTokens(TokenSpan tokens, const Style &style)
{
    Drawing trial;
    return LineWriter(trial, {}, style).writeTokens(tokens);
}

/// Only the lines with fractions need the height that a part with fractions has.
double heightOfLine(TokenSpan tokens, const Style &style)
{
    return hasFraction(tokens) ? style.lineMm : style.plainLineMm;
}

/// The smaller terms that the line at `index` writes on to the one before it, if it does.
TokenSpan cancellingAt(const WorkLines &lines, size_t index)
{
    return index < lines.size() && lines[index].cancels ? TokenSpan(lines[index].tokens)
                                                        : TokenSpan();
}

/// Writes a line of the key with the cancelling that follows it. Returns its width.
double writeKeyLine(Drawing &drawing, QPointF start, const WorkLines &lines, size_t index,
                    bool hasLead, const Style &style)
{
    const Tokens lead =
        hasLead && lines[index].lead != Sign::None ? Tokens{lines[index].lead} : Tokens();
    drawing.setStep(static_cast<int>(index) + 1);
    const double width =
        LineWriter(drawing, start, style, Ink::Working)
            .writeTokens(lead + lines[index].tokens, lead + cancellingAt(lines, index + 1));
    drawing.setStep(0);
    return width;
}

double writeGiven(Drawing &drawing, QPointF start, TokenSpan given, const WorkLines &lines,
                  const Style &style)
{
    drawing.setStep(1);
    const double width = LineWriter(drawing, start, style)
                             .writeTokens(withSquareBrackets(given), cancellingAt(lines, 0));
    drawing.setStep(0);
    return width;
}

/// The equals signs stand one under the other.
Extent drawEquation(Drawing &drawing, QPointF origin, const Problem &problem,
                    const PartProblems &part, const Style &style)
{
    Extent extent{.anchor = equationAnchorMm(problem, style)};
    const auto nextLine = [&](TokenSpan tokens) {
        const double height = extent.height == 0 ? style.lineMm : heightOfLine(tokens, style);
        extent.height += height;
        return origin + QPointF(0, extent.height - height / 2);
    };
    const auto write = [&](const Tokens &statement, Ink ink) {
        const double indent = extent.anchor - widthOfTokens(leftSide(statement), style);
        const double width =
            LineWriter(drawing, nextLine(statement) + QPointF(indent, 0), style, ink)
                .writeTokens(statement);
        extent.width = std::max(extent.width, indent + width);
    };
    write(asLine(problem), Ink::Text);
    int step = 1;
    drawing.setStep(step);
    const WorkLines lines = workLinesOf(problem, part.way);
    const double second = style.lineMm + heightOfLine(lines.front().tokens, style) / 2;
    LineWriter(drawing, origin + QPointF(0, second), style, Ink::Working)
        .writeWords(solvingLabel());
    for (const WorkLine &line : lines) {
        drawing.setStep(step++);
        write(line.tokens, Ink::Working);
    }
    for (const auto &[before, tokens, after] :
         part.check ? checkLinesOf(problem) : std::vector<CheckLine>()) {
        drawing.setStep(step++);
        LineWriter writer(drawing, nextLine(tokens), style, Ink::Working);
        writer.writeWords(before, noteScale);
        writer.writeTokens(tokens);
        extent.width = std::max(extent.width, writer.writeWords(after, noteScale));
    }
    drawing.setStep(0);
    extent.height += 0.3 * style.lineMm;
    return extent;
}

} // namespace

Tokens withLead(const WorkLine &line)
{
    return line.lead == Sign::None ? line.tokens : Tokens{line.lead} + line.tokens;
}

QString solvingLabel()
{
    return Tr::tr("Solve:", "opens the working of an equation");
}

double equationAnchorMm(const Problem &problem, const Style &style)
{
    double anchor = widthOfTokens(leftSide(asLine(problem)), style);
    double label = textWidth(solvingLabel() + u' ', style.wordFont());
    for (const Tokens &line : balancingLines(problem))
        anchor = std::max(anchor, std::exchange(label, 0) + widthOfTokens(leftSide(line), style));
    return anchor;
}

std::vector<CheckLine> checkLinesOf(const Problem &equation)
{
    const Tokens left = withSquareBrackets(checkedSide(leftSide(equation)));
    const Tokens right = withSquareBrackets(checkedSide(rightSide(equation)));
    std::vector<CheckLine> lines{{Tr::tr("Check: left = "), left}};
    if (right.size() > 1)
        lines.push_back({Tr::tr("right = "), right});
    lines.push_back(
        {Tr::tr("Left = right, so "), solutionOf(equation), Tr::tr(" is the solution.")});
    return lines;
}

/// The equals signs of the working hang to the left of the expression.
Extent drawSteps(Drawing &drawing, QPointF origin, const Problem &problem, const PartProblems &part,
                 const Style &style)
{
    if (hasLetter(problem))
        return drawEquation(drawing, origin, problem, part, style);
    const WorkLines lines = workLinesOf(problem, part.way);
    const double indent = textWidth(tokenText(Sign::Equals), style.font) + style.spaceMm;
    // A sign reaches a little beyond its own width.
    QPointF start = origin + QPointF(0.1 * style.font.sizeMm, style.lineMm / 2);
    double width =
        indent + writeGiven(drawing, start + QPointF(indent, 0), leftSide(problem), lines, style);
    double height = style.lineMm;
    for (size_t index = 0; index < lines.size(); ++index) {
        if (lines[index].cancels)
            continue;
        const double above = std::exchange(height, heightOfLine(lines[index].tokens, style));
        start.ry() += (above + height) / 2;
        width = std::max(width, handwritingScale
                                    * writeKeyLine(drawing, start, lines, index, true, style));
    }
    const double below = std::min(0.4 * style.lineMm, 4.0);
    return {width + start.x() - origin.x(), start.y() - origin.y() + height / 2 + below};
}

Extent drawWorkedLine(Drawing &drawing, QPointF origin, const Problem &problem,
                      const PartProblems &part, const Style &style)
{
    const WorkLines lines = workLinesOf(problem, part.way);
    const QPointF start = origin + QPointF(0, style.lineMm / 2);
    Extent extent{.height = style.lineMm};
    if (isComparison(problem)) {
        extent = LineWriter(drawing, start, style).writeProblem(problem);
        extent.width += style.font.sizeMm;
    } else {
        const TokenSpan given = TokenSpan(problem).first(leftSide(problem).size() + 1);
        extent.width = extent.anchor = writeGiven(drawing, start, given, lines, style);
    }
    const double givenWidth = extent.width;
    for (size_t index = 0; index < lines.size(); ++index) {
        if (lines[index].cancels)
            continue;
        const QPointF at = start + QPointF(extent.width + style.spaceMm, 0);
        extent.width += style.spaceMm
                        + writeKeyLine(drawing, at, lines, index, extent.width > givenWidth, style);
    }
    extent.width =
        givenWidth + std::max(style.blankMm, handwritingScale * (extent.width - givenWidth));
    return extent;
}

} // namespace ws::arithmetic
