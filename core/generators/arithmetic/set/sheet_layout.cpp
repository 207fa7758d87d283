#include "core/generators/arithmetic/set/sheet_layout.h"

#include "core/base/tr.h"
#include "core/generators/arithmetic/set/figures.h"
#include "core/page/text.h"

#include <algorithm>

namespace ws::arithmetic {
namespace {

/// Keeps the outer half of a box's outline on the page.
constexpr double edgeMm = 0.3;
/// However short the problems are, more columns than this allows look crowded.
constexpr double leastColumnMm = 34;
constexpr double mostExtraRowGapMm = 14;

double columnGapMm(Form form)
{
    return form == Form::Line ? 3 : 6;
}

/// The fewest columns that take no more rows than the most would: six problems go 3 and 3.
int automaticColumns(qsizetype count, int most, double widthMm)
{
    const int comfortable = std::clamp(static_cast<int>(widthMm / leastColumnMm), 1, most);
    const int rows = pagesFor(count, comfortable);
    return pagesFor(count, rows);
}

} // namespace

Result<SheetLayout> SheetLayout::create(Sheet sheet, const Settings &settings,
                                        const Request &request)
{
    SheetLayout layout;
    layout.m_sheet = std::move(sheet);
    layout.m_area = request.area;
    const std::vector<Section> &sections = layout.m_sheet.sections;
    QList<FlowRow> rows;
    for (size_t index = 0; index < sections.size(); ++index) {
        if (request.stop.stop_requested())
            return cancelled();
        const Section &section = sections[index];
        const auto about = [&](const QString &message) {
            return aboutSection(message, index, std::ssize(sections));
        };
        Result<Block> block = layout.measure(section, settings);
        if (!block)
            return badSetting(about(block.error().message));
        if (block->columns < section.columns) {
            layout.m_sheet.warnings.append(
                about(Tr::tr("Only %1 problems fit a row. A smaller type size would fit more.")
                          .arg(block->columns)));
        }
        layout.m_sheet.warnings += missingCharacterWarnings(section.heading, FontRole::Bold);
        for (size_t first = 0; first < section.problems.size(); first += block->columns)
            layout.m_rows.push_back({index, first});
        layout.m_blocks.push_back(std::move(*block));
        rows += layout.rowsOf(index).heights;
    }
    layout.m_pages = flowRows(rows, request.area.height(), 0, mostExtraRowGapMm);
    return layout;
}

Result<SheetLayout::Block> SheetLayout::measure(const Section &section,
                                                const Settings &settings) const
{
    Block block{styleOf(section, settings)};
    double afterAnchor = 0;
    double widest = 0;
    for (const Problem &problem : section.problems) {
        Drawing trial;
        const Extent extent = drawProblem(trial, {}, problem, section, block.style);
        block.extents.push_back(extent);
        block.cell.anchor = std::max(block.cell.anchor, extent.anchor);
        block.cell.height = std::max(block.cell.height, extent.height);
        afterAnchor = std::max(afterAnchor, extent.width - extent.anchor);
        widest = std::max(widest, block.style.numberingMm + extent.width);
    }
    block.cell.width = block.style.numberingMm + block.cell.anchor + afterAnchor;

    const double width = m_area.width() - 2 * edgeMm;
    const double gap = columnGapMm(section.form);
    const auto fitting = [&](double cellMm) {
        return static_cast<int>((width + gap) / (cellMm + gap));
    };
    // Lining up is not worth half a page.
    if (fitting(block.cell.width) < std::min(fitting(widest), section.columns == 1 ? 1 : 2)) {
        block.cell = {widest, block.cell.height};
        for (Extent &extent : block.extents)
            extent.anchor = 0;
    }

    block.headingFont = {std::min(0.85 * block.style.font.sizeMm, 15 * mmPerPoint), FontRole::Bold};
    if (!section.heading.isEmpty())
        block.heading = wrapText(section.heading, block.headingFont, width - 2 * edgeMm);
    if (block.cell.width > width || block.cell.height + block.headingMm() > m_area.height()) {
        return badSetting(Tr::tr("A problem does not fit the page. Choose a smaller type size, "
                                 "shorter problems or larger paper."));
    }

    const int most = std::max(1, fitting(block.cell.width));
    block.columns = section.columns > 0
                        ? std::min(most, section.columns)
                        : automaticColumns(std::ssize(section.problems), most, width);
    return block;
}

SheetLayout::Rows SheetLayout::rowsOf(size_t section) const
{
    const Block &block = m_blocks[section];
    Rows rows{block.columns, QList<FlowRow>(pagesFor(std::ssize(block.extents), block.columns),
                                            FlowRow{block.cell.height})};
    rows.heights.first() = FlowRow{block.cell.height + block.headingMm()};
    return rows;
}

Drawing SheetLayout::page(int index) const
{
    Drawing drawing;
    for (const PlacedRow &placed : m_pages[index])
        drawRow(drawing, m_rows[placed.row], placed.topMm);
    return drawing;
}

void SheetLayout::drawRow(Drawing &drawing, const Row &row, double top) const
{
    const Section &section = m_sheet.sections[row.section];
    const Block &block = m_blocks[row.section];
    const Style &style = block.style;
    if (row.firstProblem == 0) {
        double middle = top + 0.8 * block.headingLineMm();
        for (const QString &line : block.heading) {
            drawing.text(line, {edgeMm, centredBaseline(middle, block.headingFont)},
                         block.headingFont);
            middle += block.headingLineMm();
        }
        top += block.headingMm();
    }

    // Columns are equally wide, unless the problems need the last one's gap as well.
    const double width = m_area.width() - 2 * edgeMm;
    const double spare = width / block.columns - block.cell.width;
    const double indent = std::max(0.0, (spare - columnGapMm(section.form)) / 3);
    const double pitch = block.columns == 1 || indent > 0
                             ? width / block.columns
                             : (width - block.cell.width) / (block.columns - 1);
    const size_t end = std::min(row.firstProblem + block.columns, section.problems.size());
    for (size_t i = row.firstProblem; i < end; ++i) {
        const double left = edgeMm + std::min(indent, 8.0) + (i - row.firstProblem) * pitch;
        if (style.numberingMm > 0) {
            const Font font = style.numberingFont();
            drawing.text(u"(%1)"_s.arg(i + 1),
                         {left, centredBaseline(top + style.lineMm / 2, font)}, font);
        }
        const double x = left + style.numberingMm + block.cell.anchor - block.extents[i].anchor;
        drawProblem(drawing, {x, top}, section.problems[i], section, style);
    }
}

} // namespace ws::arithmetic
