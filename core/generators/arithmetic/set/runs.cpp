#include "core/generators/arithmetic/set/runs.h"

#include "core/base/tr.h"
#include "core/generators/arithmetic/set/figures.h"
#include "core/generators/arithmetic/set/headings.h"
#include "core/generators/arithmetic/set/transcripts.h"
#include "core/page/rows.h"
#include "core/page/text.h"

#include <algorithm>

namespace ws::arithmetic {
namespace {

/// Keeps the outer half of a box's outline inside its block.
constexpr double edgeMm = 0.3;
/// However short the problems are, more columns than this allows look crowded.
constexpr double roomyColumnMm = 34;
constexpr double tightColumnMm = 26;
constexpr double deepestIndentMm = 8;
constexpr double rowSpreadMm = 14;
constexpr double mixedRowSpreadMm = 2;

/// A part with the room that its problems take. Its blocks share it.
struct MeasuredPart
{
    PartProblems part;
    Style style;
    Extent cell; ///< Holds any of the problems and its number, once the anchors line up.
    std::vector<double> anchorsMm;
};

using MeasuredParts = std::vector<std::shared_ptr<const MeasuredPart>>;

double columnGapMm(Form form)
{
    return form == Form::Line ? 3 : 6;
}

int columnsThatFit(double cellMm, Form form, double widthMm)
{
    return static_cast<int>((widthMm + columnGapMm(form)) / (cellMm + columnGapMm(form)));
}

MeasuredPart measure(PartProblems part, const Style &style, int wantedColumns, double widthMm)
{
    Extent cell;
    std::vector<double> anchors;
    double afterAnchor = 0;
    double widest = 0;
    for (const Problem &problem : part.problems) {
        Drawing trial;
        const Extent extent = drawProblem(trial, {}, problem, part, style);
        anchors.push_back(extent.anchor);
        cell.anchor = std::max(cell.anchor, extent.anchor);
        cell.height = std::max(cell.height, extent.height);
        afterAnchor = std::max(afterAnchor, extent.width - extent.anchor);
        widest = std::max(widest, style.numberingMm + extent.width);
    }
    cell.width = style.numberingMm + cell.anchor + afterAnchor;

    // Lining up is not worth half a page.
    if (columnsThatFit(cell.width, part.form, widthMm)
        < std::min(columnsThatFit(widest, part.form, widthMm), wantedColumns == 1 ? 1 : 2)) {
        cell = {widest, cell.height};
        std::ranges::fill(anchors, 0);
    }
    return {std::move(part), style, cell, std::move(anchors)};
}

int columnsOf(const MeasuredPart &measured, int wanted, double widthMm, const Room &room)
{
    const int most = std::max(1, columnsThatFit(measured.cell.width, measured.part.form, widthMm));
    if (wanted > 0)
        return std::min(most, wanted);
    // The fewest columns that take no more rows than the most would: six problems go 3 and 3.
    const double leastColumnMm = room.tightened(roomyColumnMm, tightColumnMm);
    const int comfortable = std::clamp(static_cast<int>(widthMm / leastColumnMm), 1, most);
    const qsizetype count = std::ssize(measured.part.problems);
    return pagesFor(count, pagesFor(count, comfortable));
}

/// A run without its words. `firstQuestion` counts the problems of the parts before it.
Run runOf(const std::shared_ptr<const MeasuredPart> &measured, int columns, int firstQuestion,
          const Room &room)
{
    const Style &style = measured->style;
    const Extent &cell = measured->cell;
    const QSizeF size(cell.width + 2 * edgeMm, cell.height);
    const double spare = room.area.width() - columns * size.width();
    const double indent =
        std::clamp((spare / columns - columnGapMm(measured->part.form)) / 3, 0.0, deepestIndentMm);
    const double left = edgeMm + indent;

    Run run;
    run.numbering = style.numbering();
    run.packing.columns = columns;
    run.packing.spreadMm = room.mixed ? mixedRowSpreadMm : rowSpreadMm;
    // Each column holds a gap at its right, unless the problems need the last one's as well.
    if (indent <= 0 && columns > 1)
        run.packing.columnGapMm = spare / (columns - 1);
    for (int index = 0; index < std::ssize(measured->part.problems); ++index) {
        const double x = left + style.numberingMm + cell.anchor - measured->anchorsMm[index];
        const auto draw = [measured, index, x](Drawing &drawing, double) {
            const PartProblems &part = measured->part;
            drawProblem(drawing, {x, 0}, part.problems[index], part, measured->style);
        };
        Block block{size, draw, firstQuestion + index};
        if (isWrittenInLines(measured->part.form)) {
            block.transcribe = [measured, index, x](Side side, double) {
                const PartProblems &part = measured->part;
                return transcriptOf(part.problems[index], part, measured->style, x, side);
            };
        }
        if (style.numberingMm > 0)
            block.numberAt = QPointF(left, centredBaseline(style.lineMm / 2, run.numbering.font));
        run.blocks.push_back(std::move(block));
    }
    return run;
}

QJsonObject contentOf(const MeasuredParts &parts)
{
    QJsonArray problems;
    for (const auto &measured : parts) {
        for (const Problem &problem : measured->part.problems) {
            problems.append(
                QJsonObject{{u"text"_s, questionText(problem)},
                            {u"answers"_s, QJsonArray::fromStringList(answerTexts(problem))},
                            {u"section"_s, measured->part.index}});
        }
    }
    return {{u"problems"_s, problems}};
}

QString titleOf(const Runs &runs)
{
    const auto isLikeFirst = [&](const Run &run) { return run.name == runs.front().name; };
    return std::ranges::all_of(runs, isLikeFirst) ? runs.front().name : Tr::tr("Mixed practice");
}

} // namespace

Result<Setting> setParts(Parts parts, const Settings &settings, const Room &room)
{
    const double typeSizePt = room.tightened(settings.typeSizePt, leastTypeSizePt(parts, settings));
    const double width = room.area.width() - 2 * edgeMm;
    Setting setting;
    MeasuredParts all;
    int questionCount = 0;
    for (PartProblems &part : parts) {
        const int index = part.index;
        const PartSettings &wanted = settings.parts[index];
        const Style style = styleOf(part, settings, typeSizePt);
        const auto &measured = all.emplace_back(
            std::make_shared<MeasuredPart>(measure(std::move(part), style, wanted.columns, width)));
        const int columns = columnsOf(*measured, wanted.columns, width, room);

        Run run = runOf(measured, columns, questionCount, room);
        run.heading = headingOf(measured->part, settings, room.mixed);
        run.name = partName(wanted);
        run.points = wanted.points;
        run.headingMm = std::min(0.85 * typeSizePt, 15.0) * mmPerPoint;
        // A mixed page has left room for the heading already.
        const double above = room.mixed ? 0 : headingHeightMm(run, room.area.width());
        if (measured->cell.width > width || above + measured->cell.height > room.area.height()) {
            return badSetting(aboutPart(Tr::tr("A problem does not fit the page. Choose a smaller "
                                               "type size, shorter problems or larger paper."),
                                        index, settings));
        }
        if (columns < wanted.columns) {
            setting.warnings.append(
                aboutPart(Tr::tr("Only %1 problems fit a row. A smaller type size would fit more.")
                              .arg(columns),
                          index, settings));
        }
        setting.warnings += missingCharacterWarnings(run.heading, FontRole::Bold);
        questionCount += static_cast<int>(run.blocks.size());
        setting.runs.push_back(std::move(run));
    }
    setting.title = titleOf(setting.runs);
    setting.content = [all] { return contentOf(all); };
    return setting;
}

} // namespace ws::arithmetic
