#include "core/generators/arithmetic/set/line_writer.h"

#include "core/generators/arithmetic/maths/expression.h"
#include "core/page/text.h"

#include <algorithm>

namespace ws::arithmetic {
namespace {

/// 3元5角 and 25% are written close, and 3 m 40 cm apart.
bool clings(const Token &token)
{
    return token.sign == Sign::UnitName
           && unitName(token.unit).front().script() != QChar::Script_Latin;
}

} // namespace

bool wantsSpaceBefore(TokenSpan tokens, size_t index)
{
    if (index == 0)
        return false;
    const Token &before = tokens[index - 1];
    const Token &token = tokens[index];
    return before.sign != Sign::Open && token.sign != Sign::Close && !clings(token)
           && !(clings(before) && token.isNumber());
}

QString bracketText(TokenSpan tokens, size_t index)
{
    const bool opens = tokens[index].sign == Sign::Open;
    size_t open = index;
    while (!opens && (tokens[open].sign != Sign::Open || closingBracket(tokens, open) != index))
        --open;
    const size_t inside = closingBracket(tokens, open) - open - 1;
    if (contains(tokens.subspan(open + 1, inside), Sign::Open))
        return opens ? u"["_s : u"]"_s;
    return tokenText(tokens[index]);
}

BlankStyle frameFor(const Problem &problem, BlankStyle wanted)
{
    if (wanted == BlankStyle::Plain && rightSide(problem).size() == 1 && problem.back().blank)
        return wanted;
    if (wanted == BlankStyle::Line || wanted == BlankStyle::Box)
        return wanted;
    // Among real brackets, empty ones would confuse.
    return contains(problem, Sign::Open) ? BlankStyle::Box : BlankStyle::Brackets;
}

LineWriter::LineWriter(Drawing &drawing, QPointF start, const Style &style, Ink ink)
    : m_drawing(drawing), m_style(style), m_ink(ink),
      m_show(ink == Ink::Text ? Show::Both : Show::Key), m_start(start),
      m_baseline(centredBaseline(start.y(), style.font)), m_x(start.x())
{
}

Extent LineWriter::writeProblem(const Problem &problem)
{
    const BlankStyle frame = frameFor(problem, m_style.blanks);
    Extent extent{.height = m_style.lineMm};
    for (size_t i = 0; i < problem.size(); ++i) {
        const Token &token = problem[i];
        if (wantsSpaceBefore(problem, i))
            space();
        if (!token.blank)
            writeToken(problem, i);
        else if (token.isNumber())
            writeBlank(token, frame);
        else
            writeCircle(token);
        if (isRelation(token.sign)) {
            flush();
            extent.anchor = m_x - m_start.x();
        }
    }
    flush();
    extent.width = m_x - m_start.x();
    return extent;
}

double LineWriter::writeTokens(TokenSpan tokens)
{
    for (size_t i = 0; i < tokens.size(); ++i) {
        if (wantsSpaceBefore(tokens, i))
            space();
        writeToken(tokens, i);
    }
    flush();
    return m_x - m_start.x();
}

void LineWriter::writeToken(TokenSpan tokens, size_t index)
{
    const Token &token = tokens[index];
    if (token.number.isStacked()) {
        writeFraction(token.number);
    } else if (token.sign == Sign::Open || token.sign == Sign::Close) {
        writeBracket(tokens, index);
    } else if (token.sign != Sign::Remainder) {
        m_run += tokenText(token);
    } else if (m_style.chineseMarks) {
        // The Chinese font centres the dots, where a Latin one leaves them on the baseline.
        flush();
        const Font dots{0.75 * m_style.font.sizeMm, FontRole::Chinese};
        m_x += m_drawing.text(tokenText(token), {m_x, centredBaseline(m_start.y(), dots)}, dots,
                              m_ink, Align::Left, m_show);
    } else {
        m_run += u'R';
    }
}

void LineWriter::writeBracket(TokenSpan tokens, size_t index)
{
    const QString text = bracketText(tokens, index);
    if (std::ranges::none_of(tokens, &Number::isStacked, &Token::number)) {
        m_run += text;
        return;
    }
    flush();
    const Font tall{1.9 * m_style.font.sizeMm, FontRole::Text, 0.5};
    const double baseline = m_baseline - m_style.axisMm - textInk(text, tall).center().y();
    m_x += m_drawing.text(text, {m_x, baseline}, tall, m_ink, Align::Left, m_show);
}

void LineWriter::writeFraction(const Number &number)
{
    qint64 top = number.top;
    if (number.notation == Notation::Mixed && top > number.bottom) {
        m_run += QString::number(top / number.bottom);
        top %= number.bottom;
    }
    flush();
    const Font &font = m_style.font;
    const double em = font.sizeMm;
    const QString above = QString::number(top);
    const QString below = QString::number(number.bottom);
    const double width = std::max(textWidth(above, font), textWidth(below, font)) + 0.36 * em;
    const double bar = m_baseline - m_style.axisMm;
    const double middle = m_x + width / 2;
    m_drawing.text(above, {middle, centredBaseline(bar - 0.56 * em, font)}, font, m_ink,
                   Align::Centre, m_show);
    m_drawing.line({m_x + 0.06 * em, bar}, {m_x + width - 0.06 * em, bar}, m_ink, figureStroke,
                   m_show);
    m_drawing.text(below, {middle, centredBaseline(bar + 0.56 * em, font)}, font, m_ink,
                   Align::Centre, m_show);
    m_x += width;
}

void LineWriter::writeBlank(const Token &token, BlankStyle frame)
{
    if (frame == BlankStyle::Brackets)
        m_run += u'(';
    flush();
    const double width = m_style.blankMm;
    // As tall as the line allows, which is more where there are fractions.
    const double height = std::max(m_style.boxMm, m_style.lineMm - 1.5);
    const QRectF box(m_x, m_start.y() - height / 2, width, height);
    if (frame == BlankStyle::Box)
        m_drawing.rect(box, Ink::Text, figureStroke);
    else if (frame == BlankStyle::Line)
        m_drawing.line(box.bottomLeft(), box.bottomRight(), Ink::Text, figureStroke);
    writeAnswer(token, m_x, width, frame == BlankStyle::Plain ? Align::Left : Align::Centre);
    m_x += width;
    if (frame == BlankStyle::Brackets)
        m_run += u')';
}

void LineWriter::writeCircle(const Token &token)
{
    flush();
    const double radius = m_style.boxMm / 2;
    const QPointF centre(m_x + radius, m_baseline - m_style.axisMm);
    m_drawing.circle(centre, radius, Ink::Text, figureStroke);
    // An underlined < would read as ≤.
    m_drawing.text(tokenText(token), {centre.x(), m_baseline}, m_style.font, Ink::Working,
                   Align::Centre, Show::Key);
    m_x += 2 * radius;
}

void LineWriter::writeAnswer(const Token &token, double left, double width, Align align)
{
    const Ink ink = token.number.isStacked() ? Ink::Working : Ink::Answer;
    if (align == Align::Centre) {
        Drawing trial;
        left += (width - LineWriter(trial, {}, m_style).writeTokens({&token, 1})) / 2;
    }
    LineWriter(m_drawing, {left, m_start.y()}, m_style, ink).writeTokens({&token, 1});
}

void LineWriter::space()
{
    if (m_run.isEmpty())
        m_x += m_style.spaceMm;
    else
        m_run += u' ';
}

void LineWriter::flush()
{
    if (m_run.isEmpty())
        return;
    const bool endsInSpace = m_run.endsWith(u' ');
    m_x += m_drawing.text(m_run.trimmed(), {m_x, m_baseline}, m_style.font, m_ink, Align::Left,
                          m_show);
    m_x += endsInSpace ? m_style.spaceMm : 0;
    m_run.clear();
}

} // namespace ws::arithmetic
