#include "core/generators/dictation/set/script.h"

#include "core/generators/dictation/set/caption.h"
#include "core/lists/words/clue.h"

namespace ws::dictation {

Result<Run> setScript(const Quiz &quiz, const Settings &settings, const Room &room)
{
    const Font font = printFont(settings);
    const double numberMm = numberWidth(quiz.items.size(), font);
    Run run{.packing = {.columns = std::max(1, qRound(room.area.width() / 90)),
                        .columnGapMm = 5,
                        .asideMm = edgeMm},
            .numbering = numberingFor(font)};
    spaceRows(run.packing, 1.5, 14, room);

    const double widthMm = run.packing.widthOf(1, room.area.width());
    for (int index = 0; const QuizItem &item : quiz.items) {
        const Phrases phrases{{item.entry.term, {font.sizeMm, FontRole::Bold}, Ink::Working},
                              phoneticsOf(item, font),
                              {lists::withoutStars(item.entry.meaning), font}};
        const Caption caption(phrases, font, widthMm - numberMm);
        const auto draw = [=](Drawing &drawing, double) {
            caption.draw(drawing, {numberMm, edgeMm});
        };
        run.blocks.push_back({{widthMm, caption.heightMm() + 2 * edgeMm},
                              draw,
                              index++,
                              numberPlace(numberMm, edgeMm + lineHeight(font) / 2, font)});
        run.blocks.back().transcribe = [=](Side, double) {
            return Transcript{{{paragraphOf(phrases, font, {numberMm, edgeMm})}}};
        };
    }
    return ifItFits(std::move(run), quiz, room);
}

} // namespace ws::dictation
