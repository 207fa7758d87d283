#include "core/generators/arithmetic/deal/page_fit.h"

#include "core/base/tr.h"

#include <algorithm>

namespace ws::arithmetic {
namespace {

using SectionRows = std::vector<SheetLayout::Rows>;

/// A row that may go: one of `rows` in its section, with `above` before it.
struct SpareRow
{
    size_t section = 0;
    qsizetype above = 0;
    qsizetype rows = 0;
};

/// In the order in which they go, so that all sections shrink in proportion.
std::vector<SpareRow> spareRows(const SectionRows &sections, const Settings &settings)
{
    std::vector<SpareRow> spare;
    for (size_t section = 0; section < sections.size(); ++section) {
        const qsizetype rows = sections[section].heights.size();
        for (qsizetype above = 1; above < rows && settings.sections[section].fitsPage(); ++above)
            spare.push_back({section, above, rows});
    }
    std::ranges::stable_sort(spare, [](const SpareRow &a, const SpareRow &b) {
        return a.above * b.rows > b.above * a.rows;
    });
    return spare;
}

/// Drops as few rows as will bring the sheet down to its fewest pages.
SectionRows rowsThatFit(const SectionRows &sections, const Settings &settings, double heightMm)
{
    const std::vector<SpareRow> spare = spareRows(sections, settings);
    const auto without = [&](size_t count) {
        SectionRows kept = sections;
        for (size_t i = 0; i < count; ++i)
            kept[spare[i].section].heights.removeLast();
        return kept;
    };
    const auto pagesWithout = [&](size_t count) {
        QList<FlowRow> all;
        for (const SheetLayout::Rows &rows : without(count))
            all += rows.heights;
        return flowRows(all, heightMm, 0).size();
    };
    const qsizetype fewestPages = pagesWithout(spare.size());
    const auto mustGo = [&](const SpareRow &row) {
        return pagesWithout(&row - spare.data()) > fewestPages;
    };
    return without(std::ranges::partition_point(spare, mustGo) - spare.begin());
}

/// Lowers the counts that make the sheet spill over. False if there are none.
bool shorten(Settings &settings, const SheetLayout &layout, double heightMm)
{
    SectionRows sections;
    for (size_t i = 0; i < layout.sheet().sections.size(); ++i)
        sections.push_back(layout.rowsOf(i));
    const SectionRows kept = rowsThatFit(sections, settings, heightMm);
    bool isShorter = false;
    for (size_t i = 0; i < kept.size(); ++i) {
        if (kept[i].heights.size() < sections[i].heights.size()) {
            settings.sections[i].columns = kept[i].columns;
            settings.sections[i].atMost =
                kept[i].columns * static_cast<int>(kept[i].heights.size());
            isShorter = true;
        }
    }
    return isShorter;
}

Result<SheetLayout> dealAndSet(const Settings &settings, const Request &request)
{
    Result<Sheet> sheet = makeSheet(settings, request.seed, request.stop);
    if (!sheet)
        return sheet.error();
    return SheetLayout::create(std::move(*sheet), settings, request);
}

size_t problemCount(const Sheet &sheet)
{
    size_t count = 0;
    for (const Section &section : sheet.sections)
        count += section.problems.size();
    return count;
}

} // namespace

Result<SheetLayout> fittedSheet(Settings settings, const Request &request)
{
    Result<SheetLayout> layout = dealAndSet(settings, request);
    const size_t wanted = layout ? problemCount(layout->sheet()) : 0;
    // Dealing again, rather than cutting the end off, keeps each operation's equal share.
    while (layout && shorten(settings, *layout, request.area.height()))
        layout = dealAndSet(settings, request);
    if (layout && problemCount(layout->sheet()) < wanted) {
        layout->warn(Tr::tr("To fit the page, the sheet has %1 problems instead of %2. For more, "
                            "set “How many” or choose a smaller type size.")
                         .arg(problemCount(layout->sheet()))
                         .arg(wanted));
    }
    return layout;
}

} // namespace ws::arithmetic
