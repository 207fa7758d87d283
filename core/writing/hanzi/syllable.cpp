#include "core/writing/hanzi/syllable.h"

#include "core/base/literals.h"

#include <QRegularExpression>

namespace ws::hanzi {
namespace {

/// The combining marks of the four tones.
constexpr QStringView toneMarks = u"\u0304\u0301\u030c\u0300";
constexpr qsizetype longestSyllable = 6;
/// Bounds the search for a way to split a run of letters.
constexpr qsizetype longestTypedWord = 60;

/// One typed letter, with the tone that its mark or a following number gives.
struct TypedLetter
{
    QChar letter;
    int tone = 0;
    bool endsSyllable = false;
};

bool isSyllable(const QString &letters)
{
    static const QRegularExpression shape(
        u"^(?:(?:[zcs]h?|[bpmfdtnlgkhr])?(?:a[io]?|[ae]ng?|ei?|ou?|ong)|er|[iuü]|ng?|m|hng"
        "|(?:[zcs]h?|[dtnlgkhr])(?:i|u[aino]?|uai|uang?)|[bpmf][iu]|[nl]üe?"
        "|[bpmdtnljqx]i(?:a|ao|ang?|e|ng?|u)|[jqx](?:i|iong)|[jqxy]u(?:e|an|n)?"
        "|y(?:ao?|ang?|e|i|ing?|ou?|ong)|w(?:ai?|ang?|ei|eng?|o|u)"
        "|i(?:e|u|ng?)|u[in]|ü[en])$"_s);
    return shape.match(letters).hasMatch();
}

/// ü loses its dots after j, q, x and y; lue and nue can only mean lüe and nüe.
QString respelled(QString letters)
{
    if (u"jqxy"_s.contains(letters.front()))
        return letters.replace(u'ü', u'u');
    if (letters == u"lue" || letters == u"nue")
        letters[1] = u'ü';
    return letters;
}

std::optional<QList<TypedLetter>> typedLetters(const QString &text)
{
    QString plain = text.normalized(QString::NormalizationForm_KD).toLower();
    plain.replace(u'ɑ', u'a').replace(u'ɡ', u'g').replace(u'v', u'ü').replace(u'\u0306', u'\u030c');
    plain.replace(u"u:"_s, u"ü"_s).replace(u"u\u0308"_s, u"ü"_s);

    QList<TypedLetter> letters;
    for (const QChar c : std::as_const(plain)) {
        const bool takesTone = !letters.isEmpty() && letters.last().tone == 0;
        if ((c >= u'a' && c <= u'z') || c == u'ü') {
            letters.append({c});
        } else if (c.isSpace() || u"'’-·"_s.contains(c)) {
            if (!letters.isEmpty())
                letters.last().endsSyllable = true;
        } else if (takesTone && toneMarks.contains(c)) {
            letters.last().tone = static_cast<int>(toneMarks.indexOf(c)) + 1;
        } else if (takesTone && c >= u'0' && c <= u'5') {
            letters.last().tone = c == u'0' ? neutralTone : c.digitValue();
            letters.last().endsSyllable = true;
        } else {
            return std::nullopt;
        }
    }
    return letters;
}

/// The syllable that all of `typed` spells, followed by a second if it ends in the r of 儿化.
QList<Syllable> spelledBy(const QList<TypedLetter> &typed)
{
    QString letters;
    int tone = 0;
    for (const TypedLetter &one : typed) {
        if ((one.tone != 0 && tone != 0) || (one.endsSyllable && &one != &typed.last()))
            return {};
        letters += one.letter;
        tone = std::max(tone, one.tone);
    }
    letters = respelled(letters);
    tone = tone == 0 ? neutralTone : tone;
    if (isSyllable(letters) || (letters == u'r' && tone == neutralTone))
        return {{letters, tone}};
    if (letters.endsWith(u'r') && isSyllable(letters.chopped(1)))
        return {{letters.chopped(1), tone}, {u"r"_s}};
    return {};
}

/// Inside a word, a syllable starts with a vowel only after an apostrophe. That settles where
/// the n of `kěnéng` belongs.
bool mayStartAt(const QList<TypedLetter> &letters, qsizetype at)
{
    return at == 0 || letters[at - 1].endsSyllable || !u"aoeiuü"_s.contains(letters[at].letter);
}

qsizetype markedLetter(const QString &letters)
{
    for (const QChar vowel : {u'a', u'o', u'e'}) {
        if (letters.contains(vowel))
            return letters.indexOf(vowel);
    }
    return std::max({letters.lastIndexOf(u'i'), letters.lastIndexOf(u'u'),
                     letters.lastIndexOf(u'ü'), qsizetype{0}});
}

} // namespace

QString Syllable::marked() const
{
    if (tone == neutralTone || letters.isEmpty())
        return letters;
    return QString(letters)
        .insert(markedLetter(letters) + 1, toneMarks[tone - 1])
        .normalized(QString::NormalizationForm_C);
}

QString Syllable::numbered() const
{
    return QString(letters).replace(u'ü', u'v') + QString::number(tone);
}

QList<Syllable> dataSyllables(const QString &text)
{
    QList<Syllable> syllables;
    for (const QString &item : text.split(u' ', Qt::SkipEmptyParts))
        syllables.append({item.chopped(1), std::clamp(item.back().digitValue(), 1, neutralTone)});
    return syllables;
}

QList<Syllable> parseSyllables(const QString &text)
{
    const auto letters = text.size() <= longestTypedWord ? typedLetters(text) : std::nullopt;
    if (!letters)
        return {};
    // From the end: tails[i] is how the letters from i on can be split, longest syllable first.
    const qsizetype count = letters->size();
    QList<QList<Syllable>> tails(count + 1);
    for (qsizetype from = count - 1; from >= 0; --from) {
        if (!mayStartAt(*letters, from))
            continue;
        for (qsizetype to = std::min(count, from + longestSyllable + 1); to > from; --to) {
            if (to < count && tails[to].isEmpty())
                continue;
            if (const auto head = spelledBy(letters->sliced(from, to - from)); !head.isEmpty()) {
                tails[from] = head + tails[to];
                break;
            }
        }
    }
    return tails.first();
}

QString withToneMarks(const QString &text)
{
    static const QRegularExpression typed(u"(?:[uU]:|[a-zA-Zü])+[0-5]?"_s);
    QString marked;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : typed.globalMatch(text)) {
        QString word;
        for (const Syllable &syllable : parseSyllables(match.captured()))
            word += syllable.marked();
        if (word.isEmpty())
            continue;
        if (match.captured().front().isUpper())
            word[0] = word[0].toUpper();
        marked += text.sliced(done, match.capturedStart() - done) + word;
        done = match.capturedEnd();
    }
    return marked + text.sliced(done);
}

} // namespace ws::hanzi
