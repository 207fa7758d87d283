#include "core/generators/dictation/set/fitting.h"

#include "core/base/tr.h"
#include "core/page/flow.h"
#include "core/page/packed_height.h"

#include <algorithm>

namespace ws::dictation {

void spaceRows(Packing &packing, double leastMm, double mostMm, const Room &room)
{
    constexpr double mixedSpreadMm = 3;
    packing.rowGapMm = std::max(0.0, leastMm - 2 * edgeMm);
    packing.spreadMm = room.mixed ? mixedSpreadMm : mostMm - 2 * edgeMm - packing.rowGapMm;
}

Result<double> paperFor(Run run, const Quiz &quiz, const Room &room)
{
    Runs runs;
    runs.push_back(std::move(run));
    const double heightMm = packedHeightMm(runs, room.area.width());
    const Flow flow(std::move(runs), room.area);
    if (const auto misfit = flow.tooLarge())
        return tooHigh(quiz.items.value(misfit->question));
    return room.mixed ? heightMm : flow.pageCount();
}

Result<Run> ifItFits(Run run, const Quiz &quiz, const Room &room)
{
    if (const Result<double> paper = paperFor(run, quiz, room); !paper)
        return paper.error();
    return run;
}

Error tooHigh(const QuizItem &item)
{
    return badSetting(Tr::tr("\"%1\" does not fit on a page. Shorten it or its meaning, or "
                             "choose a smaller letter size or larger paper.")
                          .arg(item.entry.term));
}

} // namespace ws::dictation
