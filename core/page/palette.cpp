#include "core/page/palette.h"

namespace ws {

namespace {

/// Thinner lines vanish from a duplicator's master.
constexpr double thinnestMm = 0.2;

QColor colourOf(Hue hue, QColor usual)
{
    switch (hue) {
    case Hue::Default:
        break;
    case Hue::Green:
        return {0x23, 0x8b, 0x4d};
    case Hue::Red:
        return {0xd3, 0x2f, 0x2f};
    case Hue::Blue:
        return {0x1e, 0x66, 0xc1};
    case Hue::Grey:
        return {0x80, 0x80, 0x80};
    case Hue::Black:
        return Qt::black;
    }
    return usual;
}

QColor tint(const QColor &colour, double depth)
{
    const auto mix = [depth](int channel) { return qRound(255 - (255 - channel) * depth); };
    return {mix(colour.red()), mix(colour.green()), mix(colour.blue())};
}

QColor inColour(const Paint &paint)
{
    const QColor ruling(0x40, 0x40, 0x40);
    switch (paint.ink) {
    case Ink::Text:
        break;
    case Ink::Rule:
        return colourOf(paint.hue, ruling);
    case Ink::Guide:
        return tint(colourOf(paint.hue, ruling), 0.55);
    case Ink::Trace:
        return tint(colourOf(paint.hue, Qt::black), std::clamp(paint.depth, 0.0, 1.0));
    case Ink::Answer:
    case Ink::Working:
        return colourOf(paint.hue, {0xd9, 0x1e, 0x1e});
    case Ink::Accent:
        return colourOf(paint.hue, {0xe0, 0x4a, 0x1f});
    case Ink::Shade:
        return tint(colourOf(paint.hue, Qt::darkGray), 0.17);
    case Ink::Paper:
        return Qt::white;
    }
    return colourOf(paint.hue, Qt::black);
}

Look inGrey(Paint paint, std::optional<Stroke> stroke)
{
    paint.hue = Hue::Default;
    const int grey = qGray(inColour(paint).rgb());
    const bool emphasised = paint.ink == Ink::Answer && !stroke;
    return {{grey, grey, grey}, stroke, emphasised ? Treatment::Emphasis : Treatment::None};
}

Look inBlack(Ink ink, std::optional<Stroke> stroke)
{
    if (ink == Ink::Paper || ink == Ink::Shade)
        return {Qt::white, stroke};
    if (!stroke) {
        if (ink == Ink::Trace || ink == Ink::Guide)
            return {Qt::black, stroke, Treatment::Hollow};
        return {Qt::black, stroke, ink == Ink::Answer ? Treatment::Emphasis : Treatment::None};
    }

    stroke->widthMm = std::max(stroke->widthMm, thinnestMm);
    if (ink == Ink::Guide)
        stroke = Stroke{std::clamp(stroke->widthMm, 0.25, 0.5), Dash::Dotted};
    else if (ink == Ink::Answer && stroke->dash == Dash::Solid)
        stroke->dash = Dash::Dashed;
    else if (ink == Ink::Trace && stroke->dash != Dash::Dotted)
        stroke = Stroke{std::min(stroke->widthMm, 0.3), Dash::Dashed, stroke->cap};
    return {Qt::black, stroke};
}

} // namespace

Look lookOf(const Paint &paint, std::optional<Stroke> stroke, Palette palette)
{
    if (palette == Palette::Duplicator)
        return inBlack(paint.ink, stroke);
    if (palette == Palette::Grey)
        return inGrey(paint, stroke);
    return {inColour(paint), stroke};
}

QList<double> dashPattern(const Stroke &stroke)
{
    const double width = stroke.widthMm;
    if (stroke.dash == Dash::Solid)
        return {};
    // A dash of no length at all is not drawn.
    if (stroke.dash == Dash::Dotted)
        return {0.05 * width, std::max(0.8, 2.2 * width)};
    const double caps = stroke.cap == Cap::Flat ? 0 : width;
    return {std::max(1.1, 3 * width) - caps, std::clamp(1.5 * width, 0.7, 1.2) + caps};
}

} // namespace ws
