#include "core/generators/dictation/deal/clues.h"

#include "core/base/characters.h"
#include "core/base/literals.h"

#include <algorithm>
#include <functional>

namespace ws::dictation {
namespace {

constexpr int shuffleAttempts = 40;

bool isLetter(const QString &letter)
{
    return QChar::isLetterOrNumber(letter.toUcs4().first());
}

/// Of the orders tried that `allowed` passes, the one that leaves the fewest parts in their place.
QStringList reordered(const QStringList &parts,
                      const std::function<bool(const QStringList &)> &allowed, Random &random)
{
    QStringList best;
    qsizetype fewest = parts.size();
    QStringList order = parts;
    for (int attempt = 0; attempt < shuffleAttempts && fewest > parts.size() / 4; ++attempt) {
        random.shuffle(order);
        qsizetype unmoved = 0;
        for (qsizetype index = 0; index < parts.size(); ++index)
            unmoved += order[index].compare(parts[index], Qt::CaseInsensitive) == 0 ? 1 : 0;
        if (unmoved < fewest && allowed(order)) {
            fewest = unmoved;
            best = order;
        }
    }
    return best;
}

QString scrambledSentence(QStringList words, Random &random)
{
    // The closing mark would give the last word away, so it stands apart.
    QString mark;
    if (QString &last = words.last();
        last.size() > 1 && QStringView(u".?!").contains(last.back())) {
        mark = u"  (%1)"_s.arg(last.back());
        last.chop(1);
    }
    const QStringList order = reordered(words, [](const QStringList &) { return true; }, random);
    return order.isEmpty() ? QString() : order.join(u" / "_s) + mark;
}

} // namespace

int firstLetterLength(const QString &term)
{
    const QStringList letters = graphemesOf(term);
    if (std::ranges::count_if(letters, isLetter) < 2)
        return 0;
    return static_cast<int>(std::ranges::find_if(letters, isLetter) - letters.begin()) + 1;
}

QList<int> missingPlaces(const QString &term, Random &random)
{
    const QStringList letters = graphemesOf(term);
    QList<QList<int>> words(1);
    for (int place = 0; place < letters.size(); ++place) {
        if (isLetter(letters[place]))
            words.last().append(place);
        else if (!words.last().isEmpty())
            words.emplaceBack();
    }

    QList<int> missing;
    for (QList<int> word : words) {
        if (word.size() < 2)
            continue;
        const qsizetype count = (2 * word.size() + 1) / 5;
        if (!hasHanzi(letters[word.first()]))
            word.removeFirst();
        random.shuffle(word);
        missing += word.first(count);
    }
    if (missing.isEmpty())
        missing.append(words.first().value(0));
    std::ranges::sort(missing);
    return missing;
}

QString scrambled(const QString &term, const Unwanted &unwanted, Random &random)
{
    const QStringList words = term.split(u' ', Qt::SkipEmptyParts);
    if (words.size() > 2)
        return scrambledSentence(words, random);

    const auto spellsNothing = [&](const QStringList &order) {
        const QString spelt = order.join(QString()).toLower();
        return !unwanted.words.contains(spelt)
               && std::ranges::none_of(unwanted.evenInPart,
                                       [&](const QString &part) { return spelt.contains(part); });
    };
    QStringList parts;
    bool changed = false;
    for (const QString &word : words) {
        // A mark that ends the word stays at its end.
        QStringList letters = graphemesOf(word);
        QStringList marks;
        while (!letters.isEmpty() && !isLetter(letters.last()))
            marks.prepend(letters.takeLast());
        const QStringList order = reordered(letters, spellsNothing, random);
        changed = changed || !order.isEmpty();
        parts.append(((order.isEmpty() ? letters : order) + marks).join(u' '));
    }
    return changed ? parts.join(u"  /  "_s) : QString();
}

} // namespace ws::dictation
