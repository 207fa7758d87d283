#include "core/job/captions.h"

#include "core/base/tr.h"
#include "core/page/text.h"

namespace ws {

QString labelOf(Blank blank)
{
    switch (blank) {
    case Blank::Name:
        break;
    case Blank::Class:
        return Tr::tr("Class:");
    case Blank::Date:
        return Tr::tr("Date:");
    case Blank::Time:
        return Tr::tr("Time:");
    case Blank::Score:
        return Tr::tr("Score:");
    }
    return Tr::tr("Name:");
}

QString entryFor(Blank blank, const Captions &captions)
{
    if (blank == Blank::Name)
        return captions.name;
    if (blank == Blank::Class)
        return captions.className;
    return blank == Blank::Date ? captions.date : QString();
}

void drawBlank(Drawing &drawing, Blank blank, const Captions &captions, QPointF start, double width,
               const Font &font)
{
    const double left = start.x() + drawing.text(labelOf(blank), start, font) + 0.5;
    const double right = start.x() + width;
    const double lineY = start.y() + 0.3 * font.sizeMm;
    drawing.line({left, lineY}, {right, lineY}, Ink::Rule, {0.2});
    const QString entry = entryFor(blank, captions);
    drawing.text(entry, {(left + right) / 2, start.y()}, fittedFont(entry, font, right - left - 1),
                 Ink::Text, Align::Centre);
}

std::pair<QStringList, Font> balancedLines(const QString &title, Font font, double width, int most)
{
    if (most == 1)
        return {{title}, fittedFont(title, font, width)};
    while (wrapText(title, font, width).size() > most && font.sizeMm > 1)
        font.sizeMm *= 0.92;
    return {wrapEvenly(title, font, width).mid(0, most), font};
}

int linesFor(const QString &title, const Font &font, double width)
{
    constexpr int mostTitleLines = 3;
    return std::clamp(static_cast<int>(std::ceil(textWidth(title, font) / (1.25 * width))), 1,
                      mostTitleLines);
}

} // namespace ws
