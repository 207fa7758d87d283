#include "core/lists/words/headings.h"

#include "core/base/literals.h"
#include "core/lists/tables/layout.h"
#include "core/lists/tables/patterns.h"
#include "core/lists/words/header_row.h"
#include "core/lists/words/word_line.h"

#include <algorithm>

namespace ws::lists {

namespace {

/// After a label, a stop ends a list and not a sentence.
Entries listAfterLabel(const QString &rest)
{
    static const auto stopped = pattern(uR"(^(?:[^,，、]{1,24}[,，、]){2,}[^,，、]{1,24}[.。]$)");
    return splitWordLine(matches(stopped, rest) ? rest.chopped(1) : rest);
}

bool isBareWord(const Entry &entry)
{
    static const auto phrase = pattern(uR"(^(?:an?|the|to)\s|(?:\s\S+){3})");
    return hasHan(entry.term) ? entry.term.size() <= 4 : !matches(phrase, entry.term);
}

bool allHaveMeanings(const Entries &entries)
{
    return std::ranges::none_of(entries, [](const Entry &entry) {
        return entry.meaning.isEmpty() && entry.phonetics.isEmpty();
    });
}

/// After a unit's name comes its title, its words, or both.
HeadedLine readUnitLine(const QString &text, int line, Forks &forks)
{
    static const auto title = pattern(uR"(^\s*(?:《[^》]*》[:：]?|[^:：,，、]{0,30}[:：])?)");
    const qsizetype length = unitNameLength(text);
    const qsizetype start = length + title.match(text.sliced(length)).capturedLength();
    const QString rest = text.sliced(start).trimmed();
    const Entries words = listAfterLabel(rest);
    const bool hasColon = text.left(start).endsWith(u':') || text.left(start).endsWith(u'：');
    bool isTitle = words.isEmpty() || rest.front().isUpper() || isSentence(words.back().term);
    if (words.size() > 2 || (!isTitle && allHaveMeanings(words)))
        isTitle = false;
    else if (!isTitle && words.size() == 2)
        isTitle = !hasColon && forks.choose(Fork::Title, true, line, text);
    else
        isTitle = true;
    if (isTitle)
        return {rest.isEmpty() && hasColon ? text.left(start - 1).simplified() : text.simplified()};
    return {text.left(hasColon ? start - 1 : start).simplified(), 0, words};
}

/// Tells `玩具：kite, ball, doll` from `cat: a small, soft pet`.
std::optional<HeadedLine> readLabelledLine(const QString &text, int line, Forks &forks)
{
    const auto labelled = splitLabel(text);
    if (!labelled || labelled->rest.isEmpty() || splitLabel(labelled->rest))
        return {};
    const auto &[label, rest] = *labelled;
    const Entries words = listAfterLabel(rest);
    if (words.isEmpty())
        return {};
    const bool isChinese = hasHan(label);
    if (isTermLabel(label) && (isChinese ? hasHan(rest) || words.size() > 1 : words.size() > 2))
        return HeadedLine{{}, 0, words};
    const bool isMeaning = !isChinese && !label.front().isUpper();
    if (words.size() < 2 || isMeaning || (isChinese && label.size() == 1))
        return {};
    if (allHaveMeanings(words))
        return HeadedLine{label, 0, words};
    const bool mayBeList = std::ranges::all_of(words, isBareWord) && (isChinese || !hasHan(rest))
                           && (words.size() > 2 || (isChinese && !rest.contains(u'，')));
    if (mayBeList && forks.choose(Fork::Label, true, line, text))
        return HeadedLine{label, 0, words};
    return {};
}

} // namespace

std::optional<HeadedLine> readHeadedLine(const QString &text, int line, Forks &forks)
{
    static const auto marked = pattern(
        uR"(^(?|(#+)\s*(.+)|()//\s*(.+)|()【([^【】]+)】|()(?:\d+[.、．*]\s*)?(《[^《》]+》)|()([近反]义词|多音字|形近字|[一二三四五六]年级[上下]册)|()\[([^\[\]]+)\]|()[=—*-]{2,}\s*(.+?)\s*[=—*-]{2,}|()([^:：]{1,40})[:：]|()[一二三四五六七八九十]+、([^、\s]{2,20}))$)");
    static const auto leadingLabel =
        pattern(uR"(^(?|【([^【】]+)】|(《[^《》]+》))[:：]?\s*(\S.*)$)");
    if (const auto match = marked.match(text); match.hasMatch()) {
        const QString name = match.captured(2).simplified();
        // `# Source: ...` is a comment.
        const bool isComment =
            splitLabel(name) || (isTermLabel(name) && match.capturedLength(1) < 2);
        const bool isUnit = isUnitName(name) || !isComment;
        return HeadedLine{isUnit ? name : QString(), static_cast<int>(match.capturedLength(1))};
    }
    const QString plain = withoutNumbering(text);
    if (isUnitName(plain))
        return readUnitLine(plain, line, forks);
    if (const auto match = leadingLabel.match(plain); match.hasMatch()) {
        if (const Entries words = listAfterLabel(match.captured(2)); words.size() > 1)
            return HeadedLine{isLabel(match.captured(1)) ? QString() : match.captured(1), 0, words};
    }
    return readLabelledLine(plain, line, forks);
}

bool isRowOfUnits(const QStringList &cells)
{
    const auto units = std::ranges::count_if(cells, isUnitName);
    return units > 1 && units == cells.size() - cells.count(QString());
}

bool isFormLine(const QString &text)
{
    static const auto blank = pattern(
        uR"(^\W*(?:姓\s*名|班\s*级|学号|日期|得分|name|class|date|score)\s*(?:[:：]\s*)?(?:__|＿)|^(?:姓名|班级)[:：].*(?:姓名|班级|日期|学号|得分)[:：])");
    return text.size() < 200 && matches(blank, text);
}

bool isTotal(const QString &text)
{
    static const auto total = pattern(
        uR"(^\W*(?:合计|总计|共计|小计|共|total)\W*\d+\s*(?:个?(?:单词|词语|生字|词|字)?|words)\W*$|^\W*第 ?\d+ ?页\W*共 ?\d+ ?页\W*$)");
    return text.size() < 60 && matches(total, text);
}

void Outline::enter(const QString &heading, int depth)
{
    static const auto numbers = pattern(uR"([\d\s一二三四五六七八九十]|(?<=[a-z]) .*)");
    const qsizetype length = unitNameLength(heading);
    const Level level{
        heading, depth > 0 ? QString(depth, u'#') : heading.left(length).toLower().remove(numbers),
        length > 0};
    m_levels.erase(std::ranges::find(m_levels, level.kind, &Level::kind), m_levels.end());
    const auto holds = [&](const Level &outer) {
        if (depth > 0 && outer.kind.startsWith(u'#'))
            return outer.kind.size() < depth && (outer.isUnitName || !level.isUnitName);
        return outer.isUnitName && (!level.isUnitName || !outer.hasEntries);
    };
    while (!m_levels.isEmpty() && !holds(m_levels.back()))
        m_levels.removeLast();
    m_levels.append(level);
}

QString Outline::takeUnit()
{
    QStringList headings;
    for (const Level &level : std::as_const(m_levels))
        headings.append(level.heading);
    if (!m_levels.isEmpty())
        m_levels.back().hasEntries = true;
    return headings.join(u' ').left(maxTermLength);
}

} // namespace ws::lists
