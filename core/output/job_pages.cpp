#include "core/output/job_pages.h"

#include "core/base/tr.h"

namespace ws {

namespace {

constexpr int blankBack = -1;

} // namespace

PrintRun runOf(const Job &job)
{
    const ClassSettings &settings = job.spec().pupils;
    Part part = Part::Both;
    if (settings.answers == Answers::None)
        part = Part::Sheets;
    else if (settings.answers == Answers::Only)
        part = Part::Keys;
    return {part, settings.copies, job.spec().isTwoSided()};
}

QList<int> leavesOf(const Job &job, Part part)
{
    QList<int> leaves;
    for (int index = 0; index < job.leaves().size(); ++index) {
        if (part == Part::Both || job.leaves()[index].isKey == (part == Part::Keys))
            leaves.append(index);
    }
    return leaves;
}

Result<PageSource> pagesOf(const Job &job, const PrintRun &run)
{
    const QList<int> all = leavesOf(job, run.part);
    if (all.isEmpty())
        return badSetting(Tr::tr("This sheet has no answer key. Set Answers to None."));
    QList<int> sheets;
    QList<int> keys;
    for (int number = 1; const int leaf : all) {
        if (run.range.isEmpty() || run.range.contains(number))
            (job.leaves()[leaf].isKey ? keys : sheets).append(leaf);
        ++number;
    }
    if (sheets.isEmpty() && keys.isEmpty())
        return badSetting(Tr::tr("The pages run from 1 to %1 only.").arg(all.size()));

    const int copies = (run.copies + job.copiesPerLeaf() - 1) / job.copiesPerLeaf();
    const qsizetype count = sheets.size() * copies + keys.size() * run.keyCopies;
    if (count > maxPages)
        return tooManyPages(count);

    QList<int> order;
    const auto append = [&](const QList<int> &leaves) {
        std::optional<int> bundle;
        for (const int leaf : leaves) {
            const bool starts = bundle != job.leaves()[leaf].bundle;
            // A range may have taken away the page that kept a front and its back together. In a
            // folded booklet, both sides of a leaf hold backs.
            const bool isBacked = !job.spec().paper.folded
                                  && std::ranges::binary_search(leaves, leaf + 1)
                                  && job.leaves()[leaf + 1].holdsBack();
            if (run.twoSided && (starts || isBacked) && order.size() % 2 == 1)
                order.append(blankBack);
            bundle = job.leaves()[leaf].bundle;
            order.append(leaf);
        }
    };
    for (int copy = 0; copy < copies; ++copy)
        append(sheets);
    for (int copy = 0; copy < run.keyCopies; ++copy)
        append(keys);

    const Facing back = run.turn == Turn::Book ? Facing::Back : Facing::BackOverTop;
    const auto page = [job, order, back, twoSided = run.twoSided](int index) {
        if (order[index] == blankBack)
            return Page{job.leafSize()};
        return job.page(order[index], twoSided && index % 2 == 1 ? back : Facing::Front);
    };
    return PageSource{.title = job.title(),
                      .sizeMm = job.leafSize(),
                      .count = static_cast<int>(order.size()),
                      .page = page,
                      .twoSided = run.twoSided,
                      .turn = run.turn,
                      .drawsOnAnyThread = true};
}

} // namespace ws
