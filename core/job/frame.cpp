#include "core/job/frame.h"

#include "core/base/tr.h"
#include "core/page/layout.h"
#include "core/page/text.h"

#include <cmath>

namespace ws {

namespace {

constexpr double titleRowMm = 9;
constexpr double sideLineMm = 6.5; ///< For the school line, and for the subtitle.
constexpr int mostTitleLines = 3;
constexpr double blankRowMm = 9;
constexpr double headerGapMm = 3;
constexpr double footerMm = 6;

/// A label and enough line for a child to write three characters.
constexpr double narrowestBlankMm = 35;
constexpr double widestBlankMm = 60;
constexpr double blankGapMm = 3;

constexpr Font titleFont{18 * mmPerPoint, FontRole::Bold};
constexpr Font labelFont{12 * mmPerPoint};
constexpr Font footerFont{8 * mmPerPoint};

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

/// A name takes more room than a score.
double shareOf(Blank blank)
{
    if (blank == Blank::Name)
        return 1;
    return blank == Blank::Class || blank == Blank::Date ? 0.85 : 0.65;
}

QString entryFor(Blank blank, const Captions &captions)
{
    if (blank == Blank::Name)
        return captions.name;
    if (blank == Blank::Class)
        return captions.className;
    return blank == Blank::Date ? captions.date : QString();
}

/// A label and its line, with what is already known written on the line.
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

/// On at most `most` lines of about equal length, in smaller type if need be.
std::pair<QStringList, Font> balancedLines(const QString &title, Font font, double width, int most)
{
    if (most == 1)
        return {{title}, fittedFont(title, font, width)};
    while (wrapText(title, font, width).size() > most && font.sizeMm > 1)
        font.sizeMm *= 0.92;
    return {wrapEvenly(title, font, width).mid(0, most), font};
}

/// One line, if a little shrinking does it.
int linesFor(const QString &title, const Font &font, double width)
{
    return std::clamp(static_cast<int>(std::ceil(textWidth(title, font) / (1.25 * width))), 1,
                      mostTitleLines);
}

} // namespace

Frame::Frame(const JobSpec &spec, const SheetSettings &sheet)
    : m_pageSize(spec.pageSize(sheet)),
      m_inner(QRectF({}, m_pageSize)
                  .adjusted(sheet.marginMm, sheet.marginMm, -sheet.marginMm, -sheet.marginMm)),
      m_showTitle(sheet.showTitle),
      m_hasSideLabels(spec.pupils.versionCount() > 1 || (spec.book && spec.book->days > 1)),
      m_hasFooter(spec.paper.pageNumbers || spec.paper.sheetCode),
      m_hasSchool(!sheet.school.trimmed().isEmpty()),
      m_hasSubtitle(!sheet.subtitle.trimmed().isEmpty())
{
    if (m_showTitle && titleRoomMm() > 0)
        m_titleLines = linesFor(sheet.title, titleFont, titleRoomMm());
    // Whatever the job knows is printed, even if its blank was not asked for.
    const ClassSettings &settings = spec.pupils;
    const bool classKnown =
        !settings.className.isEmpty()
        || std::ranges::any_of(settings.pupils, [](auto &p) { return !p.className.isEmpty(); });
    for (const auto &[blank, known] : {std::pair{Blank::Name, !settings.pupils.isEmpty()},
                                       {Blank::Class, classKnown},
                                       {Blank::Date, spec.book && !spec.book->dates.isEmpty()},
                                       {Blank::Time, false},
                                       {Blank::Score, false}}) {
        if (known || sheet.blanks.contains(blank))
            m_blanks.append(blank);
    }
}

int Frame::blankRows() const
{
    const int perRow = std::max(1, static_cast<int>(m_inner.width() / narrowestBlankMm));
    return pagesFor(m_blanks.size(), perRow);
}

double Frame::titleHeight() const
{
    return (m_showTitle || m_hasSideLabels ? m_titleLines * titleRowMm : 0)
           + (m_hasSchool ? sideLineMm : 0) + (m_hasSubtitle ? sideLineMm : 0);
}

double Frame::titleRoomMm() const
{
    return m_inner.width() * (m_hasSideLabels ? 0.75 : 1) - 6;
}

QRectF Frame::body() const
{
    const double header = titleHeight() + blankRows() * blankRowMm;
    return m_inner.adjusted(0, header > 0 ? header + headerGapMm : 0, 0,
                            m_hasFooter ? -footerMm : 0);
}

Drawing Frame::draw(const Captions &captions, Side side) const
{
    Drawing drawing;
    drawTitle(drawing, captions);
    if (side == Side::Sheet) {
        drawBlanks(drawing, captions);
    } else if (blankRows() > 0) {
        drawing.text(captions.keyLabel, {m_inner.center().x(), m_inner.top() + titleHeight() + 6.5},
                     fittedFont(captions.keyLabel, labelFont, m_inner.width() - 1), Ink::Text,
                     Align::Centre);
    }
    const double baseline = m_inner.bottom() - 0.8;
    const double half = m_inner.width() / 2 - 1;
    const Font numberFont = fittedFont(captions.pageNumber, footerFont, half);
    drawing.text(captions.code, {m_inner.left(), baseline},
                 fittedFont(captions.code, footerFont, half));
    drawing.text(captions.pageNumber, {m_inner.right(), baseline}, numberFont, Ink::Text,
                 Align::Right);
    return drawing;
}

void Frame::drawTitle(Drawing &drawing, const Captions &captions) const
{
    const auto drawSideLine = [&](const QString &text, double top) {
        drawing.text(text, {m_inner.center().x(), top + 4.6},
                     fittedFont(text, labelFont, m_inner.width() - 1), Ink::Text, Align::Centre);
    };
    drawSideLine(captions.school, m_inner.top());
    drawSideLine(captions.subtitle, m_inner.top() + titleHeight() - sideLineMm);

    double baseline = m_inner.top() + (m_hasSchool ? sideLineMm : 0) + 6.6;
    const double most = m_inner.width() / 5;
    const Font sideFont{13 * mmPerPoint, FontRole::Bold};
    const double left = drawing.text(captions.day, {m_inner.left() + 0.2, baseline},
                                     fittedFont(captions.day, sideFont, most));
    const double right =
        drawing.text(captions.version, {m_inner.right() - 0.2, baseline},
                     fittedFont(captions.version, sideFont, most), Ink::Text, Align::Right);
    if (!m_showTitle)
        return;
    const double room = m_inner.width() - 2 * std::max(left, right) - 6;
    const auto [lines, font] = balancedLines(captions.title, titleFont, room, m_titleLines);
    for (const QString &line : lines) {
        drawing.text(line, {m_inner.center().x(), baseline}, font, Ink::Text, Align::Centre);
        baseline += titleRowMm;
    }
}

void Frame::drawBlanks(Drawing &drawing, const Captions &captions) const
{
    if (m_blanks.isEmpty())
        return;
    const int perRow = pagesFor(m_blanks.size(), blankRows());
    for (int row = 0; row * perRow < m_blanks.size(); ++row) {
        const QList<Blank> blanks = m_blanks.mid(row * perRow, perRow);
        double shares = 0;
        for (const Blank blank : blanks)
            shares += shareOf(blank);
        const double unit = std::min(widestBlankMm, (m_inner.width() + blankGapMm) / shares);
        QPointF start(m_inner.center().x() - (shares * unit - blankGapMm) / 2,
                      m_inner.top() + titleHeight() + row * blankRowMm + 7);
        for (const Blank blank : blanks) {
            drawBlank(drawing, blank, captions, start, shareOf(blank) * unit - blankGapMm,
                      labelFont);
            start.rx() += shareOf(blank) * unit;
        }
    }
}

Drawing drawCover(const QRectF &inner, const Captions &captions)
{
    Drawing drawing;
    const double unit = std::min(inner.width(), inner.height() * 0.75) / 100;
    for (const auto &[inset, width] : {std::pair{0.5, 0.9}, {2.5, 0.3}}) {
        QPainterPath border;
        border.addRoundedRect(inner.adjusted(inset, inset, -inset, -inset), 7 - inset, 7 - inset);
        drawing.stroke(border, {Ink::Rule, Hue::Green}, {width});
    }

    const double middle = inner.center().x();
    const Font coverFont{10 * unit, FontRole::Bold};
    const auto [lines, font] = balancedLines(captions.title, coverFont, 80 * unit,
                                             linesFor(captions.title, coverFont, 80 * unit));
    double y = inner.top() + 0.32 * inner.height() - 0.7 * font.sizeMm * (lines.size() - 1);
    for (const QString &line : lines) {
        drawing.text(line, {middle, y}, font, Ink::Text, Align::Centre);
        y += 1.4 * font.sizeMm;
    }
    y -= 0.6 * font.sizeMm;
    for (const int step : {-2, -1, 0, 1, 2})
        drawing.dot({middle + 5 * unit * step, y}, unit * (1.2 - 0.3 * std::abs(step)),
                    Ink::Accent);
    drawing.text(captions.day, {middle, y + 10 * unit},
                 fittedFont(captions.day, {3.6 * unit}, 80 * unit), Ink::Text, Align::Centre);

    y = inner.top() + 0.72 * inner.height();
    for (const Blank blank : {Blank::Name, Blank::Class}) {
        drawBlank(drawing, blank, captions, {middle - 27 * unit, y}, 54 * unit, {4 * unit});
        y += 11 * unit;
    }
    return drawing;
}

} // namespace ws
