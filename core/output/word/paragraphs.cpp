#include "core/output/word/paragraphs.h"

#include "core/base/literals.h"
#include "core/base/overloaded.h"
#include "core/output/page_painter.h"
#include "core/output/word/package.h"
#include "core/page/palette.h"
#include "core/page/text.h"

#include <QBuffer>
#include <QCryptographicHash>

namespace ws::word {

namespace {

using transcript::Fraction;
using transcript::Gap;
using transcript::Inset;
using transcript::Paragraph;
using transcript::Tab;
using transcript::Words;

constexpr double pixelsPerMm = 400 / 25.4;
constexpr int emuPerMm = 36000;
/// Of Arial.
constexpr double spaceEm = 0.278;
/// One point, so that the text around a picture adds nothing to its line.
constexpr int leastHalfPoints = 2;

int halfPoints(const Font &font)
{
    return std::max(leastHalfPoints, static_cast<int>(2 * font.sizeMm / mmPerPoint + 0.01));
}

const char *nameOf(Align align)
{
    if (align == Align::Left)
        return "left";
    return align == Align::Centre ? "center" : "right";
}

template <typename Kind>
bool holds(const Paragraph &paragraph)
{
    return std::ranges::any_of(paragraph.pieces, [](const transcript::Piece &piece) {
        return std::holds_alternative<Kind>(piece);
    });
}

/// Of its text, in rising order.
QList<int> sizesIn(const Paragraph &paragraph)
{
    QList<int> sizes;
    for (const transcript::Piece &piece : paragraph.pieces) {
        if (const auto *words = std::get_if<Words>(&piece))
            sizes.append(halfPoints(words->font));
    }
    std::ranges::sort(sizes);
    return sizes;
}

bool hasChinese(const QString &text)
{
    return std::ranges::any_of(text, [](QChar c) { return c.script() == QChar::Script_Han; });
}

} // namespace

void ParagraphWriter::write(const Paragraph &paragraph, const Context &context)
{
    m_markup.within("w:p", [&] {
        writeProperties(paragraph, context);
        if (const auto &number = context.number) {
            writeWords({number->text, number->font, number->paint});
            writeTab();
        }
        const Overloaded writePiece{
            [&](const Words &words) { writeWords(words); },
            [&](const Fraction &fraction) { writeFraction(fraction); },
            [&](const Gap &gap) { writeGap(gap); }, [&](const Tab &) { writeTab(); },
            [&](const Inset &inset) { writeInset(inset, context.description); }};
        for (const transcript::Piece &piece : paragraph.pieces)
            std::visit(writePiece, piece);
    });
}

void ParagraphWriter::writeProperties(const Paragraph &paragraph, const Context &context)
{
    Markup &xml = m_markup;
    const auto writeStops = [&] {
        for (const transcript::Piece &piece : paragraph.pieces) {
            if (const auto *tab = std::get_if<Tab>(&piece)) {
                xml.empty("w:tab", {{"w:val", nameOf(tab->align)},
                                    {"w:leader", tab->isRuled ? "underscore" : "none"},
                                    {"w:pos", twips(context.originMm + tab->toMm)}});
            }
        }
    };
    xml.within("w:pPr", [&] {
        if (context.startsPage)
            xml.empty("w:pageBreakBefore");
        if (context.hasRuleAbove)
            xml.within("w:pBdr", [&] { xml.empty("w:top", {{"w:val", "single"}, {"w:sz", 4}}); });
        if (holds<Tab>(paragraph))
            xml.within("w:tabs", writeStops);
        // An exact line would cut a picture or an equation off.
        const bool grows = holds<Inset>(paragraph) || holds<Fraction>(paragraph);
        xml.empty("w:spacing", {{"w:before", twips(std::max(0.0, paragraph.aboveMm))},
                                {"w:after", 0},
                                {"w:line", std::max(20, twips(paragraph.lineMm))},
                                {"w:lineRule", grows ? "atLeast" : "exact"}});
        const double hanging = context.number ? paragraph.leftMm - context.number->origin.x() : 0;
        xml.empty("w:ind", {{"w:left", twips(context.originMm + paragraph.leftMm)},
                            {"w:hanging", twips(hanging)}});
        xml.empty("w:jc", {{"w:val", nameOf(paragraph.align)}});
        // A circle to write in is a large character, which belongs level with the middle of the
        // rest.
        const QList<int> sizes = sizesIn(paragraph);
        if (!sizes.isEmpty() && 3 * sizes.last() > 4 * sizes.first())
            xml.empty("w:textAlignment", {{"w:val", "center"}});
        const int usual = holds<Inset>(paragraph) ? leastHalfPoints : 24;
        xml.within("w:rPr", [&] { xml.empty("w:sz", {{"w:val", sizes.value(0, usual)}}); });
    });
}

void ParagraphWriter::writeFace(const Words &words, Edge edge, Face face)
{
    Markup &xml = m_markup;
    const Look look = lookOf(words.paint, std::nullopt, m_palette);
    const bool isStressed = look.treatment == Treatment::Emphasis;
    xml.within("w:rPr", [&] {
        if (face == Face::Maths)
            xml.empty("w:rFonts", {{"w:ascii", "Cambria Math"}, {"w:hAnsi", "Cambria Math"}});
        else if (face == Face::Spacing)
            xml.empty("w:rFonts", {{"w:eastAsia", "Arial"}});
        else if (words.font.role == FontRole::Chinese)
            xml.empty("w:rFonts",
                      {{"w:hint", "eastAsia"}, {"w:ascii", "KaiTi"}, {"w:hAnsi", "KaiTi"}});
        else if (hasChinese(words.text))
            xml.empty("w:rFonts", {{"w:hint", "eastAsia"}});
        if (words.font.role == FontRole::Bold || isStressed)
            xml.empty("w:b");
        xml.empty("w:color", {{"w:val", look.colour.name().mid(1).toUpper()}});
        xml.empty("w:sz", {{"w:val", halfPoints(words.font)}});
        if (edge == Edge::Line || (isStressed && face == Face::Usual))
            xml.empty("w:u", {{"w:val", "single"}, {"w:color", "000000"}});
        if (edge == Edge::Box)
            xml.empty("w:bdr",
                      {{"w:val", "single"}, {"w:sz", 6}, {"w:space", 0}, {"w:color", "000000"}});
    });
}

void ParagraphWriter::writeWords(const Words &words, Edge edge, Face face)
{
    if (words.text.isEmpty())
        return;
    m_markup.within("w:r", [&] {
        writeFace(words, edge, face);
        for (bool isFirst = true; const QString &line : words.text.split(u'\n')) {
            if (!std::exchange(isFirst, false))
                m_markup.empty("w:br");
            m_markup.text("w:t", line);
        }
    });
}

/// Its spaces do not break, so that Word keeps it whole and rules it at the end of a line too.
void ParagraphWriter::writeGap(const Gap &gap)
{
    const Font &font = gap.answer.font;
    const double spareMm = gap.widthMm - textWidth(gap.answer.text, font);
    const auto count = static_cast<int>(std::max(0.0, spareMm / (spaceEm * font.sizeMm)));
    const auto pad = [&](int spaces) {
        writeWords({QString(spaces, QChar::Nbsp), font}, gap.edge, Face::Spacing);
    };
    const int before = gap.answer.text.isEmpty() ? 0 : count / 2;
    pad(before);
    writeWords(gap.answer, gap.edge);
    pad(count - before);
}

void ParagraphWriter::writeFraction(const Fraction &fraction)
{
    Markup &xml = m_markup;
    // Within a line, Word sets the terms as small as an index.
    const Font font{1.25 * fraction.font.sizeMm};
    const auto term = [&](const char *name, const QString &digits) {
        xml.within(name, [&] {
            xml.within("m:r", [&] {
                writeFace({digits, font, fraction.paint}, Edge::None, Face::Maths);
                xml.text("m:t", digits);
            });
        });
    };
    xml.within("m:oMath", [&] {
        xml.within("m:f", [&] {
            term("m:num", fraction.top);
            term("m:den", fraction.bottom);
        });
    });
}

void ParagraphWriter::writeTab()
{
    m_markup.within("w:r", [&] { m_markup.empty("w:tab"); });
}

qsizetype ParagraphWriter::pictureOf(const Inset &inset)
{
    Page page{inset.box.size(), {}, m_side, m_palette};
    page.drawing.place(inset.drawing, placement(-inset.box.topLeft()));
    const QImage image = toImage(page, pixelsPerMm);
    // Rows of empty cells come by the hundred, and packing one takes longer than painting it.
    const QByteArray pixels =
        QCryptographicHash::hash({image.constBits(), image.sizeInBytes()}, QCryptographicHash::Md5)
        + QByteArray::number(image.width());
    if (!m_pictureByPixels.contains(pixels)) {
        QBuffer file;
        (image.allGray() ? image.convertToFormat(QImage::Format_Grayscale8) : image)
            .save(&file, "PNG");
        m_pictureByPixels.insert(pixels, m_pictures.size());
        m_pictures.append(file.data());
    }
    return m_pictureByPixels[pixels];
}

void ParagraphWriter::writeInset(const Inset &inset, const QString &description)
{
    if ((inset.box.size() * pixelsPerMm).toSize().isEmpty())
        return;
    Markup &xml = m_markup;
    const QString id = pictureId(pictureOf(inset));
    const int width = qRound(inset.box.width() * emuPerMm);
    const int height = qRound(inset.box.height() * emuPerMm);
    const int number = ++m_insets;
    const auto writePicture = [&] {
        xml.within("pic:nvPicPr", [&] {
            xml.empty("pic:cNvPr", {{"id", number}, {"name", id}});
            xml.empty("pic:cNvPicPr");
        });
        xml.within("pic:blipFill", [&] {
            xml.empty("a:blip", {{"r:embed", id}});
            xml.within("a:stretch", [&] { xml.empty("a:fillRect"); });
        });
        xml.within("pic:spPr", [&] {
            xml.within("a:xfrm", [&] {
                xml.empty("a:off", {{"x", 0}, {"y", 0}});
                xml.empty("a:ext", {{"cx", width}, {"cy", height}});
            });
            xml.within("a:prstGeom", {{"prst", "rect"}}, [&] { xml.empty("a:avLst"); });
        });
    };
    const auto writeInline = [&] {
        xml.empty("wp:extent", {{"cx", width}, {"cy", height}});
        xml.empty("wp:docPr",
                  {{"id", number}, {"name", u"Picture %1"_s.arg(number)}, {"descr", description}});
        xml.within("a:graphic", [&] {
            xml.within("a:graphicData",
                       {{"uri", "http://schemas.openxmlformats.org/drawingml/2006/picture"}},
                       [&] { xml.within("pic:pic", writePicture); });
        });
    };
    xml.within("w:r", [&] {
        xml.within("w:rPr", [&] { xml.empty("w:sz", {{"w:val", leastHalfPoints}}); });
        xml.within("w:drawing", [&] {
            xml.within("wp:inline", {{"distT", 0}, {"distB", 0}, {"distL", 0}, {"distR", 0}},
                       writeInline);
        });
    });
}

} // namespace ws::word
