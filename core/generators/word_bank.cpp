#include "core/generators/word_bank.h"

#include "core/base/literals.h"
#include "core/page/text.h"

#include <algorithm>
#include <cmath>

namespace ws {
namespace {

constexpr double bankPaddingMm = 2;

/// Lines of about equal numbers of words, as few as fit.
QList<QStringList> bankLines(const QStringList &words, const Font &font, double widthMm)
{
    const double gapMm = 1.2 * font.sizeMm;
    QList<double> widths;
    double totalMm = 0;
    for (const QString &word : words)
        totalMm += widths.emplaceBack(textWidth(word, font) + gapMm);
    const double fairMm = totalMm / std::ceil(totalMm / (0.92 * widthMm));
    QList<QStringList> lines(1);
    double usedMm = 0;
    for (qsizetype index = 0; index < words.size(); ++index) {
        if (usedMm >= fairMm || (usedMm > 0 && usedMm + widths[index] > widthMm)) {
            lines.emplaceBack();
            usedMm = 0;
        }
        lines.last().append(words[index]);
        usedMm += widths[index];
    }
    return lines;
}

/// With equal spaces between the words and at both ends.
void drawBankLine(Drawing &drawing, const QStringList &words, Font font, const QRectF &box)
{
    if (words.size() == 1)
        font = fittedFont(words.first(), font, box.width());
    double spareMm = box.width();
    for (const QString &word : words)
        spareMm -= textWidth(word, font);
    const double gapMm = spareMm / static_cast<double>(words.size() + 1);
    QPointF pen(box.left() + gapMm, centredBaseline(box.center().y(), font));
    for (const QString &word : words)
        pen.rx() += drawing.text(word, pen, font) + gapMm;
}

} // namespace

Block wordBankBlock(QStringList words, const Font &font, double widthMm, double aboveMm,
                    double belowMm)
{
    std::ranges::stable_sort(words, {}, [](const QString &word) { return word.toLower(); });
    const double innerMm = widthMm - 2 * bankPaddingMm;
    const QList<QStringList> lines = bankLines(words, font, innerMm);
    const double lineMm = 1.452 * font.sizeMm;
    const QRectF frame(0.2, aboveMm, widthMm - 0.4,
                       static_cast<double>(lines.size()) * lineMm + 2 * bankPaddingMm);
    Block bank{{widthMm, frame.bottom() + belowMm}};
    bank.draw = [=](Drawing &drawing, double) {
        QPainterPath outline;
        outline.addRoundedRect(frame, 3, 3);
        drawing.stroke(outline, Ink::Rule, {0.3});
        QRectF box(bankPaddingMm, frame.top() + bankPaddingMm, innerMm, lineMm);
        for (const QStringList &line : lines) {
            drawBankLine(drawing, line, font, box);
            box.translate(0, lineMm);
        }
    };
    bank.transcribe = [=](Side, double) {
        QStringList texts;
        for (const QStringList &line : lines)
            texts.append(line.join(u"   "_s));
        const transcript::Paragraph paragraph{
            {transcript::Words{texts.join(u'\n'), font}}, lineMm, 0, bankPaddingMm, Align::Centre};
        return Transcript{{{paragraph}, 0, true}};
    };
    return bank;
}

} // namespace ws
