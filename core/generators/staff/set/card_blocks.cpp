#include "core/generators/staff/set/blocks.h"

#include "core/generators/staff/wording.h"

#include <algorithm>

namespace ws::staff {
namespace {

constexpr double answerPitch = 3.6;
constexpr double promptHeight = 4.3;
constexpr double nameSize = 2.1;
constexpr double signNameHeight = 1.9;

void drawBlanks(const Pen &pen, const Item &card, double width)
{
    for (double y = answerPitch - 0.6; const QString &name : namesOf(card)) {
        pen.in(Ink::Rule).line({numberRoom, y}, {width - 0.3, y}, 0.1);
        pen.forKey(Ink::Answer)
            .words(name, {(numberRoom + width) / 2, y - 0.6}, nameSize, Align::Centre,
                   width - numberRoom);
        y += answerPitch;
    }
}

void drawPrompt(const Pen &pen, const Item &card, double width)
{
    const double x = (numberRoom + width) / 2 - 0.1;
    const double widest = width - numberRoom - 0.2;
    pen.words(namesOf(card).join(u"  "_s), {x, 1.9}, nameSize, Align::Centre, widest);
    pen.words(whereabouts(card.place()), {x, promptHeight - 0.5}, 1.4, Align::Centre, widest);
}

void drawCard(const Pen &pen, const Item &card, const CardShape &shape, double width)
{
    pen.staff(card.stave, width);
    const Pen notePen = card.task == Task::Write ? pen.forKey() : pen;
    const auto accidental = card.stave.accidentalOf(card.pitch());
    // An accidental stands well away from the key signature, so as not to be read as part of it.
    const double x = (openingWidth(card.stave) + width - headWidth) / 2 + (accidental ? 0.7 : 0);
    if (accidental)
        notePen.accidental(*accidental, card.place(), x);
    notePen.beat({{card.notes.first(), x}}, card.stave);

    const Pen under = pen.movedBy(0, staffHeight + shape.overhang.below);
    if (card.task == Task::Write)
        drawPrompt(under, card, width);
    else
        drawBlanks(under, card, width);
}

/// From one sign to the next.
double tracePitch(Sign sign)
{
    return sign == Sign::BeamedEighths ? 6.5 : 4.4;
}

int lengthOf(Sign sign)
{
    if (sign == Sign::BeamedEighths)
        return eighth;
    const SignFamily family = familyOf(sign);
    if (family == SignFamily::Accidentals || family == SignFamily::Clefs)
        return whole;
    const Sign longest = family == SignFamily::NoteValues ? Sign::WholeNote : Sign::WholeRest;
    return whole >> (static_cast<int>(sign) - static_cast<int>(longest));
}

/// A high note has its stem down, and stands in a space if the low one is on a line.
void drawSign(const Pen &pen, const Item &item, bool high)
{
    const Stave &stave = item.stave;
    const int place = item.place() + (high ? middlePlace + 1 : 0);
    const Note note{stave.pitchOf(stave.stepAt(place)), lengthOf(item.sign)};
    switch (familyOf(item.sign)) {
    case SignFamily::Clefs:
        for (const Symbol &symbol : clefAndKey(stave.clef, 0))
            pen.glyph(symbol.glyphs.front().unicode(), symbol.at);
        break;
    case SignFamily::NoteValues:
        pen.beat(item.sign == Sign::BeamedEighths ? PlacedNotes{{note, 1.2}, {note, 3.9}}
                                                  : PlacedNotes{{note, 1.3}},
                 stave);
        break;
    case SignFamily::Rests:
        pen.beat({{{{}, note.length}, 1.5}}, stave);
        break;
    case SignFamily::Accidentals:
        pen.accidental(item.sign == Sign::Sharp ? 1 : item.sign == Sign::Flat ? -1 : 0, place, 2.3);
        pen.beat({{note, 2.3}}, stave);
        break;
    }
}

/// Models, then pale signs up to two thirds of the way, then room for the pupil's own.
void drawTraceRow(const Pen &pen, const Item &item, double width)
{
    const int count = std::max(2, static_cast<int>(width / tracePitch(item.sign)));
    const SignFamily family = familyOf(item.sign);
    const bool twoWays = family == SignFamily::NoteValues || family == SignFamily::Accidentals;
    const int models = twoWays && count >= 6 ? 2 : 1;
    Paint pale = Ink::Trace;
    pale.depth = 0.3;
    for (int index = 0; index < count; ++index) {
        Pen own = pen.movedBy(index * width / count, 0);
        if (index >= models)
            own = 3 * index < 2 * count ? own.in(pale) : own.forKey();
        drawSign(own, item, index % 2 == 1);
    }
    // Last, since a hollow sign on a duplicator hides what lies under it.
    pen.staff({Clef::None}, width);
}

} // namespace

CardShape cardShapeOf(const Items &cards, const Settings &settings)
{
    CardShape shape{signsOverhang};
    double width = 11;
    const auto hold = [&](const Stave &stave, int place, bool hasAccidental) {
        shape.overhang.hold(place, hasAccidental ? 1.9 : 0.8);
        width = std::max(width, openingWidth(stave) + (hasAccidental ? 6.5 : 5));
    };
    for (const Stave &stave : stavesOf(settings)) {
        const Span places = placesOf(settings.range, stave);
        hold(stave, places.low, settings.accidentals);
        hold(stave, places.high, settings.accidentals);
    }
    for (const Item &card : cards)
        hold(card.stave, card.place(), card.stave.accidentalOf(card.pitch()).has_value());
    const bool twoNames = std::ranges::count(cards, Naming::Both, &Item::naming) > 0;
    double under = answerPitch * (twoNames ? 2 : 1);
    if (cards.first().task == Task::Write) {
        under = promptHeight;
        width = std::max(width, 13.0);
    }
    shape.size = {width, shape.overhang.above + staffHeight + shape.overhang.below + under};
    return shape;
}

Block cardBlock(const Item &card, const CardShape &shape, double spaceMm)
{
    const double top = shape.overhang.above + staffHeight + shape.overhang.below;
    return {.size = shape.size * spaceMm,
            .draw =
                [=](Drawing &drawing, double widthMm) {
                    drawCard({&drawing, {0, shape.overhang.above * spaceMm}, spaceMm}, card, shape,
                             widthMm / spaceMm);
                },
            .numberAt = QPointF(0.05, top + (card.task == Task::Write ? 1.7 : 2.6)) * spaceMm};
}

QSizeF leastTraceSize(const Item &item)
{
    return {3 * tracePitch(item.sign),
            signNameHeight + signsOverhang.above + staffHeight + signsOverhang.below};
}

Block traceBlock(const Item &item, double spaceMm)
{
    // The name does not grow with a giant staff.
    const double labelMm = std::min(spaceMm, 2.4);
    const double topMm = signNameHeight * labelMm + signsOverhang.above * spaceMm;
    return {.size = {leastTraceSize(item).width() * spaceMm,
                     topMm + (staffHeight + signsOverhang.below) * spaceMm},
            .draw =
                [=](Drawing &drawing, double widthMm) {
                    Pen{&drawing, {}, labelMm}.words(signName(item), {numberRoom, 1.6}, 1.6,
                                                     Align::Left, widthMm / labelMm - numberRoom);
                    drawTraceRow({&drawing, {0, topMm}, spaceMm}, item, widthMm / spaceMm);
                },
            .numberAt = QPointF(0.05, 1.6) * labelMm};
}

} // namespace ws::staff
