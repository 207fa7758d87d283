#include "core/generators/copybook/models/models.h"

#include "core/base/tr.h"
#include "core/generators/naming.h"
#include "core/page/marks.h"
#include "core/writing/cells/glyphs.h"
#include "core/writing/hanzi/basic_strokes.h"

namespace ws::copybook {

Result<Models> Models::make(const Pieces &pieces, const Settings &settings)
{
    const auto data = hanzi::StrokeData::instance();
    if (!data)
        return data.error();
    Models models;
    models.m_data = *data;
    models.m_asRadicals =
        settings.asRadicals && isSingly(settings.mode) && isPractice(settings.mode);
    if (const QString font = settings.font.trimmed(); !font.isEmpty() && hasModels(settings))
        models.takeFont(font, pieces);
    return models;
}

void Models::takeFont(const QString &font, const Pieces &pieces)
{
    QList<ReadSymbol> wanted = charactersBehind(pieces);
    for (const Piece &piece : pieces) {
        for (const char32_t character : QString(piece.signature + u'书').toStdU32String()) {
            if (!piece.signature.isEmpty() && QChar::script(character) == QChar::Script_Han)
                wanted.append({QString::fromUcs4(&character, 1), character});
        }
    }
    // A font would draw a stroke or a radical out of its place.
    wanted.removeIf([&](const ReadSymbol &symbol) { return !nameOf(symbol.han).isEmpty(); });
    QSet<char32_t> characters{U'书'};
    for (const ReadSymbol &symbol : std::as_const(wanted))
        characters.insert(symbol.han);

    const auto shapes = shapesFromFont(font, characters);
    if (!shapes) {
        m_fontWarnings = {
            Tr::tr("%1 The standard characters are printed instead.").arg(shapes.error().message)};
        return;
    }
    m_font = *shapes;
    m_fontWarnings = {Tr::tr("The models come from the font %1. It has no stroke order, and its "
                             "shapes may not be those that schools teach. Any stroke steps show "
                             "the standard character.")
                          .arg(m_font.name)};
    QStringList lacking;
    for (const ReadSymbol &symbol : std::as_const(wanted)) {
        if (!isFromOwnFont(symbol.han))
            lacking.append(symbol.text);
    }
    m_fontWarnings += warningNaming(
        Tr::tr("The model font lacks these characters, so the standard ones are printed: %1"),
        lacking);
}

Models Models::standard() const
{
    Models plain = *this;
    plain.m_font = {};
    return plain;
}

QList<hanzi::BrushStroke> Models::strokes(char32_t character) const
{
    const auto radical = findRadical(character, m_asRadicals);
    return radical ? radical->strokes(*m_data) : m_data->strokes(character);
}

int Models::strokeCount(char32_t character) const
{
    const auto radical = findRadical(character, m_asRadicals);
    return radical ? radical->count : m_data->strokeCount(character);
}

bool Models::isFromOwnFont(char32_t character) const
{
    return !m_font.outlines.value(character).isEmpty() && !isRadical(character);
}

QPainterPath Models::outline(char32_t character) const
{
    if (isFromOwnFont(character))
        return ownCopy(m_font.outlines.value(character));
    if (!isRadical(character))
        return writing::characterOutline(character, *m_data);
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    for (const hanzi::BrushStroke &stroke : strokes(character))
        path.addPath(stroke.outline);
    return path;
}

QString Models::nameOf(char32_t symbol) const
{
    if (const auto stroke = hanzi::findBasicStroke(symbol))
        return stroke->name.toString();
    const auto radical = findRadical(symbol, m_asRadicals);
    return radical ? radical->name() : QString();
}

} // namespace ws::copybook
