// Syllables of pinyin, as people type them and as books print them.
#pragma once

#include <QList>
#include <QString>

#include <optional>

namespace ws::hanzi {

constexpr int neutralTone = 5;

struct Syllable
{
    QString letters; ///< Small, with ü. The 儿 of 儿化 is "r"; none means that no reading is known.
    int tone = neutralTone;

    bool isErhua() const { return letters == u'r'; }

    QString marked() const;   ///< lǜ, in NFC
    QString numbered() const; ///< lv4, which any keyboard can type

    bool operator==(const Syllable &) const = default;
};

/// Reads `lü4 se4`, the form of the program's own data.
QList<Syllable> dataSyllables(const QString &text);

/// Reads typed pinyin: `lv4`, `lu:4`, `lǜ`, `yin2 hang2`, `yínháng`, `nǎr`. Empty if it is none.
QList<Syllable> parseSyllables(const QString &text);

/// `text` with tone numbers turned into marks and v into ü. Whatever is not pinyin stays.
QString withToneMarks(const QString &text);

} // namespace ws::hanzi
