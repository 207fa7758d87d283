#include "core/generators/chinese/deal/notes.h"

#include "core/base/characters.h"
#include "core/base/tr.h"
#include "core/generators/chinese/marked_text.h"
#include "core/generators/naming.h"

namespace ws::chinese {
namespace {

QString noteOnPart(const Part &part, const Source &source)
{
    const QString name = nameOf(part.kind);
    const bool hasBlanks =
        std::ranges::any_of(part.items, [](const Item &item) { return !item.answers.isEmpty(); });
    if (part.kind == Kind::Passage && part.items.isEmpty())
        return Tr::tr("“%1” needs a text. Paste one into “%2”.")
            .arg(name, Tr::tr("Text for blanks"));
    if (part.kind == Kind::Passage && !hasBlanks)
        return Tr::tr("No word of the text suits a blank. Mark one like this: 秋天【来了】。");
    if (part.items.isEmpty())
        return Tr::tr("Nothing that you have given suits “%1”, so it is left out.").arg(name);
    if (const int wanted = source.settings.countOf(part.kind); part.items.size() < wanted) {
        return Tr::tr("“%1” has fewer than the %2 questions that you asked for. There are no more "
                      "that give no answer away.")
            .arg(name, QString::number(wanted));
    }
    if (part.kind == Kind::Poems && part.items.size() < source.poems.size()) {
        return Tr::tr("Only some of your poems are asked. For all of them, set the number for “%1” "
                      "under More.")
            .arg(name);
    }
    return {};
}

QStringList notesOnWords(const QList<Part> &parts, const Source &source)
{
    const Settings &settings = source.settings;
    QStringList notes;
    QString asked;
    QStringList toppedUp;
    for (const Part &part : parts) {
        for (const Item &item : part.items)
            asked += withoutMarks(item.text) + u' ';
        if (part.isToppedUp && part.kind != Kind::Poems)
            toppedUp.append(nameOf(part.kind));
    }
    notes +=
        warningNaming(Tr::tr("Your words give too few questions for these kinds, so some for the "
                             "grade are added: %1"),
                      toppedUp);
    QStringList unsure;
    bool isSampled = false;
    for (const Word &word : source.words) {
        const auto isAsked = [&](const QString &letter) { return asked.contains(letter); };
        if (!word.isSure())
            unsure.append(word.text());
        else
            isSampled |= std::ranges::none_of(codePointsOf(word.text()), isAsked);
    }
    const bool asksSound = settings.has(Kind::Words) || settings.has(Kind::Readings);
    if (asksSound) {
        notes += warningNaming(
            Tr::tr(
                "The pinyin of these is not asked until you have checked it, under your words: %1"),
            unsure);
    }
    if (isSampled && (asksSound || settings.has(Kind::Strokes) || settings.has(Kind::Dictionary)))
        notes.append(
            Tr::tr("The sheet asks a sample of your words, not all. New takes another sample."));
    return notes;
}

} // namespace

QStringList notesOn(const QList<Part> &parts, const Source &source)
{
    QStringList notes;
    for (const Part &part : parts)
        notes.append(noteOnPart(part, source));
    notes.removeAll(QString());

    const Settings &settings = source.settings;
    const bool hasOwnText = settings.text != sampleWords() && !settings.text.trimmed().isEmpty();
    const auto asksText = [](Kind kind) { return kind != Kind::Poems && kind != Kind::Passage; };
    if (!hasOwnText || std::ranges::none_of(settings.kinds, asksText))
        return notes;
    if (source.words.isEmpty())
        return notes << Tr::tr("Your text has no Chinese words, so words for the grade are asked.");
    return notes + notesOnWords(parts, source);
}

} // namespace ws::chinese
