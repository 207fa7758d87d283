#include "core/generators/wordsearch/clues.h"

#include "core/base/tr.h"
#include "core/page/layout.h"
#include "core/page/text.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace ws::wordsearch {

namespace {

/// `cat` gives `c __ __`, and 春天 gives 春 ＿.
QString firstLetterHint(const QString &term)
{
    QString hint;
    bool hasFirst = false;
    for (const char32_t c : term.toStdU32String()) {
        if (!QChar::isLetterOrNumber(c))
            hint += c == U' ' ? u"  "_s : QString::fromUcs4(&c, 1);
        else if (!std::exchange(hasFirst, true))
            hint += QString::fromUcs4(&c, 1);
        else
            hint += QChar::script(c) == QChar::Script_Han ? u"\u00a0＿"_s : u"\u00a0__"_s;
    }
    return hint;
}

/// Lengths within a column, in ems.
constexpr double boxEm = 0.66;
constexpr double indentEm = 1.15;
constexpr double gutterEm = 1.1;
constexpr double lineEm = 1.5;
constexpr double blankGapEm = 0.4;
constexpr double overhangEm = 0.1; ///< The ink of an f or a _ reaches past its width.

/// What one column needs.
struct ClueWidths
{
    double widestMm = 0;
    double blankMm = 0;
    double naturalMm = 0;
};

ClueWidths measured(const QList<Clue> &clues, const Font &font)
{
    const double em = font.sizeMm;
    std::vector<double> widths;
    double blank = 0;
    for (const Clue &clue : clues) {
        const double answer = textWidth(clue.answer, font);
        widths.push_back(std::max(textWidth(clue.text, font), clue.hasBlank ? 0 : answer));
        // Handwriting is wider than print.
        blank = std::max(blank, clue.hasBlank ? std::min(1.35 * answer + em, 9 * em) : 0);
    }
    // A few long clues wrap, and do not widen every column.
    std::ranges::sort(widths);
    const double usual = widths[widths.size() * 4 / 5];
    const double widest = widths.back() + 0.1;
    const double text = std::min(widest, std::clamp(usual, 8 * em, 18 * em) + 0.1);
    return {widest, blank, (indentEm + overhangEm) * em + text + blank};
}

ClueColumns planColumns(const QList<Clue> &clues, const Font &font, double widthMm)
{
    const double em = font.sizeMm;
    const auto [widest, blank, natural] = measured(clues, font);
    const double gutter = gutterEm * em;
    const int most =
        std::clamp(static_cast<int>((widthMm + gutter) / (natural + gutter)), 1, mostClueColumns);
    ClueColumns columns{pagesFor(clues.size(), pagesFor(clues.size(), most))};
    columns.pitchMm = (widthMm + gutter) / columns.count;
    const double room = columns.pitchMm - gutter - (indentEm + overhangEm) * em;
    if (blank > 0)
        columns.blankMm = std::max(std::min(blank, room / 2), std::min(room - widest, 2 * blank));
    columns.textMm = blank > 0 ? std::min(widest, room - columns.blankMm) : room;
    return columns;
}

QStringList linesOf(const QString &text, const Font &font, double widthMm)
{
    // One word that is a little too long is condensed, not broken.
    const bool isWhole =
        !text.contains(u' ') && fittedFont(text, font, widthMm).sizeMm > 0.75 * font.sizeMm;
    return isWhole ? QStringList(text) : wrapText(text, font, widthMm);
}

/// Whether the key has the answer in the place of the text.
bool isReplaced(const Clue &clue)
{
    return !clue.answer.isEmpty() && !clue.hasBlank;
}

double textRoomMm(const Clue &clue, const ClueColumns &columns)
{
    return clue.hasBlank ? columns.textMm : columns.textMm + columns.blankMm;
}

double heightOf(const Clue &clue, const Font &font, const ClueColumns &columns)
{
    const double width = textRoomMm(clue, columns);
    const qsizetype lines =
        std::max(linesOf(clue.text, font, width).size(),
                 isReplaced(clue) ? linesOf(clue.answer, font, width).size() : 0);
    // A child needs 8 mm to write in.
    return std::max(static_cast<double>(lines) * lineEm * font.sizeMm, clue.hasBlank ? 8.0 : 0.0);
}

void drawClue(Drawing &row, const Clue &clue, double left, const Font &font,
              const ClueColumns &columns)
{
    const double em = font.sizeMm;
    const double x = left + indentEm * em;
    const double baseline = 1.1 * em;
    row.rect({left + 0.15, baseline - boxEm * em, boxEm * em, boxEm * em}, Ink::Rule, {0.25});

    const double width = textRoomMm(clue, columns);
    const auto write = [&](const QString &text, Ink ink, Show show) {
        const QStringList lines = linesOf(text, font, width);
        for (int i = 0; i < lines.size(); ++i)
            row.text(lines[i], {x, baseline + i * lineEm * em}, fittedFont(lines[i], font, width),
                     ink, Align::Left, show);
    };
    write(clue.text, Ink::Text, isReplaced(clue) ? Show::Sheet : Show::Both);
    if (isReplaced(clue))
        write(clue.answer, Ink::Answer, Show::Key);
    if (clue.hasBlank) {
        const double from = x + columns.textMm + blankGapEm * em;
        const double length = columns.blankMm - blankGapEm * em - 0.15;
        const double y = baseline + 0.3 * em;
        row.line({from, y}, {from + length, y}, Ink::Rule, {0.25});
        row.text(clue.answer, {from + length / 2, baseline},
                 fittedFont(clue.answer, font, 0.95 * length), Ink::Working, Align::Centre,
                 Show::Key);
    }
}

std::vector<transcript::Piece> piecesOfClue(const Clue &clue, const Font &font,
                                            const ClueColumns &columns, Side side)
{
    using transcript::Words;
    const bool isAnswered = side == Side::Key && isReplaced(clue);
    const QString &text = isAnswered ? clue.answer : clue.text;
    const double roomMm = textRoomMm(clue, columns);
    const Font fitted =
        linesOf(text, font, roomMm).size() > 1 ? font : fittedFont(text, font, roomMm);
    std::vector<transcript::Piece> pieces{
        Words{u"□"_s, {0.8 * font.sizeMm, FontRole::Chinese}}, Words{u" "_s, font},
        Words{text, fitted, isAnswered ? Ink::Answer : Ink::Text}};
    if (clue.hasBlank) {
        const double lengthMm = columns.blankMm - blankGapEm * font.sizeMm;
        pieces.emplace_back(Words{u" "_s, font});
        pieces.emplace_back(
            transcript::Gap{{side == Side::Key ? clue.answer : QString(),
                             fittedFont(clue.answer, font, 0.95 * lengthMm), Ink::Working},
                            lengthMm});
    }
    return pieces;
}

} // namespace

QList<Clue> cluesFor(const Puzzle &puzzle, Clues kind, QStringList &warnings)
{
    QList<Clue> clues;
    QStringList meaningless;
    QString printed;
    for (const HiddenWord &word : puzzle.words) {
        const lists::Entry &entry = word.entry;
        if (kind == Clues::FirstLetters)
            clues.append({firstLetterHint(entry.term), entry.term});
        else if (kind == Clues::Words || entry.meaning.isEmpty())
            clues.append(Clue{entry.term});
        else if (kind == Clues::Meanings)
            clues.append({entry.meaning, entry.term, true});
        else
            clues.append(Clue{entry.term + u"  "_s + entry.meaning});
        if (kind == Clues::Meanings && entry.meaning.isEmpty())
            meaningless.append(entry.term);
        printed += clues.back().text + clues.back().answer;
    }
    if (!meaningless.isEmpty()) {
        warnings.append(
            Tr::tr("These have no meaning in the list, so the word itself is the clue: %1")
                .arg(joinedTerms(meaningless)));
    }
    warnings += missingCharacterWarnings(printed);
    return clues;
}

double naturalWidthMm(const QList<Clue> &clues, const Font &font, int columns)
{
    // The allowance keeps rounding from costing a column.
    const double gutter = gutterEm * font.sizeMm;
    return columns * (measured(clues, font).naturalMm + gutter) - gutter + 0.01;
}

ClueTable::ClueTable(const QList<Clue> &clues, const Font &font, double widthMm)
    : m_clues(clues), m_font(font), m_widthMm(widthMm),
      m_columns(planColumns(clues, font, widthMm)),
      m_rowHeightsMm(pagesFor(clues.size(), m_columns.count))
{
    for (int i = 0; i < clues.size(); ++i) {
        double &height = m_rowHeightsMm[i / m_columns.count];
        height = std::max(height, heightOf(clues[i], font, m_columns));
    }
}

double ClueTable::heightMm() const
{
    return std::accumulate(m_rowHeightsMm.begin(), m_rowHeightsMm.end(), 0.0);
}

void ClueTable::drawRow(Drawing &drawing, int row) const
{
    const QList<Clue> clues = m_clues.mid(row * m_columns.count, m_columns.count);
    for (int column = 0; column < clues.size(); ++column)
        drawClue(drawing, clues[column], column * m_columns.pitchMm, m_font, m_columns);
}

Transcript ClueTable::transcriptOf(int first, int count, Side side, QPointF corner) const
{
    Transcript cells;
    for (int column = 0; column < m_columns.count; ++column) {
        const double left = corner.x() + column * m_columns.pitchMm;
        transcript::Paragraphs lines;
        for (int row = first; row < first + count; ++row) {
            const int index = row * m_columns.count + column;
            if (index >= m_clues.size())
                break;
            const double lineMm =
                std::max(lineEm * m_font.sizeMm, m_clues[index].hasBlank ? 8.0 : 0);
            lines.push_back({piecesOfClue(m_clues[index], m_font, m_columns, side), lineMm, left,
                             row == first ? corner.y() : 0});
        }
        cells.push_back({lines, left});
    }
    return cells;
}

Drawing ClueTable::drawWithin(double roomMm) const
{
    const double gap = std::min(clueSpreadMm, (roomMm - heightMm()) / std::max(1, rowCount() - 1));
    Drawing all;
    double top = 0;
    for (int row = 0; row < rowCount(); ++row) {
        Drawing one;
        drawRow(one, row);
        all.place(std::move(one), {0, top});
        top += rowHeightMm(row) + gap;
    }
    return all;
}

} // namespace ws::wordsearch
