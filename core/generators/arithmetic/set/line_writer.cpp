#include "core/generators/arithmetic/set/line_writer.h"

#include "core/generators/arithmetic/maths/expression.h"
#include "core/generators/arithmetic/maths/rounding.h"
#include "core/page/text.h"

#include <algorithm>
#include <set>

namespace ws::arithmetic {
namespace {

/// From a fraction's bar to the middle of a term, in ems.
constexpr double termRise = 0.56;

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
    return before.spelling != Spelling::Unwritten && token.spelling != Spelling::Unwritten
           && before.sign != Sign::Open && token.sign != Sign::Close && !clings(token)
           && !(clings(before) && token.isNumber());
}

QString bracketText(const Token &bracket)
{
    if (bracket.spelling != Spelling::Square)
        return tokenText(bracket);
    return bracket.sign == Sign::Open ? u"["_s : u"]"_s;
}

size_t answerLength(const Problem &problem, size_t index, const Style &style)
{
    const bool takesRemainder = style.hidesRemainders && index + 3 == problem.size()
                                && problem[index + 1].sign == Sign::Remainder
                                && problem.back().blank;
    return takesRemainder ? 3 : 1;
}

Problem asLine(const Problem &problem)
{
    Problem line = withSquareBrackets(problem);
    for (Token &token : line)
        token.blank = token.blank && !token.isLetter();
    return line;
}

Problem solutionOf(const Problem &equation)
{
    Token x = *std::ranges::find_if(equation, &Token::isLetter);
    x.blank = false;
    return {x, Sign::Equals, blanked(x.number)};
}

BlankStyle frameFor(const Problem &problem, const Style &style)
{
    const BlankStyle wanted = style.blanks;
    const size_t answer = leftSide(problem).size() + 1;
    if (wanted == BlankStyle::Plain && problem[answer].blank
        && answer + answerLength(problem, answer, style) == problem.size())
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
    Extent extent{.height = m_style.lineMm, .anchor = writeStatement(asLine(problem))};
    if (hasLetter(problem)) {
        m_x += m_style.font.sizeMm;
        extent.anchor = writeStatement(solutionOf(problem));
    }
    if (const QString note = noteOf(problem); !note.isEmpty())
        writeWords(u' ' + note, noteScale);
    extent.width = m_x - m_start.x();
    return extent;
}

double LineWriter::writeStatement(const Problem &problem)
{
    const BlankStyle frame = frameFor(problem, m_style);
    double anchor = 0;
    for (size_t i = 0; i < problem.size(); ++i) {
        const Token &token = problem[i];
        if (wantsSpaceBefore(problem, i))
            space();
        if (!token.blank) {
            writeToken(problem, i);
        } else if (token.isNumber()) {
            const size_t length = answerLength(problem, i, m_style);
            writeBlank(TokenSpan(problem).subspan(i, length), frame);
            i += length - 1;
        } else {
            writeCircle(token);
        }
        if (isRelation(token.sign)) {
            flush();
            anchor = m_x - m_start.x();
        }
    }
    flush();
    return anchor;
}

double LineWriter::writeTokens(TokenSpan tokens, TokenSpan cancelled)
{
    for (size_t i = 0; i < tokens.size(); ++i) {
        if (wantsSpaceBefore(tokens, i))
            space();
        if (i < cancelled.size() && tokens[i].isNumber()
            && tokenText(cancelled[i]) != tokenText(tokens[i]))
            writeCancelled(tokens, i, cancelled[i].number);
        else
            writeToken(tokens, i);
    }
    flush();
    return m_x - m_start.x();
}

double LineWriter::writeWords(const QString &words, double scale)
{
    flush();
    const Font font = m_style.wordFont(scale);
    m_drawing.text(words.trimmed(),
                   {m_x + (words.startsWith(u' ') ? textWidth(u" "_s, font) : 0), m_baseline}, font,
                   m_ink, Align::Left, m_show);
    m_x += textWidth(words, font);
    return m_x - m_start.x();
}

/// Strikes out each term that changes, and writes what is left of it beyond.
void LineWriter::writeCancelled(TokenSpan tokens, size_t index, const Number &left)
{
    flush();
    const double from = m_x;
    writeToken(tokens, index);
    flush();
    const Number &old = tokens[index].number;
    const double em = m_style.font.sizeMm;
    const double middle = (from + m_x) / 2;
    const auto strike = [&](qint64 before, qint64 after, double y, double away) {
        if (before == after)
            return;
        const QPointF reach(textWidth(QString::number(before), m_style.font) / 2 + 0.05 * em,
                            0.3 * em);
        m_drawing.line(QPointF(middle, y) - reach, QPointF(middle, y) + reach, Ink::Working,
                       figureStroke, Show::Key);
        const Font small = m_style.wordFont(0.58);
        m_drawing.text(QString::number(after),
                       {middle, centredBaseline(y + away * 0.74 * em, small)}, small, Ink::Working,
                       Align::Centre, Show::Key);
    };
    const double bar = m_baseline - m_style.axisMm;
    strike(old.top, left.top, old.isStacked() ? bar - termRise * em : m_start.y(), -1);
    strike(old.bottom, left.bottom, bar + termRise * em, 1);
}

/// With a dot over the first and the last digit that recur.
void LineWriter::writeRecurring(const Number &number)
{
    flush();
    const auto [start, period] = *recurringOf(number);
    const Font &font = m_style.font;
    for (const qsizetype place : std::set<qsizetype>{0, period.size() - 1}) {
        const double x =
            m_x + textWidth(start + period.first(place), font) + textWidth(period[place], font) / 2;
        m_drawing.dot({x, m_baseline - 0.9 * font.sizeMm}, 0.075 * font.sizeMm, m_ink, m_show);
    }
    m_run = start + period;
}

void LineWriter::writeToken(TokenSpan tokens, size_t index)
{
    const Token &token = tokens[index];
    if (token.isStacked()) {
        writeFraction(token);
    } else if (token.spelling == Spelling::Recurring) {
        writeRecurring(token.number);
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
    const QString text = bracketText(tokens[index]);
    if (!hasFraction(tokens)) {
        m_run += text;
        return;
    }
    flush();
    const Font tall{1.9 * m_style.font.sizeMm, FontRole::Text, 0.5};
    const double baseline = m_baseline - m_style.axisMm - textInk(text, tall).center().y();
    m_x += m_drawing.text(text, {m_x, baseline}, tall, m_ink, Align::Left, m_show);
}

void LineWriter::writeFraction(const Token &token)
{
    const auto [whole, top] = writtenFraction(token);
    if (whole)
        m_run += QString::number(*whole);
    flush();
    const Font &font = m_style.font;
    const double em = font.sizeMm;
    const QString above = QString::number(top);
    const QString below = QString::number(token.number.bottom);
    const double width = std::max(textWidth(above, font), textWidth(below, font)) + 0.36 * em;
    const double bar = m_baseline - m_style.axisMm;
    const double middle = m_x + width / 2;
    m_drawing.text(above, {middle, centredBaseline(bar - termRise * em, font)}, font, m_ink,
                   Align::Centre, m_show);
    m_drawing.line({m_x + 0.06 * em, bar}, {m_x + width - 0.06 * em, bar}, m_ink, figureStroke,
                   m_show);
    m_drawing.text(below, {middle, centredBaseline(bar + termRise * em, font)}, font, m_ink,
                   Align::Centre, m_show);
    m_x += width;
}

void LineWriter::writeBlank(TokenSpan answer, BlankStyle frame)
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
    writeAnswer(answer, m_x, width, frame == BlankStyle::Plain ? Align::Left : Align::Centre);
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

void LineWriter::writeAnswer(TokenSpan answer, double left, double width, Align align)
{
    const Ink ink = hasFraction(answer) ? Ink::Working : Ink::Answer;
    if (align == Align::Centre) {
        Drawing trial;
        left += (width - LineWriter(trial, {}, m_style).writeTokens(answer)) / 2;
    }
    LineWriter(m_drawing, {left, m_start.y()}, m_style, ink).writeTokens(answer);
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
