#include "core/generators/arithmetic/set/transcripts.h"

#include "core/generators/arithmetic/maths/expression.h"
#include "core/generators/arithmetic/maths/rounding.h"
#include "core/generators/arithmetic/set/figures.h"
#include "core/generators/arithmetic/set/line_writer.h"
#include "core/generators/arithmetic/set/worked_figures.h"

namespace ws::arithmetic {

namespace {

class LineScribe
{
public:
    LineScribe(const Style &style, double leftMm) : m_style(style), m_line{{}, style.lineMm, leftMm}
    {
    }

    const transcript::Paragraph &line() const { return m_line; }

    LineScribe &tokens(TokenSpan all, Ink ink)
    {
        for (size_t index = 0; index < all.size(); ++index) {
            space(all, index);
            token(all[index], ink);
        }
        return *this;
    }

    LineScribe &problem(const Problem &whole, Side side)
    {
        statement(asLine(whole), side);
        if (hasLetter(whole))
            words(u"    "_s).statement(solutionOf(whole), side);
        if (const QString note = noteOf(whole); !note.isEmpty()) {
            const bool isOpen =
                side == Side::Sheet && frameFor(whole, m_style) == BlankStyle::Plain;
            if (isOpen)
                m_line.pieces.emplace_back(transcript::Gap{
                    {{}, m_style.font}, m_style.blankMm, transcript::Gap::Edge::None});
            m_line.pieces.emplace_back(transcript::Words{u' ' + note, m_style.wordFont(noteScale)});
        }
        return *this;
    }

    LineScribe &words(const QString &text, Ink ink = Ink::Text)
    {
        if (!text.isEmpty())
            m_line.pieces.emplace_back(transcript::Words{text, m_style.font, ink});
        return *this;
    }

    /// For a line of working, which is only as high as it needs.
    LineScribe &sizedFor(TokenSpan all)
    {
        m_line.lineMm = hasFraction(all) ? m_style.lineMm : m_style.plainLineMm;
        return *this;
    }

    /// What follows ends at `toMm`.
    LineScribe &endingAt(double toMm)
    {
        m_line.pieces.emplace_back(transcript::Tab{toMm, Align::Right});
        return *this;
    }

private:
    void statement(const Problem &all, Side side)
    {
        for (size_t index = 0; index < all.size(); ++index) {
            space(all, index);
            if (!all[index].blank) {
                token(all[index], Ink::Text);
            } else if (all[index].isNumber()) {
                const size_t length = answerLength(all, index, m_style);
                blank(TokenSpan(all).subspan(index, length), frameFor(all, m_style), side);
                index += length - 1;
            } else if (side == Side::Key) {
                words(tokenText(all[index]), Ink::Working);
            } else {
                m_line.pieces.emplace_back(
                    transcript::Words{u"○"_s, {m_style.boxMm, FontRole::Chinese}});
            }
        }
    }

    void space(TokenSpan all, size_t index)
    {
        if (wantsSpaceBefore(all, index))
            words(u" "_s);
    }

    void token(const Token &one, Ink ink)
    {
        if (one.isStacked()) {
            const auto [whole, top] = writtenFraction(one);
            words(whole ? QString::number(*whole) : QString(), ink);
            m_line.pieces.emplace_back(transcript::Fraction{
                QString::number(top), QString::number(one.number.bottom), m_style.font, ink});
        } else if (one.sign == Sign::Open || one.sign == Sign::Close) {
            words(bracketText(one), ink);
        } else if (one.sign != Sign::Remainder) {
            words(tokenText(one), ink);
        } else if (m_style.chineseMarks) {
            m_line.pieces.emplace_back(transcript::Words{
                tokenText(one), {0.75 * m_style.font.sizeMm, FontRole::Chinese}, ink});
        } else {
            words(u"R"_s, ink);
        }
    }

    void blank(TokenSpan given, BlankStyle frame, Side side)
    {
        using Edge = transcript::Gap::Edge;
        const Edge framed = frame == BlankStyle::Box ? Edge::Box : Edge::None;
        if (frame == BlankStyle::Brackets)
            words(u"("_s);
        if (side == Side::Key && (frame == BlankStyle::Plain || hasFraction(given))) {
            tokens(given, Ink::Answer);
        } else if (frame != BlankStyle::Plain) {
            const QString answer = side == Side::Key ? factText(given) : QString();
            m_line.pieces.emplace_back(
                transcript::Gap{{answer, m_style.font, Ink::Answer},
                                m_style.blankMm,
                                frame == BlankStyle::Line ? Edge::Line : framed});
        }
        if (frame == BlankStyle::Brackets)
            words(u")"_s);
    }

    const Style &m_style;
    transcript::Paragraph m_line;
};

transcript::Paragraphs equationLines(const Problem &problem, const PartProblems &part,
                                     const Style &style, double leftMm, Side side)
{
    const double anchor = leftMm + equationAnchorMm(problem, style);
    const auto statement = [&](const QString &opening, const Tokens &all, Ink ink) {
        const TokenSpan left = leftSide(all);
        return LineScribe(style, leftMm)
            .sizedFor(all)
            .words(opening, ink)
            .endingAt(anchor)
            .tokens(left, ink)
            .words(u" "_s)
            .tokens(TokenSpan(all).subspan(left.size()), ink)
            .line();
    };
    transcript::Paragraphs lines{statement({}, asLine(problem), Ink::Text)};
    if (side == Side::Sheet)
        return lines;
    for (const WorkLine &line : workLinesOf(problem, part.way))
        lines.push_back(
            statement(lines.size() == 1 ? solvingLabel() : QString(), line.tokens, Ink::Working));
    for (const auto &[before, tokens, after] :
         part.check ? checkLinesOf(problem) : std::vector<CheckLine>())
        lines.push_back(LineScribe(style, leftMm)
                            .sizedFor(tokens)
                            .words(before, Ink::Working)
                            .tokens(tokens, Ink::Working)
                            .words(after, Ink::Working)
                            .line());
    return lines;
}

transcript::Paragraphs stepLines(const Problem &problem, const PartProblems &part,
                                 const Style &style, double leftMm, Side side)
{
    const double indent = 0.86 * style.font.sizeMm;
    transcript::Paragraphs lines{LineScribe(style, leftMm + indent)
                                     .tokens(withSquareBrackets(leftSide(problem)), Ink::Text)
                                     .line()};
    for (const WorkLine &line : side == Side::Key ? workLinesOf(problem, part.way) : WorkLines()) {
        // Word has no marks for cancelling, and the page has no room for a line more.
        if (!line.cancels)
            lines.push_back(LineScribe(style, leftMm)
                                .sizedFor(line.tokens)
                                .tokens(withLead(line), Ink::Working)
                                .line());
    }
    return lines;
}

transcript::Paragraph workedLine(const Problem &problem, const PartProblems &part,
                                 const Style &style, double leftMm, Side side)
{
    LineScribe scribe(style, leftMm);
    if (isComparison(problem))
        scribe.problem(problem, side);
    else
        scribe.tokens(withSquareBrackets(TokenSpan(problem).first(leftSide(problem).size() + 1)),
                      Ink::Text);
    bool isFirst = true;
    for (const WorkLine &line : side == Side::Key ? workLinesOf(problem, part.way) : WorkLines()) {
        if (!line.cancels)
            scribe.words(isComparison(problem) ? u"    "_s : u" "_s)
                .tokens(std::exchange(isFirst, false) ? line.tokens : withLead(line), Ink::Working);
    }
    return scribe.line();
}

} // namespace

bool isWrittenInLines(Form form)
{
    return form != Form::Columns && form != Form::Bond && form != Form::SplitTen;
}

Transcript transcriptOf(const Problem &problem, const PartProblems &part, const Style &style,
                        double leftMm, Side side)
{
    if (part.form == Form::Steps)
        return {
            {(hasLetter(problem) ? equationLines : stepLines)(problem, part, style, leftMm, side)}};
    if (part.form == Form::Worked)
        return {{{workedLine(problem, part, style, leftMm, side)}}};
    transcript::Paragraphs lines{LineScribe(style, leftMm).problem(problem, side).line()};
    if (part.form == Form::ColumnsBlank && (side == Side::Key || part.check)) {
        Drawing whole;
        const Extent extent = drawProblem(whole, {}, problem, part, style);
        const QRectF working(QPointF(0, style.lineMm), QPointF(extent.width, extent.height - 1));
        lines.push_back({{transcript::Inset{share(std::move(whole)), working}}, 0, leftMm});
    }
    return {{lines}};
}

} // namespace ws::arithmetic
