#include "core/generators/tracing/set/fade.h"

#include "core/writing/hints.h"
#include "core/writing/track.h"

#include <algorithm>

namespace ws::tracing {

using writing::Strokes;
using writing::Track;

namespace {

constexpr double wallMm = 0.5;

Stage steadyStage(Support support)
{
    if (support == Support::Pale)
        return Stage::Pale;
    return support == Support::Dotted ? Stage::Dots : Stage::Dashes;
}

void drawStage(Drawing &drawing, const Strokes &strokes, Stage stage, const Style &style)
{
    // Grey lets the child's pencil show; unlike a Trace, it stays as drawn on a duplicator.
    const Paint grey(Ink::Text, Hue::Grey);
    writing::Pen pen{Ink::Text, Dash::Solid, style.lineMm};
    switch (stage) {
    case Stage::Model:
        break;
    case Stage::Dashes:
        pen = {grey, Dash::Dashed, style.lineMm};
        break;
    case Stage::Dots:
        pen = {grey, Dash::Dotted, 1.3 * style.lineMm + 0.1};
        break;
    case Stage::Pale:
        pen = {Ink::Trace, Dash::Solid, 1.5 * style.lineMm};
        break;
    case Stage::Empty:
        return;
    }
    drawing.place(writing::penned(strokes, pen, 0.8 * style.hintMm()));
}

double ringRadius(const Style &style)
{
    return std::clamp(0.06 * style.rowMm, 0.7, 1.5);
}

} // namespace

QList<Stage> stagesOf(qsizetype count, Support support)
{
    QList<Stage> stages(count, steadyStage(support));
    stages.first() = Stage::Model;
    if (support == Support::Fading && count > 2) {
        const qsizetype empty = count / 4;
        const qsizetype dots = (count - 1 - empty) / 2;
        std::fill(stages.end() - empty - dots, stages.end() - empty, Stage::Dots);
        std::fill(stages.end() - empty, stages.end(), Stage::Empty);
    }
    return stages;
}

void drawFigures(Drawing &drawing, const Beats &beats, const Style &style)
{
    const QList<Stage> stages = stagesOf(beats.size(), style.support);
    for (qsizetype index = 0; index < beats.size(); ++index) {
        drawStage(drawing, beats[index], stages[index], style);
        writing::addStartDots(drawing, beats[index], style.lineMm, 0.8 * style.hintMm());
    }
    // Between the lines of a hatching there is no room for more than the first arrow.
    const Strokes &model = beats.first();
    writing::addArrows(drawing, model.size() > 3 ? model.first(1) : model, style.lineMm,
                       style.hintMm());
}

void drawLine(Drawing &drawing, const QPainterPath &line, double share, Ending ending,
              const Style &style)
{
    const Track track = Track::of(line).first();
    const double model = share * track.length();
    const double rest = track.length() - model;
    const auto stretch = [&](double from, double to, Stage stage) {
        // A gap keeps the first dash or dot apart from the stretch before it.
        const double start = model + from * rest + 2.5 * style.lineMm;
        if (const double end = model + to * rest; end > start)
            drawStage(drawing, {track.part(start, end).path()}, stage, style);
    };
    if (style.support == Support::Fading) {
        const double dashes = ending == Ending::Empty ? 0.4 : 0.5;
        stretch(0, dashes, Stage::Dashes);
        stretch(dashes, ending == Ending::Empty ? 0.75 : 1, Stage::Dots);
    } else {
        stretch(0, 1, steadyStage(style.support));
    }
    drawStage(drawing, {track.part(0, model).path()}, Stage::Model, style);
    drawRing(drawing, line.currentPosition(), style);
    writing::addStartDots(drawing, {line}, 1.3 * style.lineMm, style.hintMm());
}

void drawArrow(Drawing &drawing, const QPainterPath &line, const Style &style)
{
    const QPainterPath start = Track::of(line).first().part(0, 3 * style.rowMm).path();
    writing::addArrows(drawing, {start}, style.lineMm, style.hintMm());
}

void drawCorridor(Drawing &drawing, const QPainterPath &line, const Style &style)
{
    drawing.stroke(line, {Ink::Rule, style.hue},
                   {2 * corridorReach(style), Dash::Solid, Cap::Round});
    drawing.stroke(line, {Ink::Shade, style.hue == Hue::Black ? Hue::Grey : style.hue},
                   {style.corridorMm, Dash::Solid, Cap::Round});

    // There is no room beside the line, so the model itself ends in the arrowhead. It stops within
    // the first run, lest the head lie across a corner.
    const Track track = Track::of(line).first();
    const double head = 0.55 * style.corridorMm + style.lineMm;
    const double tip = std::min({track.runs().first().length(), style.rowMm, track.length() / 2});
    const double neck = std::max(tip - head, tip / 2);
    drawLine(drawing, line, neck / track.length(), Ending::Empty, style);
    const Track chord(QPolygonF({track.at(neck), track.at(tip)}));
    drawing.fill(writing::arrowhead(track.at(tip), chord.heading(0), tip - neck), Ink::Accent);
}

void drawRing(Drawing &drawing, QPointF centre, const Style &style)
{
    drawing.dot(centre, ringRadius(style), Ink::Paper);
    drawing.circle(centre, ringRadius(style), Ink::Text, {0.35});
}

double corridorReach(const Style &style)
{
    return style.corridorMm / 2 + wallMm;
}

} // namespace ws::tracing
