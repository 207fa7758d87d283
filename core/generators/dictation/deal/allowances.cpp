#include "core/generators/dictation/deal/allowances.h"

#include "core/base/tr.h"
#include "core/generators/dictation/checks.h"
#include "core/generators/dictation/deal/sentences.h"
#include "core/lists/words/lexicon.h"
#include "core/lists/words/word_pictures.h"

#include <algorithm>

namespace ws::dictation {
namespace {

using lists::Entries;
using lists::Entry;

bool lacksPicture(const Entry &entry)
{
    return lists::pictureId(entry).isEmpty();
}

QString adviceFor(Mode mode)
{
    return mode == Mode::SentenceGap
               ? Tr::tr("Type sentences into the list, with stars round the word to leave out: I "
                        "like *apples*.")
               : Tr::tr("To give a word a picture, press \"Edit…\" below the list.");
}

} // namespace

QStringList allowForMeanings(Mode &mode, Entries &entries)
{
    const QStringList bare = termsWhere(entries, lacksMeaning);
    if (!needsMeanings(mode) || bare.isEmpty())
        return {};
    if (mode == Mode::Matching && entries.size() - bare.size() >= 2) {
        entries.removeIf(lacksMeaning);
        return {
            Tr::tr("These words have no meaning to match, and are left out: %1").arg(listed(bare))};
    }
    if (mode == Mode::Matching
        || (mode != Mode::FirstLetter && std::ranges::all_of(entries, lacksCue))) {
        mode = Mode::Listening;
        return {Tr::tr("This task needs meanings, which the list lacks, so the sheet "
                       "is for listening. Add meanings, or choose another task.")};
    }
    return {};
}

QStringList suggestionWarnings(const Entries &list, const Settings &settings)
{
    const bool isPrinted = settings.showMeanings || !offersMeanings(settings.mode);
    if (settings.suggestMeanings ? !isPrinted : !needsMeanings(settings.mode))
        return {};
    const QStringList known = termsWhere(list, [](const Entry &entry) {
        return entry.meaning.isEmpty() && lists::lookUp(entry.term);
    });
    if (known.isEmpty())
        return {};
    const QString message =
        settings.suggestMeanings
            ? Tr::tr("Please check the meanings that the built-in list gave for: %1")
            : Tr::tr("Tick \"Fill in missing meanings\" to take these from the built-in list: %1");
    return {message.arg(listed(known))};
}

bool isUnfit(const Entry &entry, Mode mode)
{
    if (mode == Mode::SentenceGap)
        return !hasSentence(entry);
    return isPictured(mode) && !isTraced(mode) && lacksPicture(entry);
}

Result<QStringList> allowForUnfit(Mode mode, Entries &entries)
{
    const auto unfit = [&](const Entry &entry) { return isUnfit(entry, mode); };
    const QStringList terms =
        termsWhere(entries, mode == Mode::PictureTrace ? std::function(lacksPicture) : unfit);
    if (terms.isEmpty())
        return QStringList();
    entries.removeIf(unfit);
    QString message = Tr::tr("These words have no picture, and are left out: %1. %2");
    if (mode == Mode::PictureTrace)
        message = Tr::tr("These words have no picture: %1. %2");
    else if (mode == Mode::SentenceGap)
        message = Tr::tr("These words are in no sentence, and are left out: %1. %2");
    message = message.arg(listed(terms), adviceFor(mode));
    if (entries.isEmpty())
        return badSetting(message);
    return QStringList(message);
}

} // namespace ws::dictation
