#include "core/generators/arithmetic/set/transcripts.h"

#include "core/generators/arithmetic/maths/expression.h"
#include "core/generators/arithmetic/set/figures.h"
#include "core/generators/arithmetic/set/line_writer.h"

namespace ws::arithmetic {

namespace {

class LineScribe
{
public:
    LineScribe(const Style &style, double leftMm) : m_style(style), m_line{{}, style.lineMm, leftMm}
    {
    }

    transcript::Paragraph tokens(TokenSpan all, Ink ink)
    {
        for (size_t index = 0; index < all.size(); ++index) {
            space(all, index);
            token(all, index, ink);
        }
        return m_line;
    }

    transcript::Paragraph problem(const Problem &all, Side side)
    {
        for (size_t index = 0; index < all.size(); ++index) {
            space(all, index);
            if (!all[index].blank)
                token(all, index, Ink::Text);
            else if (all[index].isNumber())
                blank(all, index, side);
            else if (side == Side::Key)
                words(tokenText(all[index]), Ink::Working);
            else
                m_line.pieces.emplace_back(
                    transcript::Words{u"○"_s, {m_style.boxMm, FontRole::Chinese}});
        }
        return m_line;
    }

private:
    void words(const QString &text, Ink ink = Ink::Text)
    {
        m_line.pieces.emplace_back(transcript::Words{text, m_style.font, ink});
    }

    void space(TokenSpan all, size_t index)
    {
        if (wantsSpaceBefore(all, index))
            words(u" "_s);
    }

    void token(TokenSpan all, size_t index, Ink ink)
    {
        const Token &one = all[index];
        if (one.number.isStacked()) {
            auto [top, bottom, notation] = one.number;
            if (notation == Notation::Mixed && top > bottom) {
                words(QString::number(top / bottom), ink);
                top %= bottom;
            }
            m_line.pieces.emplace_back(transcript::Fraction{
                QString::number(top), QString::number(bottom), m_style.font, ink});
        } else if (one.sign == Sign::Open || one.sign == Sign::Close) {
            words(bracketText(all, index), ink);
        } else if (one.sign != Sign::Remainder) {
            words(tokenText(one), ink);
        } else if (m_style.chineseMarks) {
            m_line.pieces.emplace_back(transcript::Words{
                tokenText(one), {0.75 * m_style.font.sizeMm, FontRole::Chinese}, ink});
        } else {
            words(u"R"_s, ink);
        }
    }

    void blank(const Problem &all, size_t index, Side side)
    {
        using Edge = transcript::Gap::Edge;
        const BlankStyle frame = frameFor(all, m_style.blanks);
        const Edge framed = frame == BlankStyle::Box ? Edge::Box : Edge::None;
        if (frame == BlankStyle::Brackets)
            words(u"("_s);
        if (side == Side::Key && (frame == BlankStyle::Plain || all[index].number.isStacked())) {
            token(all, index, Ink::Answer);
        } else if (frame != BlankStyle::Plain) {
            const QString answer = side == Side::Key ? tokenText(all[index]) : QString();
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

} // namespace

bool isWrittenInLines(Form form)
{
    return form != Form::Columns && form != Form::Bond && form != Form::SplitTen;
}

Transcript transcriptOf(const Problem &problem, const PartProblems &part, const Style &style,
                        double leftMm, Side side)
{
    transcript::Paragraphs lines;
    if (part.form == Form::Steps) {
        const double indent = 0.86 * style.font.sizeMm;
        lines.push_back(LineScribe(style, leftMm + indent).tokens(leftSide(problem), Ink::Text));
        for (Tokens step :
             side == Side::Key ? workedSteps(leftSide(problem)) : std::vector<Tokens>()) {
            step.insert(step.begin(), Sign::Equals);
            lines.push_back(LineScribe(style, leftMm).tokens(step, Ink::Working));
        }
        return {{lines}};
    }
    lines.push_back(LineScribe(style, leftMm).problem(problem, side));
    if (part.form == Form::ColumnsBlank && (side == Side::Key || part.check)) {
        Drawing whole;
        const Extent extent = drawProblem(whole, {}, problem, part, style);
        const QRectF working(QPointF(0, style.lineMm), QPointF(extent.width, extent.height - 1));
        lines.push_back({{transcript::Inset{share(std::move(whole)), working}}, 0, leftMm});
    }
    return {{lines}};
}

} // namespace ws::arithmetic
