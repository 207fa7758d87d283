#include "core/generators/wordsearch/clues.h"

#include "core/base/tr.h"
#include "core/page/layout.h"
#include "core/page/text.h"

#include <algorithm>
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

struct ClueColumns
{
    int count = 1;
    double pitchMm = 0;
    double textMm = 0;
    double blankMm = 0;
};

ClueColumns planColumns(const QList<Clue> &clues, const Font &font, double widthMm)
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

    const double gutter = gutterEm * em;
    const double natural = (indentEm + overhangEm) * em + text + blank;
    const int most = std::max(1, static_cast<int>((widthMm + gutter) / (natural + gutter)));
    ClueColumns columns{pagesFor(clues.size(), pagesFor(clues.size(), std::min(most, 6)))};
    columns.pitchMm = (widthMm + gutter) / columns.count;
    const double room = columns.pitchMm - gutter - (indentEm + overhangEm) * em;
    if (blank > 0)
        columns.blankMm = std::max(std::min(blank, room / 2), std::min(room - widest, 2 * blank));
    columns.textMm = blank > 0 ? std::min(widest, room - columns.blankMm) : room;
    return columns;
}

/// Returns its height.
double drawClue(Drawing &row, const Clue &clue, double left, const Font &font,
                const ClueColumns &columns)
{
    const double em = font.sizeMm;
    const double x = left + indentEm * em;
    const double baseline = 1.1 * em;
    row.rect({left + 0.15, baseline - boxEm * em, boxEm * em, boxEm * em}, Ink::Rule, {0.25});

    const auto write = [&](const QString &text, double width, Ink ink, Show show) {
        // One word that is a little too long is condensed, not broken.
        const Font fitted = fittedFont(text, font, width);
        const bool isWhole = !text.contains(u' ') && fitted.sizeMm > 0.75 * em;
        const QStringList lines = isWhole ? QStringList(text) : wrapText(text, font, width);
        for (int i = 0; i < lines.size(); ++i)
            row.text(lines[i], {x, baseline + i * lineEm * em}, fittedFont(lines[i], font, width),
                     ink, Align::Left, show);
        return lines.size();
    };
    const bool isReplaced = !clue.answer.isEmpty() && !clue.hasBlank;
    const double width = clue.hasBlank ? columns.textMm : columns.textMm + columns.blankMm;
    qsizetype lines = write(clue.text, width, Ink::Text, isReplaced ? Show::Sheet : Show::Both);
    if (isReplaced)
        lines = std::max(lines, write(clue.answer, width, Ink::Answer, Show::Key));
    if (clue.hasBlank) {
        const double from = x + columns.textMm + blankGapEm * em;
        const double length = columns.blankMm - blankGapEm * em - 0.15;
        const double y = baseline + 0.3 * em;
        row.line({from, y}, {from + length, y}, Ink::Rule, {0.25});
        row.text(clue.answer, {from + length / 2, baseline},
                 fittedFont(clue.answer, font, 0.95 * length), Ink::Working, Align::Centre,
                 Show::Key);
    }
    return static_cast<double>(lines) * lineEm * em;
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

QList<ClueRow> setClues(const QList<Clue> &clues, const Font &font, double widthMm)
{
    const ClueColumns columns = planColumns(clues, font, widthMm);
    QList<ClueRow> rows(pagesFor(clues.size(), columns.count));
    for (int i = 0; i < clues.size(); ++i) {
        ClueRow &row = rows[i / columns.count];
        const double height =
            drawClue(row.drawing, clues[i], i % columns.count * columns.pitchMm, font, columns);
        // A child needs 8 mm to write in.
        row.heightMm = std::max({row.heightMm, height, clues[i].hasBlank ? 8.0 : 0.0});
    }
    return rows;
}

} // namespace ws::wordsearch
