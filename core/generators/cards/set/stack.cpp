#include "core/generators/cards/set/stack.h"

#include "core/base/literals.h"
#include "core/page/text.h"
#include "core/writing/lettering.h"
#include "core/writing/ruling.h"

#include <QRegularExpression>

#include <algorithm>

namespace ws::cards {
namespace {

constexpr double linePitch = 1.35; ///< In ems.
/// Small letters on four lines are then as high as those of the type.
constexpr double bandsInEm = 2;
constexpr double ruledPitch = 3.6 / bandsInEm;
constexpr double smallestTypeMm = 7 * mmPerPoint;

struct FittedTier
{
    QStringList lines;
    double emMm = 0;
    double heightMm = 0;
};

writing::Hand handOf(const Tier &tier, double emMm)
{
    return {emMm / bandsInEm, tier.hand.value_or(writing::Alphabet::English)};
}

double pitchOf(const Tier &tier, double emMm)
{
    return (tier.hand ? ruledPitch : linePitch) * emMm;
}

/// The largest at which no word is broken, unless it is far longer than any real one.
double unbrokenEm(const Tier &tier, double widthMm)
{
    constexpr qsizetype longestWord = 24;
    constexpr double trialEm = 10;
    static const QRegularExpression between(
        uR"(\s|(?<=[\p{sc=Han}、-】])(?=[\p{sc=Han}、-】]{4}))"_s);
    double widest = tier.ems * trialEm;
    for (const QString &whole : tier.text.split(between)) {
        const QString word = whole.left(longestWord);
        widest = std::max(widest, tier.hand ? writing::letteringWidth(word, handOf(tier, trialEm))
                                            : textWidth(word, {trialEm, tier.role}));
    }
    return 0.98 * widthMm * trialEm / widest;
}

FittedTier fittedText(const Tier &tier, QSizeF room)
{
    const double widthMm = (tier.hand ? 0.94 : 1) * room.width();
    const auto wrapped = [&](double em) {
        const QStringList lines = tier.hand
                                      ? writing::wrapLettering(tier.text, handOf(tier, em), widthMm)
                                      : wrapEvenly(tier.text, {em, tier.role}, widthMm);
        return FittedTier{lines, em, pitchOf(tier, em) * static_cast<double>(lines.size())};
    };
    constexpr int mostShrinkings = 60;
    FittedTier fitted =
        wrapped(std::min(room.height() / pitchOf(tier, 1), unbrokenEm(tier, widthMm)));
    for (int step = 0; step < mostShrinkings && fitted.heightMm > 1.001 * room.height(); ++step) {
        // Far too long a text takes larger steps.
        fitted = wrapped((fitted.heightMm > 3 * room.height() ? 0.7 : 0.93) * fitted.emMm);
    }
    return fitted;
}

QList<FittedTier> fittedTiers(const Stack &stack, QSizeF size)
{
    double shares = 0;
    for (const Tier &tier : stack)
        shares += tier.share;
    QList<FittedTier> fitted;
    for (const Tier &tier : stack) {
        const QSizeF room(size.width(), size.height() * tier.share / shares);
        const double pictureMm = std::min(room.width() * tier.pictureHeight, room.height());
        fitted.append(tier.picture ? FittedTier{.heightMm = pictureMm} : fittedText(tier, room));
    }
    return fitted;
}

/// Across `box`, and about the height `middle`.
void drawLine(Drawing &drawing, const Tier &tier, const QString &line, double emMm,
              const QRectF &box, double middle)
{
    if (!tier.hand) {
        const Font font{emMm, tier.role};
        drawing.text(line, {box.center().x(), centredBaseline(middle, font)}, font, Ink::Text,
                     Align::Centre);
        return;
    }
    const writing::Hand hand = handOf(tier, emMm);
    drawing.place(writing::fourLines(box.width(), hand.bandMm, Hue::Green),
                  {box.left(), middle - 1.5 * hand.bandMm});
    // Bolder than a model to copy, so that it can be read across a room.
    writing::write(drawing, line, {box.center().x(), middle + 0.5 * hand.bandMm}, hand,
                   {.widthMm = 0.16 * hand.bandMm}, Align::Centre);
}

} // namespace

Drawing drawStack(const Stack &stack, const QRectF &box)
{
    const QList<FittedTier> fitted = fittedTiers(stack, box.size());
    double spare = box.height();
    for (const FittedTier &tier : fitted)
        spare -= tier.heightMm;
    const auto count = static_cast<double>(stack.size());
    const double gap = std::min(spare / (count + 1), 0.04 * box.height());
    double top = box.top() + (spare - gap * (count - 1)) / 2;
    Drawing drawing;
    for (qsizetype index = 0; index < stack.size(); ++index) {
        const Tier &tier = stack[index];
        const auto &[lines, em, height] = fitted[index];
        if (tier.picture) {
            drawing.place(tier.picture, placement({box.center().x(), top + height / 2},
                                                  0.95 * height / tier.pictureHeight));
        }
        for (double middle = top + pitchOf(tier, em) / 2; const QString &line : lines) {
            drawLine(drawing, tier, line, em, box, middle);
            middle += pitchOf(tier, em);
        }
        top += height + gap;
    }
    return drawing;
}

bool isCrowded(const Stack &stack, QSizeF size)
{
    return std::ranges::any_of(fittedTiers(stack, size), [](const FittedTier &tier) {
        return !tier.lines.isEmpty() && tier.emMm < smallestTypeMm;
    });
}

} // namespace ws::cards
