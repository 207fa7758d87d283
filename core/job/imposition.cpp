#include "core/job/imposition.h"

#include <QSet>

namespace ws {

namespace {

constexpr int keyBundle = -1;

void number(QList<PageRef> &pages)
{
    for (int index = 0; index < pages.size() && pages.size() > 1; ++index) {
        pages[index].number = index + 1;
        pages[index].total = static_cast<int>(pages.size());
    }
}

QList<PageRef> bookletPages(const JobSpec &spec, const ClassWork &work, int booklet)
{
    QList<PageRef> pages;
    for (const int sheet : work.booklets[booklet].sheets) {
        for (int page = 0; page < work.sheets[sheet].exercise->pageCount(); ++page)
            pages.append({booklet, sheet, page});
    }
    number(pages);
    if (spec.book && spec.book->cover)
        pages.prepend({booklet, PageRef::cover});
    return pages;
}

QList<PageRef> keyPages(const JobSpec &spec, const ClassWork &work)
{
    QList<PageRef> all;
    QSet<int> seen;
    for (int booklet = 0; booklet < work.booklets.size(); ++booklet) {
        QList<PageRef> pages;
        for (int first = 1; const int sheet : work.booklets[booklet].sheets) {
            const Exercise &exercise = *work.sheets[sheet].exercise;
            const int length = exercise.pageCount();
            const int count = seen.contains(sheet) ? 0 : exercise.keyPageCount();
            for (int page = 0; page < count; ++page) {
                pages.append({booklet, sheet, page});
                if (spec.book && (length > 1 || work.booklets[booklet].sheets.size() > 1)) {
                    pages.last().answered = count == length ? std::pair(first + page, first + page)
                                                            : std::pair(first, first + length - 1);
                }
            }
            seen.insert(sheet);
            first += length;
        }
        number(pages);
        all += pages;
    }
    return all;
}

} // namespace

QList<Leaf> impose(const JobSpec &spec, const ClassWork &work)
{
    const int slotsPerLeaf = spec.paper.twoUp ? 2 : 1;
    const int booklets = static_cast<int>(work.booklets.size());
    QList<Leaf> leaves;

    // Each half of a pile of leaves is one pupil's booklet once the pile is cut.
    for (int first = 0; first < booklets; first += slotsPerLeaf) {
        const qsizetype start = leaves.size();
        for (int slot = 0; slot < slotsPerLeaf; ++slot) {
            const bool alike = booklets == 1 && !work.booklets[0].pupil;
            const int booklet = alike ? 0 : first + slot;
            if (booklet >= booklets)
                break;
            for (qsizetype at = start; const PageRef &page : bookletPages(spec, work, booklet)) {
                if (at == leaves.size())
                    leaves.append({QList<Slot>(slotsPerLeaf), false, first});
                leaves[at++].parts[slot] = {page};
            }
        }
    }

    const QList<PageRef> keys = keyPages(spec, work);
    const int perSlot = spec.pupils.keysPerPage;
    for (qsizetype next = 0; next < keys.size();) {
        Leaf leaf{{}, true, keyBundle};
        for (int slot = 0; slot < slotsPerLeaf; ++slot, next += perSlot)
            leaf.parts.append(keys.mid(next, perSlot));
        leaves.append(leaf);
    }
    return leaves;
}

} // namespace ws
