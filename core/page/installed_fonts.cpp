#include "core/page/installed_fonts.h"

#include "core/base/literals.h"
#include "core/page/marks.h"

#include <QGlyphRun>
#include <QTextLayout>

#include <deque>
#include <map>

namespace ws {

namespace {

struct BorrowedRun
{
    std::deque<Glyph> glyphs;
    GlyphLine line;
};

QList<QGlyphRun> shaped(const QString &run, double &width)
{
    // Left to itself the system would give Chinese characters their Japanese or Korean shapes.
    QFont font({familyName(Face::Latin), u"KaiTi"_s, u"Noto Serif CJK SC"_s, u"SimSun"_s,
                u"SimSun-ExtB"_s, u"Noto Sans CJK SC"_s, u"Microsoft YaHei"_s});
    font.setPixelSize(static_cast<int>(glyphUnitsPerEm));
    font.setHintingPreference(QFont::PreferNoHinting);
    QTextLayout layout(run, font);
    QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
    option.setUseDesignMetrics(true);
    option.setWrapMode(QTextOption::NoWrap);
    layout.setTextOption(option);
    layout.beginLayout();
    QTextLine line = layout.createLine();
    layout.endLayout();
    line.setPosition({0, -line.ascent()});
    width = line.horizontalAdvance();
    return layout.glyphRuns();
}

void fill(BorrowedRun &borrowed, const QString &text)
{
    double width = 0;
    std::vector<PlacedGlyph> placed;
    bool hasInk = false;
    for (const QGlyphRun &run : shaped(text, width)) {
        const QRawFont font = run.rawFont();
        const QList<quint32> indexes = run.glyphIndexes();
        const QList<QPointF> positions = run.positions();
        for (qsizetype i = 0; i < indexes.size(); ++i) {
            if (indexes[i] == 0)
                return;
            Glyph &glyph = borrowed.glyphs.emplace_back(Glyph{Face::Installed, indexes[i]});
            glyph.family = font.familyName();
            glyph.drop = positions[i].y();
            glyph.outline = font.pathForGlyph(glyph.index).translated(0, glyph.drop);
            glyph.outline.setFillRule(Qt::WindingFill);
            glyph.ink = ownCopy(glyph.outline).boundingRect();
            hasInk = hasInk || !glyph.outline.isEmpty();
            placed.push_back({&glyph, positions[i].x()});
        }
    }
    if (hasInk)
        borrowed.line = {placed, width};
}

} // namespace

qsizetype lengthOfBorrowedRun(std::span<const uint> characters)
{
    const QChar::Script script = QChar::script(characters.front());
    if (script <= QChar::Script_Common)
        return 0;
    // These are not joined, and their neighbours are in the program's own fonts.
    const bool standsAlone = script == QChar::Script_Han || script == QChar::Script_Latin;
    qsizetype length = 1;
    for (qsizetype i = 1; i < std::ssize(characters) && !standsAlone; ++i) {
        const char32_t c = characters[i];
        // The words of a name that runs from right to left stay in one run, and so in their order.
        const bool isBetween = QChar::isSpace(c) || QChar::category(c) == QChar::Other_Format
                               || c == U'·' || c == U'•';
        if (QChar::script(c) == script || QChar::script(c) == QChar::Script_Inherited)
            length = i + 1;
        else if (!isBetween)
            break;
    }
    return length;
}

const GlyphLine &borrowedLine(const QString &run)
{
    static std::map<QString, BorrowedRun> runs;
    const auto [found, isNew] = runs.try_emplace(run);
    if (isNew)
        fill(found->second, run);
    return found->second.line;
}

} // namespace ws
