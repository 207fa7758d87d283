#include "core/generators/own/choices.h"

#include "core/generators/own/typed.h"
#include "core/generators/usage.h"

#include <QRegularExpression>

namespace ws::own {

namespace {

/// 0 for A, a, Ａ and ａ.
int placeOfLetter(const QString &letter)
{
    return letter.normalized(QString::NormalizationForm_KC).toUpper().front().unicode() - u'A';
}

/// The texts after A., B., C. and so on, if `typed` starts with the first and each line has one.
QStringList lettered(const QString &typed)
{
    // "A、B两地" and "a.m." begin with no label.
    static const QRegularExpression label(
        uR"((?<![A-Za-z])(?:[(（]([A-Za-zＡ-Ｚ])[)）]|([A-Za-zＡ-Ｚ])(?:[.．)）:：](?!m\.)|、(?![A-Z](?![A-Za-z]))))\h*)"_s);
    QStringList texts;
    qsizetype from = 0;
    int next = 0;
    for (const auto &match : label.globalMatch(typed)) {
        if (placeOfLetter(match.captured(1) + match.captured(2)) != next)
            continue;
        if (next++ == 0 && match.capturedStart() > 0)
            return {};
        texts.append(typed.sliced(from, match.capturedStart() - from).trimmed());
        from = match.capturedEnd();
    }
    texts.append(typed.sliced(from).trimmed());
    texts.removeFirst();
    const auto isSound = [](const QString &text) {
        return !text.isEmpty() && !text.contains(u'\n');
    };
    return texts.size() > 1 && std::ranges::all_of(texts, isSound) ? texts : QStringList();
}

/// "B", "a, c" or "AC"; but "bad" is a word.
QList<int> byLetters(const QString &answer, qsizetype count)
{
    static const QRegularExpression between(uR"([\s,;、.。()和]|\band\b)"_s);
    static const QRegularExpression word(u"[a-z]{2}"_s);
    const QString typed = answer.normalized(QString::NormalizationForm_KC).replace(between, u" "_s);
    QList<int> places;
    const QString letters = typed.toUpper().remove(u' ');
    for (const QChar letter : letters) {
        const int place = letter.unicode() - u'A';
        if (place < 0 || place >= count)
            return {};
        places.append(place);
    }
    const bool ascends = std::ranges::adjacent_find(places, std::greater_equal()) == places.end();
    return ascends || !typed.contains(word) ? places : QList<int>();
}

/// The place of the one choice with these words, or -1.
int placeOfWords(const QString &answer, const QStringList &choices)
{
    static const QRegularExpression stop(uR"([.。]$)"_s);
    const auto loosely = [](const QString &text) {
        return text.normalized(QString::NormalizationForm_KC).simplified().toLower().remove(stop);
    };
    if (choices.count(answer) == 1)
        return static_cast<int>(choices.indexOf(answer));
    QStringList loose;
    std::ranges::transform(choices, std::back_inserter(loose), loosely);
    return loose.count(loosely(answer)) == 1 ? static_cast<int>(loose.indexOf(loosely(answer)))
                                             : -1;
}

QList<int> byWords(const QString &answer, const QStringList &choices)
{
    if (const int place = placeOfWords(answer, choices); place >= 0)
        return {place};
    static const QRegularExpression labelled(uR"(^[(（]?([A-Za-z])[.．、)）\h]\h*(.+)$)"_s);
    if (const auto match = labelled.match(answer); match.hasMatch()) {
        const int place = placeOfLetter(match.captured(1));
        if (placeOfWords(match.captured(2), choices) == place)
            return {place};
    }
    static const QRegularExpression separator(uR"(\h*[;；、，,\n]\h*)"_s);
    QList<int> places;
    for (const QString &part : answer.split(separator, Qt::SkipEmptyParts))
        places.append(placeOfWords(part, choices));
    return places.contains(-1) ? QList<int>() : places;
}

/// Whether a choice speaks of the others, or of something that is lettered in the question.
bool dependsOnOrder(const QString &choice)
{
    static const QRegularExpression pattern(
        uR"(以上|上述|前两|前三|都对|都不|都错|都是|都可|都正确|(?i:\b(above|both|neither|none|all of)\b)|)"
        uR"(^[A-H]$|(?<![A-Za-z])[A-H]\h*(和|与|或|、|,|，|&|and|or)\h*[A-H](?![A-Za-z]))"_s);
    return choice.contains(pattern);
}

} // namespace

QStringList choicesIn(const QString &typed)
{
    const QString text = typed.trimmed();
    if (QStringList choices = lettered(text); !choices.isEmpty())
        return choices;
    static const std::array separators{
        QRegularExpression(uR"(\R)"_s), QRegularExpression(uR"([;；|])"_s),
        QRegularExpression(uR"(\t|　|\h{2,})"_s), QRegularExpression(uR"([、，]|,\h)"_s)};
    QStringList choices;
    for (const QRegularExpression &separator : separators) {
        choices.clear();
        for (const QString &part : text.split(separator))
            choices.append(part.trimmed());
        choices.removeAll(QString());
        if (choices.size() > 1)
            break;
    }
    return choices;
}

Picked pickedBy(const QString &answer, const QStringList &choices)
{
    const QList<int> letters = byLetters(answer, choices.size());
    const QList<int> words = byWords(answer, choices);
    if (letters.isEmpty() || words.isEmpty())
        return {letters + words};
    // Among "an", "a" and "the", the answer "a" is a word and "A" a letter.
    const bool isWords = answer != answer.toUpper() || (letters.size() > 1 && words.size() == 1);
    const bool isSure = isWords ? choices.contains(answer) : !choices.contains(answer);
    return {isWords ? words : letters, letters != words && !isSure};
}

QString lettersOf(const QList<int> &places)
{
    QString letters;
    for (const int place : places)
        letters += QChar(u'A' + place);
    return letters;
}

Card withShuffledChoices(Card card, Random &random)
{
    if (card.kind != Kind::Choice)
        return card;
    const Asked before = askedBy(card, Verdicts::Ticks, u"{name}"_s);
    if (!before.warnings.isEmpty() || std::ranges::any_of(before.choices, dependsOnOrder))
        return card;
    QList<int> order = placesBelow(before.choices.size());
    random.shuffle(order);

    QStringList choices;
    for (const int place : std::as_const(order))
        choices.append(before.choices[place]);
    QList<int> places;
    for (const QChar letter : before.answers.join(QString()))
        places.append(static_cast<int>(order.indexOf(letter.unicode() - u'A')));
    // Several letters are left unsorted, since they may be an order.
    Card shuffled = card;
    shuffled.choices = choices.join(u'\n');
    shuffled.answer = lettersOf(places);
    const Asked after = askedBy(shuffled, Verdicts::Ticks, u"{name}"_s);
    const bool readsBack = after.choices == choices && after.warnings.isEmpty()
                           && after.answers.join(QString()) == shuffled.answer;
    return readsBack ? shuffled : card;
}

} // namespace ws::own
