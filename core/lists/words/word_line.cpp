#include "core/lists/words/word_line.h"

#include "core/base/literals.h"
#include "core/lists/tables/patterns.h"

#include <QTextDocumentFragment>

#include <algorithm>

namespace ws::lists {

namespace {

/// pattern(), in which `\Y` also stands for the abbreviation of a part of speech.
QRegularExpression wordPattern(QStringView source)
{
    return pattern(source.toString().replace(
        uR"(\Y)"_s,
        uR"((?-i:(?:n|v|vt|vi|a|ad|adj|adv|prep|conj|pron|num|art|int|interj|aux|modal|det|abbr|pl|phr)\.(?![a-z]\.)))"_s));
}

bool hasAnyOf(QStringView text, QStringView characters)
{
    return std::ranges::any_of(text, [&](QChar c) { return characters.contains(c); });
}

bool hasPhoneticSymbol(QStringView text)
{
    return hasAnyOf(text, u"ˈˌːəɪʊʌɒɔɑɜɛʃʒŋɡ");
}

/// Trims the marks that parted a term from its meaning.
Entry makeEntry(QString term, QString meaning = {}, const QString &phonetics = {})
{
    static const auto ends = pattern(
        uR"(^(?:[\s,，;；:：=|–—、]|-+\s)+|(?<![\s,，;；:：=|–—、])[\s,，;；:：=|–—、]+$|(\s-+|--+)\s*$)");
    static const auto leadingDash = pattern(uR"(^-+(?=[\H]))");
    return {term.remove(ends).simplified(), meaning.remove(leadingDash).remove(ends).simplified(),
            phonetics.simplified()};
}

/// `春天 chūn tiān`, with or without a meaning after it.
std::optional<Entry> splitAtPinyin(const QString &line)
{
    static const auto form = pattern(
        uR"(^([\H]+)\s*[(（\[]?((?:\s?[a-zü']*+[āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜ][a-zāáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜü']*+|\s[b-z]h?[aeiou]{1,2}(?:ng?)?\b)++)[)）\]]?(.*)$)");
    const auto match = form.match(line);
    if (!match.hasMatch())
        return {};
    // 咖啡 café has one accent and no space; pinyin has a sure tone mark or a word a character.
    const QString reading = match.captured(2).trimmed();
    const auto marks = std::ranges::count_if(reading, [](QChar c) { return c.unicode() > 0x7f; });
    const bool fits = reading.count(u' ') + 1 == match.captured(1).size();
    const bool isSure = isPinyin(reading) || fits || marks == match.captured(1).size();
    if (marks == 0 || !isSure)
        return {};
    return makeEntry(match.captured(1), match.captured(3), reading);
}

/// The first phonetics in a line, with a second (American) form that follows them.
QRegularExpressionMatch findPhonetics(const QString &line)
{
    static const auto form = pattern(
        uR"((?:\s英\s*)?(?|[\[［]([^\[\]［］\H]+)[\]］]|(?<=\s)/([^/\s\H][^/\H]*)/|/([^/\H]*[ˈˌːəɪʊʌɒɔɑɜɛʃʒŋɡæθð][^/\H]*)/)(?:\s*美?\s*(?:\[[^\]\H]+\]|/[^/\H]+/))?)");
    return form.match(line);
}

/// A dash, colon, tab or wide gap between two parts.
QRegularExpressionMatch findSeparator(const QString &line)
{
    static const auto strong = pattern(uR"(\t|\s[-–—|]+\s|——|--+)");
    static const auto weak = pattern(uR"(\s=\s|：|(?<!\d):|(?<=\S)\s{2,}|=)");
    const auto match = strong.match(line);
    return match.hasMatch() ? match : weak.match(line);
}

/// Where a meaning starts, in a line that has Chinese: brackets, `T恤` and `11月` belong to it.
qsizetype startOfChinese(const QString &line)
{
    static const auto start = wordPattern(
        uR"((?<=[\s,，:：])(?:[(（]?\Y|(?:(?-i:[A-Z])|\d+|…+|\.{3,})(?=[(（]?[\H]))|(?<=[a-z])[(（]\Y|[(（【《“<\[]*[\H])");
    return start.match(line).capturedStart();
}

bool startsInChinese(const QString &line)
{
    static const auto start = wordPattern(uR"(^(?:\Y|\W|\d|(?-i:[A-Z])(?=[\H]))*+[\H])");
    return matches(start, line);
}

Entries splitList(const QString &line, const QRegularExpression &marks)
{
    Entries entries;
    for (const QString &part : line.split(marks, Qt::SkipEmptyParts))
        entries.append(makeEntry(withoutNumbering(part.trimmed())));
    return entries;
}

Entries splitOneScript(const QString &line)
{
    static const auto marks = pattern(uR"(\s*[,，;；、]\s*|\s{2,})");
    static const auto chineseMarks = pattern(uR"([\s,，;；、]+)");
    static const auto partOfSpeech = wordPattern(uR"(\s\(?\Y\)?\s*\S)");
    static const auto alphabets = pattern(
        uR"(^(?|(\p{Cyrillic}[^\p{Latin}]*)\s(\p{Latin}[^\p{Cyrillic}]*)|(\p{Latin}[^\p{Cyrillic}]*)\s(\p{Cyrillic}[^\p{Latin}]*))$)");
    static const auto number = pattern(uR"(^([^\d,，;；]+)[,，;；]\s*(\d+)$)");
    static const auto explained = pattern(uR"(^([\H]{1,8})\s+(\S+)$)");

    const bool isChinese = hasHan(line);
    const auto separator = findSeparator(line);
    const bool isGap = separator.captured().trimmed().isEmpty() && separator.captured() != u"\t";
    const bool isSpacedList =
        isGap && (isChinese || line.split(marks).size() > 2) && !line.contains(u',');
    if (separator.hasMatch() && !isSpacedList
        && !(isGap && isSentence(line.left(separator.capturedStart()))))
        return {makeEntry(line.left(separator.capturedStart()), line.mid(separator.capturedEnd()))};
    if (const qsizetype at = partOfSpeech.match(line).capturedStart(); at > 0)
        return {makeEntry(line.left(at), line.mid(at))};
    for (const QRegularExpression &pair : {alphabets, number}) {
        if (const auto match = pair.match(line); match.hasMatch())
            return {makeEntry(match.captured(1), match.captured(2))};
    }
    if (const auto match = explained.match(line);
        match.hasMatch()
        && match.capturedLength(2) > std::max<qsizetype>(4, match.capturedLength(1))
        && !line.contains(u'、')) {
        return {makeEntry(match.captured(1), match.captured(2))};
    }
    if (isSentence(line))
        return {makeEntry(line)};
    return splitList(line, isChinese ? chineseMarks : marks);
}

/// A line that holds at most one pair of term and meaning.
Entries splitPair(QString line)
{
    if (const auto entry = splitAtPinyin(line))
        return {*entry};

    QString phonetics;
    if (const auto match = findPhonetics(line); match.hasMatch() && match.capturedStart() > 0) {
        const QString before = line.left(match.capturedStart());
        const QString after = line.mid(match.capturedEnd());
        if (!hasHan(before))
            return {makeEntry(before, after, match.captured(1))};
        if (startsInChinese(line)) {
            phonetics = match.captured(1);
            line = before + after;
        }
    }

    if (hasHan(line) && !startsInChinese(line)) {
        static const auto dash = pattern(uR"(\t|\s[-–—|]+\s)");
        const auto parted = dash.match(line);
        qsizetype chinese = startOfChinese(line);
        // The hyphen parts `cat-猫`, and belongs to the term in `inter- 中间`.
        if (chinese > 0 && line[chinese - 1] == u'-')
            --chinese;
        const qsizetype at =
            parted.hasMatch() ? std::min(parted.capturedStart(), chinese) : chinese;
        return {makeEntry(line.left(at), line.mid(at))};
    }
    static const auto termLast = pattern(
        uR"(^(.*[\H](?:(?-i:[A-Z]{1,3})(?=\s))?[)）】》”。？！?!….]*)((?:[\s,，:：=|–—-]+|(?=\S*(?-i:[a-z])))[^\W\d\H][^\H]*)$)");
    if (const auto match = termLast.match(line); match.hasMatch())
        return {makeEntry(match.captured(2), match.captured(1), phonetics)};
    Entries entries = splitOneScript(line.trimmed());
    if (!entries.isEmpty())
        entries.front().phonetics = phonetics;
    return entries;
}

/// Cuts `cat 猫 dog 狗`, `猫 cat 狗 dog` or `1. cat 2. dog` into its items.
QStringList itemsOf(const QString &line)
{
    static const auto nextNumber = pattern(uR"(\s(?=\d{1,3}[.、)）．](?!\d)\s*\w))");
    static const auto firstNumber = pattern(uR"(^\d{1,3}[.、)）．])");
    if (matches(firstNumber, line) && !findPhonetics(line).hasMatch()) {
        if (const QStringList items = line.split(nextNumber); items.size() > 1)
            return items;
    }
    if (!hasHan(line))
        return {line};
    // What is in brackets is skipped, as is `go 的过去式`.
    static const auto afterMeaning = wordPattern(
        uR"([(（][^)）]*[)）](*SKIP)(*FAIL)|(?<=[\H)）。？！])[\s,，;；、]+(?!\Y)(?=(?-i:[A-Za-z][a-z'’])[^\H(（]*+(?![的])[(（]?[\H]))");
    static const auto afterTerm = pattern(uR"((?<=[a-z.?!])[\s,，;；、]+(?=[\H]+[^\H]*[a-z]{2}))");
    static const auto afterPinyin = pattern(uR"((?<=[)）])[\s,，;；、]*(?=[\H]+[(（][^\H]))");
    if (!startsInChinese(line))
        return line.split(afterMeaning);
    if (splitAtPinyin(line))
        return line.split(afterPinyin);
    static const auto leadingPartOfSpeech = wordPattern(uR"(^\Y)");
    return matches(leadingPartOfSpeech, line) ? QStringList{line} : line.split(afterTerm);
}

} // namespace

Entries splitWordLine(const QString &line)
{
    Entries entries;
    for (const QString &item : itemsOf(line.trimmed()))
        entries += splitPair(withoutNumbering(item.trimmed()));
    entries.removeAll(Entry());
    return entries;
}

QString withoutNumbering(QString text)
{
    static const auto numbering = pattern(
        uR"(^(?:\d{1,5}\s?(?:[.．](?!\d)|[、)）])|[(（]\d{1,5}[)）]|[①-⑳•·●○■□▪◆★☆△]|[-*+–]\s|\*(?=\w))\s*)");
    return text.remove(numbering);
}

QString withoutMarkup(QString text)
{
    // Word's bullets and symbols come as private characters, which no other font has.
    text.removeIf([](QChar c) { return c.category() == QChar::Other_PrivateUse; });
    if (!hasAnyOf(text, u"<&[*`"))
        return text;
    static const auto lineBreak = pattern(uR"(</?(?:br|div|p|li|ul|ol|hr|tr|td)\b[^<>]*>)");
    static const auto tag = pattern(
        uR"(</?(?:a|b|i|u|s|em|strong|span|font|img|sub|sup|small|big|ruby|code)(?:\s[^<>]*)?/?>|\[sound:[^\]]*\])");
    static const auto emphasis = pattern(uR"((\*\*|`)([^*`]+)\1)");
    static const auto entity = pattern(uR"(&(?:[a-z]{2,8}|#\d{2,6}|#x[\da-f]{2,5});)");
    text.replace(lineBreak, u" "_s).remove(tag).replace(emphasis, uR"(\2)"_s);
    if (matches(entity, text))
        text = QTextDocumentFragment::fromHtml(text.replace(u'<', u"&lt;"_s)).toPlainText();
    return text.trimmed();
}

QString barePhonetics(const QString &text)
{
    static const auto enclosed = pattern(uR"(^(?:英\s*)?(?|[\[［]([^\]］]*)[\]］]|/([^/]*)/))");
    const auto match = enclosed.match(text);
    return (match.hasMatch() ? match.captured(1) : text).simplified();
}

bool isPhonetics(const QString &text)
{
    static const auto enclosed = pattern(uR"(^(?:英\s*)?[\[［/].*[\]］/]$)");
    return matches(enclosed, text) || (hasPhoneticSymbol(text) && !hasHan(text));
}

bool isPinyin(const QString &text)
{
    return hasAnyOf(text, u"āǎēěīǐōǒūǔǖǘǚǜ") && !hasHan(text);
}

bool isPartOfSpeech(const QString &text)
{
    static const auto form = wordPattern(
        uR"(^(?:(?:\Y[\s/&,]*)+|n|v|adj|adv|noun|verb|adjective|adverb|(?:名|动|形容|副|代|介|连|数)词)$)");
    return matches(form, text);
}

bool isUnitName(const QString &text)
{
    static const auto form = pattern(
        uR"(^(?:(?:starter )?(?:unit|lesson|module|chapter|week|part|list|recycle)\s*(?:\d+|(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\b)|(?-i:(?:[MUL]\d{1,2})+)$|第\s*[\d一二三四五六七八九十]+\s*(?:单元|课|周|章|组|模块)|(?:单元|识字|课文|语文园地)\s*[\d一二三四五六七八九十]+(?![\H])))");
    return matches(form, text);
}

} // namespace ws::lists
