// Searches resources/data/school/child_words.txt as it stands: it is too short to need an index.
#include "core/writing/school/child_words.h"

#include "core/base/literals.h"
#include "core/writing/hanzi/annotated_text.h"
#include "core/writing/school/data_text.h"

#include <algorithm>

namespace ws::school {
namespace {

/// Every line has a line break on both sides.
const Result<QString> &wordTable()
{
    static const Result<QString> table = []() -> Result<QString> {
        const auto text = readDataText(u"school/child_words.txt"_s);
        if (!text)
            return text.error();
        return QString(u'\n' + *text);
    }();
    return table;
}

/// Adds the words that hold `character` in the line around `at`, unless they are there already.
void addWordsOfLine(QList<ChildWord> &words, const QString &table, qsizetype at,
                    const QString &character)
{
    const qsizetype start = table.lastIndexOf(u'\n', at) + 1;
    const QString line = table.sliced(start, table.indexOf(u'\n', at) - start);
    for (const QString &word : line.split(u' ').sliced(1)) {
        if (!word.contains(character))
            continue;
        const QString text = hanzi::withoutReadings(word);
        if (std::ranges::find(words, text, &ChildWord::text) == words.end())
            words.append({text, word});
    }
}

} // namespace

Result<QList<ChildWord>> listedWords(char32_t character)
{
    const Result<QString> &table = wordTable();
    if (!table)
        return table.error();
    const QString wanted = QString::fromUcs4(&character, 1);
    QList<ChildWord> words;
    if (const qsizetype at = table->indexOf(u'\n' + wanted + u' '); at >= 0)
        addWordsOfLine(words, *table, at + 1, wanted);
    return words;
}

Result<QList<ChildWord>> childWords(char32_t character)
{
    auto words = listedWords(character);
    // The table's Latin letters and digits are readings.
    if (!words || QChar::script(character) != QChar::Script_Han)
        return words;
    const QString &table = *wordTable();
    const QString wanted = QString::fromUcs4(&character, 1);
    for (qsizetype at = table.indexOf(wanted); at >= 0; at = table.indexOf(wanted, at + 1))
        addWordsOfLine(*words, table, at, wanted);
    return words;
}

} // namespace ws::school
