#include "core/generators/dictation/set/word_bank.h"

#include "core/base/tr.h"
#include "core/generators/dictation/set/caption.h"
#include "core/generators/word_bank.h"

namespace ws::dictation {

Result<std::optional<Block>> wordBank(const Quiz &quiz, const Settings &settings, const Room &room)
{
    if (!settings.wordBank || (quiz.mode != Mode::Picture && quiz.mode != Mode::SentenceGap))
        return std::optional<Block>();
    QStringList words;
    for (const QuizItem &item : quiz.items)
        words.append(item.answer());

    const Font font = room.mixed ? printFont(settings) : readingFont(settings);
    const double belowMm = room.mixed ? 1.5 : 3;
    const Block bank = wordBankBlock(words, font, room.area.width(), edgeMm, belowMm);
    if (bank.size.height() - edgeMm - belowMm > 0.4 * room.area.height()) {
        return badSetting(
            Tr::tr("A word bank of %1 words would crowd the page. Lower \"How many\", "
                   "or turn the word bank off.")
                .arg(words.size()));
    }
    return std::optional(bank);
}

} // namespace ws::dictation
