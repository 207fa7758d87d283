// A transcript's paragraphs as Word's: text, equations and pictures.
#pragma once

#include "core/output/word/markup.h"
#include "core/page/transcript.h"

#include <QHash>

namespace ws::word {

/// What a paragraph's place adds to it.
struct Context
{
    double originMm = 0;            ///< Where the paragraph's lengths start, from its cell's edge.
    std::optional<TextItem> number; ///< It hangs before the first line.
    QString description;            ///< Of its pictures, for a screen reader.
    bool startsPage = false;
    bool hasRuleAbove = false;
};

class ParagraphWriter
{
public:
    ParagraphWriter(Markup &markup, Palette palette) : m_markup(markup), m_palette(palette) {}

    void setSide(Side side) { m_side = side; }
    void write(const transcript::Paragraph &paragraph, const Context &context = {});

    /// PNG files, each once.
    const QByteArrayList &pictures() const { return m_pictures; }

private:
    using Edge = transcript::Gap::Edge;
    enum class Face { Usual, Spacing, Maths };

    void writeProperties(const transcript::Paragraph &paragraph, const Context &context);
    void writeFace(const transcript::Words &words, Edge edge, Face face);
    void writeWords(const transcript::Words &words, Edge edge = Edge::None,
                    Face face = Face::Usual);
    void writeGap(const transcript::Gap &gap);
    void writeFraction(const transcript::Fraction &fraction);
    void writeTab();
    void writeInset(const transcript::Inset &inset, const QString &description);
    qsizetype pictureOf(const transcript::Inset &inset);

    Markup &m_markup;
    Palette m_palette;
    Side m_side = Side::Sheet;
    QByteArrayList m_pictures;
    QHash<QByteArray, qsizetype> m_pictureByPixels;
    int m_insets = 0;
};

} // namespace ws::word
