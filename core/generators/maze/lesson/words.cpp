#include "core/generators/maze/lesson/words.h"

#include "core/base/characters.h"
#include "core/base/literals.h"

#include <QRegularExpression>

#include <algorithm>

namespace ws::maze {
namespace {

constexpr int enoughDecoys = 12;

/// What a child would not tell from `letter` at a glance, or by its name.
bool looksLike(const QString &letter, const QString &other)
{
    const auto bare = [](const QString &text) {
        return text.normalized(QString::NormalizationForm_D).left(1).toLower();
    };
    return hasHanzi(letter) ? letter == other : bare(letter) == bare(other);
}

QString alphabetOf(const QString &word)
{
    if (hasHanzi(word))
        return u"天地人口耳目手足日月水火山石田禾云雨风花鸟虫大小多少牛羊马木土米竹"_s;
    if (std::ranges::none_of(word, [](QChar c) { return c.isLetter(); }))
        return u"0123456789"_s;
    const QString letters = u"abcdefghijklmnopqrstuvwxyz"_s;
    return word == word.toUpper() ? letters.toUpper() : letters;
}

} // namespace

QStringList wordsIn(const QString &text)
{
    static const QRegularExpression between(
        uR"([,;.!?，、；。！？\r\n\t]|(?<=\p{sc=Han})[ \x{3000}]+(?=\p{sc=Han}))"_s);
    QStringList words;
    for (const QStringList pieces = text.split(between); const QString &piece : pieces)
        words.append(piece.simplified().normalized(QString::NormalizationForm_C));
    words.removeAll(QString());
    words.removeDuplicates();
    return words;
}

QStringList spellingOf(const QString &word)
{
    QStringList letters = graphemesOf(word);
    letters.removeIf([](const QString &letter) { return letter.front().isSpace(); });
    return letters;
}

QStringList decoysFor(const QString &word, const QStringList &others)
{
    const QStringList own = spellingOf(word);
    QStringList decoys;
    const auto offer = [&](const QString &text) {
        for (const QStringList letters = spellingOf(text); const QString &letter : letters) {
            const auto isLike = [&](const QString &other) { return looksLike(letter, other); };
            if (hasHanzi(letter) == hasHanzi(word) && !decoys.contains(letter)
                && std::ranges::none_of(own, isLike))
                decoys.append(letter);
        }
    };
    if (hasHanzi(word))
        offer(others.join(u' '));
    if (decoys.size() < enoughDecoys)
        offer(alphabetOf(word));
    if (decoys.isEmpty())
        offer(u"abcdefghijklmnopqrstuvwxyz"_s); // Her number has all ten digits.
    return decoys;
}

} // namespace ws::maze
