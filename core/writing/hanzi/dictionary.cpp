// Reads the tables that resources/data/hanzi/pack_readings.py describes.
#include "core/writing/hanzi/dictionary.h"

#include "core/base/literals.h"

#include <QStringList>

namespace ws::hanzi {
namespace {

std::string utf8Of(std::u32string_view characters)
{
    return QString::fromStdU32String(std::u32string(characters)).toStdString();
}

/// The sorted lines of `table` from the first that is not less than `key`.
std::string_view linesFrom(std::string_view table, std::string_view key)
{
    size_t low = 0;
    size_t high = table.size();
    while (low < high) {
        const size_t middle = (low + high) / 2;
        // Where no line ends before the middle, npos + 1 is the start of the table.
        const size_t start = table.substr(0, middle).rfind('\n') + 1;
        if (table.substr(start, key.size()) < key)
            low = std::min(table.find('\n', start), table.size() - 1) + 1;
        else
            high = start;
    }
    return table.substr(low);
}

/// If the first of `lines` has `key`, takes it off and gives its other fields.
QStringList takeFields(std::string_view &lines, const std::string &key)
{
    if (!lines.starts_with(key + '\t'))
        return {};
    const std::string_view line = lines.substr(0, lines.find('\n'));
    lines.remove_prefix(std::min(line.size() + 1, lines.size()));
    return QString::fromUtf8(QByteArrayView(line.substr(key.size() + 1))).split(u'\t');
}

} // namespace

Result<Dictionary> Dictionary::open()
{
    Dictionary dictionary;
    for (const auto &[table, name] :
         {std::pair(&dictionary.m_characters, u"hanzi/characters.tsv"_s),
          std::pair(&dictionary.m_words, u"hanzi/words.tsv"_s)}) {
        const auto file = MappedFile::open(name);
        if (!file)
            return file.error();
        if (!file->bytes().ends_with('\n'))
            return damagedDataFile(name);
        *table = *file;
    }
    return dictionary;
}

Result<const Dictionary *> Dictionary::instance()
{
    static const Result<Dictionary> dictionary = open();
    if (!dictionary)
        return dictionary.error();
    return &*dictionary;
}

CharacterEntry Dictionary::character(char32_t character) const
{
    const std::string key = utf8Of({&character, 1});
    std::string_view lines = linesFrom(m_characters.bytes(), key);
    const QStringList fields = takeFields(lines, key);
    if (fields.size() != 4)
        return {};
    CharacterEntry entry{dataSyllables(fields[0]), Doubt::Open, fields[2].toInt()};
    if (fields[1] == u"settled")
        entry.doubt = Doubt::Settled;
    else if (fields[1] == u"usual")
        entry.doubt = Doubt::Usual;
    if (const QList<Syllable> surname = dataSyllables(fields[3]); !surname.isEmpty())
        entry.asSurname = surname.first();
    return entry;
}

WordEntry Dictionary::word(std::u32string_view characters) const
{
    const std::string key = utf8Of(characters);
    std::string_view lines = linesFrom(m_words.bytes(), key);
    WordEntry entry;
    for (const QString &field : takeFields(lines, key)) {
        if (const auto reading = dataSyllables(field); reading.size() == std::ssize(characters))
            entry.readings.append(reading);
    }
    entry.beginsLongerWord = lines.starts_with(key);
    return entry;
}

} // namespace ws::hanzi
