#include "tests/fuzz/targets.h"

#include "core/generators/arithmetic/read/problem_list.h"
#include "core/generators/sudoku/read/own_puzzles.h"
#include "core/lists/office/office.h"
#include "core/lists/pupils/roster.h"
#include "core/lists/words/vocabulary.h"
#include "core/store/mistakes/tally.h"
#include "core/store/worksheet.h"
#include "core/writing/hanzi/reading.h"

#include <QtEndian>

#include <array>

namespace ws::fuzz {

namespace {

bool readsAsList(const Result<lists::Source> &source)
{
    if (!source)
        return false;
    const auto words = lists::readWordList(*source);
    const auto roster = lists::readRoster(*source);
    return (words && !words->entries.isEmpty()) || roster;
}

bool parseLists(const QByteArray &bytes)
{
    return readsAsList(lists::readSource(bytes));
}

/// The records alone, so that changes reach the project's code and not only librevenge's.
bool parseXls(const QByteArray &bytes)
{
    return readsAsList(lists::readWorkbookStream(bytes, {}));
}

quint32 zipChecksum(const QByteArray &bytes)
{
    quint32 crc = ~0U;
    for (const char byte : bytes) {
        crc ^= static_cast<uchar>(byte);
        for (int bit = 0; bit < 8; ++bit)
            crc = (crc >> 1) ^ (crc & 1 ? 0xedb88320U : 0);
    }
    return ~crc;
}

/// The input is the parts of a workbook or Word file, each a name, a line break and its XML, with a
/// form feed between parts. Zipping them here lets changes reach the project's code and not only
/// libzip's.
bool parseXlsx(const QByteArray &bytes)
{
    const auto number = [](qsizetype value, int size) {
        const auto little = qToLittleEndian<quint32>(value);
        return QByteArray(reinterpret_cast<const char *>(&little), size);
    };
    QByteArray zip;
    QByteArray directory;
    const QByteArrayList parts = bytes.split('\f');
    for (const QByteArray &part : parts) {
        const QByteArray name = part.left(part.indexOf('\n'));
        const QByteArray xml = part.mid(name.size() + 1);
        const QByteArray header = number(10, 2) + QByteArray(8, 0) + number(zipChecksum(xml), 4)
                                  + number(xml.size(), 4).repeated(2) + number(name.size(), 4);
        directory +=
            "PK\1\2" + number(10, 2) + header + QByteArray(10, 0) + number(zip.size(), 4) + name;
        zip += "PK\3\4" + header + name + xml;
    }
    return parseLists(zip + directory + "PK\5\6" + QByteArray(4, 0)
                      + number(parts.size(), 2).repeated(2) + number(directory.size(), 4)
                      + number(zip.size(), 4) + QByteArray(2, 0));
}

bool parseProblems(const QByteArray &bytes)
{
    return static_cast<bool>(arithmetic::readProblems(QString::fromUtf8(bytes)));
}

bool parsePinyin(const QByteArray &bytes)
{
    const QString text = QString::fromUtf8(bytes);
    hanzi::parseSyllables(text);
    return hanzi::readName(text) && hanzi::readText(text, hanzi::Tones::Spoken);
}

bool parsePreset(const QByteArray &bytes)
{
    const auto json = parseDocument(bytes, DocumentKind::Preset, {});
    return json && presetFromJson(*json);
}

bool parseWorkbook(const QByteArray &bytes)
{
    const auto json = parseDocument(bytes, DocumentKind::Workbook, {});
    const auto workbook = json ? workbookFromJson(*json) : json.error();
    return workbook && makeSpec(*workbook, 0);
}

/// As far as the page, since a generator reads its questions only when it sets them.
bool parseSheet(const QByteArray &bytes)
{
    const auto json = parseDocument(bytes, DocumentKind::Sheet, {});
    const auto worksheet = json ? worksheetFromJson(*json) : json.error();
    const auto spec = worksheet ? makeSpec(*worksheet) : worksheet.error();
    const auto job = spec ? Job::make(*spec) : spec.error();
    return job && !job->page(0).drawing.items().empty();
}

bool parseMarks(const QByteArray &bytes)
{
    const auto json = parseDocument(bytes, DocumentKind::Marks, {});
    const auto record = json ? recordFromJson(*json) : json.error();
    return record && !toCsv(tallyOf({*record})).isEmpty();
}

bool parseSudoku(const QByteArray &bytes)
{
    return static_cast<bool>(sudoku::readOwnPuzzles(QString::fromUtf8(bytes)));
}

} // namespace

std::span<const Target> targets()
{
    static constexpr std::array<Target, 10> all{{{"lists", parseLists},
                                                 {"xls", parseXls},
                                                 {"xlsx", parseXlsx},
                                                 {"problems", parseProblems},
                                                 {"pinyin", parsePinyin},
                                                 {"preset", parsePreset},
                                                 {"workbook", parseWorkbook},
                                                 {"sheet", parseSheet},
                                                 {"marks", parseMarks},
                                                 {"sudoku", parseSudoku}}};
    return all;
}

} // namespace ws::fuzz
