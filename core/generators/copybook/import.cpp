#include "core/generators/copybook/import.h"

#include "core/files/decode.h"
#include "core/generators/copybook/settings.h"
#include "core/lists/words/word_field.h"
#include "core/writing/hanzi/reading.h"

#include <QFileInfo>

namespace ws::copybook {
namespace {

QString annotatedTerm(const lists::Entry &entry)
{
    const QList<hanzi::Syllable> given = hanzi::parseSyllables(entry.phonetics);
    const bool hasTones = std::ranges::any_of(
        given, [](const hanzi::Syllable &each) { return each.tone != hanzi::neutralTone; });
    if (!hasTones)
        return entry.term;
    const auto read = hanzi::readText(entry.term);
    if (!read || read->symbols.size() != given.size())
        return entry.term;
    QString term = entry.term;
    for (qsizetype i = 0; i < given.size(); ++i) {
        const hanzi::Reading &ours = read->symbols[i].reading;
        if (ours.certainty == hanzi::Certainty::Guessed
            || (ours.certainty == hanzi::Certainty::Sure && ours.syllable != given[i]))
            term = hanzi::withReading(term, i, given[i]);
    }
    return term;
}

Result<ImportedText> readAnyLength(const InputFile &file)
{
    const QStringList tables{u"xlsx"_s, u"csv"_s, u"tsv"_s};
    if (tables.contains(QFileInfo(file.path).suffix(), Qt::CaseInsensitive)) {
        const auto list = lists::importWords(file);
        if (!list)
            return list.error();
        return ImportedText{textOfEntries(lists::entriesFromJson(list->values[u"words"].toArray())),
                            list->warnings};
    }
    const auto decoded = readTextFile(file);
    if (!decoded)
        return decoded.error();
    return ImportedText{decoded->text.trimmed(), decoded->warnings};
}

} // namespace

Result<ImportedText> importText(const InputFile &file)
{
    auto imported = readAnyLength(file);
    if (imported && imported->text.size() > maxTextLength)
        return aboutFile(file.path, textTooLong());
    return imported;
}

QString textOfEntries(const lists::Entries &entries)
{
    QStringList terms;
    for (const lists::Entry &entry : entries) {
        if (entry.included && !entry.term.isEmpty())
            terms.append(annotatedTerm(entry));
    }
    return terms.join(u'\n');
}

} // namespace ws::copybook
