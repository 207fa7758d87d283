// Poems, each apart from the next and whole on its page.
#include "core/base/tr.h"
#include "core/generators/copybook/set/poem.h"
#include "core/generators/copybook/set/rows.h"
#include "core/generators/naming.h"
#include "core/page/packed_height.h"

#include <algorithm>

namespace ws::copybook {
namespace {

constexpr double shrinkingStepMm = 0.5;

/// Half a row. The two verses of a couplet meet in the middle of the page.
Block halfRow(const ProseLine &verse, bool isLeft, const Grid &grid)
{
    const bool pinyin = grid.settings.pinyin;
    const double aboveMm = pinyin ? grid.pinyinMm() : 0;
    return grid.block(aboveMm + grid.cellMm(), [=](Canvas &canvas, double topMm) {
        const Grid &own = canvas.grid();
        const int count = own.columns() / 2;
        // Drawn in the page's coordinates, in which the outer cells keep within the edges.
        Drawing whole;
        Canvas page(whole, own);
        const QPointF shift(isLeft ? 0 : own.room.area.width() / 2, 0);
        const QPointF at(isLeft ? own.leftMm() : shift.x(), topMm + aboveMm);
        page.cells(at, count, pinyin);
        page.proseLine(at, ProseLine(isLeft ? count - verse.size() : 0) + verse);
        canvas.drawing().place(std::move(whole), -shift);
    });
}

Run inRows(const Poem &poem, bool inCouplets, const Grid &grid)
{
    const QList<Verse> verses = versesOf(poem, grid.columns());
    const auto fitsHalf = [&](const Verse &verse) {
        return 2 * verse.cells.size() <= grid.columns();
    };
    Run run = proseRows({}, grid);
    run.packing.columns = 2;
    for (qsizetype at = 0; at < verses.size(); ++at) {
        const Verse &verse = verses[at];
        if (inCouplets && grid.columns() % 2 == 0 && startsCouplet(verses, at) && fitsHalf(verse)
            && fitsHalf(verses[at + 1])) {
            const Verse &second = verses[++at];
            append(run, verse.question, {halfRow(verse.cells, true, grid)});
            append(run, second.question, {halfRow(second.cells, false, grid)});
            appendCopyRow(run, second.question, grid);
        } else {
            appendProseLine(run, verse.question, centred(verse.cells, grid.columns()), grid);
        }
    }
    return run;
}

/// As it is if it fits a page; else two verses to a line; else in smaller cells.
std::optional<Run> onOnePage(const Poem &poem, const Grid &given, bool &isShrunk)
{
    const double leastMm = std::min(given.cellMm(), std::max(10.0, given.cellMm() * 2 / 3));
    for (int step = 0; given.cellMm() - step * shrinkingStepMm >= leastMm; ++step) {
        const auto grid = given.withCells(given.cellMm() - step * shrinkingStepMm);
        for (const bool inCouplets : {false, true}) {
            std::optional<Run> run = grid->settings.vertical ? inOneBand(poem, inCouplets, *grid)
                                                             : inRows(poem, inCouplets, *grid);
            if (run
                && packedHeightMm({*run}, grid->room.area.width()) <= grid->room.area.height()) {
                isShrunk = step > 0;
                return run;
            }
        }
    }
    return std::nullopt;
}

/// The flow parts two runs by the row gap of the second. So a poem's first row is a run itself.
void appendApart(Runs &runs, Run poem)
{
    const int inFirstRow = poem.blocks.front().span == Block::wholeRow ? 1 : 2;
    if (!runs.empty() && std::ssize(poem.blocks) > inFirstRow) {
        const auto end = poem.blocks.begin() + inFirstRow;
        runs.push_back({{poem.blocks.begin(), end}, poem.packing});
        poem.blocks.erase(poem.blocks.begin(), end);
        runs.back().packing.rowGapMm = poemGapMm;
    } else if (!runs.empty()) {
        poem.packing.rowGapMm = poemGapMm;
    }
    runs.push_back(std::move(poem));
}

} // namespace

QList<Verse> versesOf(const Poem &poem, int longest)
{
    QList<Verse> verses;
    const QList<ProseLines> lines = poemLines(poem.symbols, longest);
    for (int index = 0; index < lines.size(); ++index) {
        Verse::Part part = Verse::Part::Body;
        if (index < poem.work.headLines())
            part = index == 0 ? Verse::Part::Title : Verse::Part::Author;
        for (ProseLine line : lines[index]) {
            while (line.first().symbol.text.isEmpty() && line.first().marks.isEmpty())
                line.removeFirst();
            verses.append({static_cast<int>(poem.work.first) + index, part, line});
        }
    }
    return verses;
}

bool startsCouplet(const QList<Verse> &verses, qsizetype at)
{
    return at + 1 < verses.size() && verses[at].part == Verse::Part::Body
           && !verses[at].cells.last().marks.contains(u"。");
}

Runs poemRuns(const Pieces &lines, const Grid &grid, QStringList &warnings)
{
    Runs runs;
    QStringList shrunk;
    QStringList split;
    for (const Work &work : worksOf(textsOf(lines))) {
        const Poem poem{work, joinedParagraphs(lines.sliced(work.first, work.count))};
        const QString name = spelling(lines[work.first].cells.symbols).simplified().left(12);
        bool isShrunk = false;
        std::optional<Run> run = onOnePage(poem, grid, isShrunk);
        if (run) {
            for (Block &block : run->blocks)
                block.bond = std::max(block.bond, Bond::SamePage);
            run->blocks.back().bond = Bond::None;
        } else {
            run = grid.settings.vertical ? inBands(poem, grid) : inRows(poem, false, grid);
            if (packedHeightMm({*run}, grid.room.area.width()) > grid.room.area.height())
                split.append(name);
        }
        if (isShrunk)
            shrunk.append(name);
        if (grid.settings.vertical)
            runs.push_back(std::move(*run));
        else
            appendApart(runs, std::move(*run));
    }
    warnings += warningNaming(
        Tr::tr("These poems have smaller cells, so that each stays on one page: %1"), shrunk);
    warnings += warningNaming(Tr::tr("These poems are too long for one page: %1"), split);
    return runs;
}

} // namespace ws::copybook
