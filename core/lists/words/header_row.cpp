#include "core/lists/words/header_row.h"

#include "core/base/literals.h"
#include "core/lists/tables/patterns.h"

#include <QHash>

#include <algorithm>

namespace ws::lists {

namespace {

struct Label
{
    Role role = Role::Unused;
    int rank = 0;            ///< Of two labels for one role, the lower rank wins.
    bool isLanguage = false; ///< It names a language, which may be on either side.
};

std::optional<Label> labelOf(const QString &cell)
{
    static const QHash<QString, Label> labels = [] {
        QHash<QString, Label> all;
        const auto add = [&](Role role, QStringView names, bool isLanguage = false) {
            for (const QStringView name : names.tokenize(u' '))
                all.insert(name.toString(), {role, static_cast<int>(all.size()), isLanguage});
        };
        add(Role::Term,
            u"单词 單詞 單字 英文单词 英语单词 word words englishword term terms 词语 詞語 成语 "
            u"生词 "
            u"词汇 字词 生字 汉字 词条 词组 短语 词 句子 会写 会认 会写的字 会认的字 vocabulary "
            u"vocab headword phrase phrases sentence sentences spelling spellings front");
        add(Role::Term,
            u"英文 英语 英語 english en eng 西班牙语 法语 德语 俄语 日语 韩语 spanish french "
            u"german "
            u"italian portuguese russian japanese korean arabic latin español français deutsch es "
            u"fr "
            u"de ru ja ko",
            true);
        add(Role::Meaning,
            u"释义 釋義 中文释义 汉语释义 意思 中文意思 汉语意思 词义 含义 中文含义 解释 中文解释 "
            u"翻译 "
            u"中文翻译 译文 汉译 meaning meanings chinesemeaning translation definition "
            u"definitions clue hint back 组词");
        add(Role::Meaning, u"中文 汉语 漢語 chinese zh cn", true);
        add(Role::Phonetics,
            u"音标 音標 英音 英式音标 美音 美式音标 拼音 注音 读音 发音 phonetics phonetic ipa "
            u"pronunciation pinyin");
        add(Role::Unit, u"单元 單元 所属单元 unit 课 课文 课次 课题 lesson 模块 module 主题 topic "
                        u"chapter week");
        add(Role::Unused, u"序号 编号 词性 年级 类别 例句 备注 注 页码 部首 结构 笔画 音序 图片 "
                          u"picture image no # id "
                          u"number index pos partofspeech grade "
                          u"example note notes page tags");
        return all;
    }();
    static const auto noise = pattern(uR"([(（][^)）]*[)）]|[\s_.*:：])");
    static const auto bilingual = pattern(uR"(^(?|([\H]+)/?([a-z]+)|([a-z]+)/?([\H]+))$)");
    static const auto stress = pattern(u"^(?:重点|核心|常用|必背|四会|三会|key|new)");
    if (cell.size() > 30)
        return {};
    const QString name = cell.toLower().remove(noise).remove(stress);
    if (const auto both = bilingual.match(name);
        both.hasMatch() && labels.contains(both.captured(2)))
        return labelOf(both.captured(1));
    const auto found = labels.constFind(name);
    return found == labels.cend() ? std::nullopt : std::optional(*found);
}

bool mixesScripts(const Row &row)
{
    return hasHan(row.text) && std::ranges::any_of(row.cells, [](const QString &cell) {
               return hasLetter(cell) && !hasHan(cell);
           });
}

/// `Spanish, English`.
bool namesLanguages(const Row &row)
{
    const auto languages = std::ranges::count_if(
        row.cells, [](const QString &cell) { return labelOf(cell).value_or(Label()).isLanguage; });
    return languages == 2 && !mixesScripts(row) && std::ranges::all_of(row.cells, [](auto &cell) {
               return cell.isEmpty() || isLabel(cell);
           });
}

bool isHeaderAt(const QList<Row> &rows, qsizetype index, qsizetype entriesAbove)
{
    const Row &row = rows[index];
    if (row.isHeader || (entriesAbove == 0 && namesLanguages(row)))
        return true;
    const qsizetype filled = row.filledCount();
    const qsizetype named = filled > 1 ? rolesNamed(row.cells) : 0;
    if (named == 0)
        return false;
    // Below other pairs, `front, back` and `number, 汉语` are pairs too.
    const auto isOfWords = [](const QString &cell) {
        const Role role = labelOf(cell).value_or(Label()).role;
        return (role == Role::Term || role == Role::Meaning) && cell != u"back";
    };
    const bool couldBeEntry =
        entriesAbove > 0
        && ((filled == 2 && (mixesScripts(row) || row.cells.contains(u"back"_s))
             && std::ranges::count_if(row.cells, isOfWords) < 2)
            || std::ranges::count_if(row.cells, isLabel) * 3 < filled * 2);
    const bool standsOut = entriesAbove < 5 && !mixesScripts(row) && index + 1 < rows.size()
                           && mixesScripts(rows[index + 1]);
    return (named >= 2 && !couldBeEntry) || standsOut;
}

/// Of several labels for one role the best wins, unless each heads words of its own.
Roles bestRoles(const QList<Label> &labels)
{
    QHash<Role, int> bestRank;
    for (const Label &label : labels)
        bestRank.insert(label.role, std::min(label.rank, bestRank.value(label.role, label.rank)));
    const auto count = [&](Role role) { return std::ranges::count(labels, role, &Label::role); };
    const bool areSets = count(Role::Meaning) == count(Role::Term)
                         || count(Role::Meaning) + count(Role::Phonetics) == 0;
    Roles roles;
    for (const Label &label : labels) {
        const bool isInSet = areSets && (label.role == Role::Term || label.role == Role::Meaning);
        roles.append(isInSet || label.rank == bestRank[label.role] ? label.role : Role::Unused);
    }
    return roles;
}

} // namespace

bool isLabel(const QString &cell)
{
    return labelOf(cell).has_value();
}

qsizetype rolesNamed(const QStringList &cells)
{
    Roles roles;
    for (const QString &cell : cells) {
        if (const auto label = labelOf(cell); label && !roles.contains(label->role))
            roles.append(label->role);
    }
    return roles.contains(Role::Term) || roles.contains(Role::Meaning) ? roles.size() : 0;
}

QList<qsizetype> findHeaders(const QList<Row> &rows)
{
    QList<qsizetype> headers;
    for (qsizetype i = 0, entriesAbove = 0; i < rows.size(); ++i) {
        if (isHeaderAt(rows, i, entriesAbove))
            headers.append(i);
        else
            entriesAbove += rows[i].filledCount() > 1 ? 1 : 0;
    }
    return headers;
}

qsizetype findHeader(const QList<Row> &rows)
{
    return findHeaders(rows.mid(0, 12)).value(0, -1);
}

Roles rolesFromHeader(const QStringList &cells)
{
    QList<Label> labels;
    for (const QString &cell : cells)
        labels.append(labelOf(cell).value_or(Label()));
    const auto has = [&](Role role, bool isLanguage) {
        return std::ranges::any_of(labels, [&](const Label &label) {
            return label.role == role && label.isLanguage == isLanguage;
        });
    };
    // Beside 词语, 英文 heads the meanings; with no column of terms, 中文 heads the terms.
    const bool englishIsMeaning =
        has(Role::Term, false) && !has(Role::Meaning, false) && !has(Role::Meaning, true);
    const bool chineseIsTerm = !has(Role::Term, false) && !has(Role::Term, true)
                               && (has(Role::Meaning, false) || cells.contains(u"拼音"_s));
    for (Label &label : labels) {
        if (label.isLanguage && label.role == Role::Term && englishIsMeaning)
            label.role = Role::Meaning;
        else if (label.isLanguage && label.role == Role::Meaning && chineseIsTerm)
            label.role = Role::Term;
    }
    // Of two foreign languages, the second explains the first.
    const auto isForeign = [](const Label &label) {
        return label.isLanguage && label.role == Role::Term;
    };
    const auto first = std::ranges::find_if(labels, isForeign);
    if (first != labels.end() && !has(Role::Meaning, false) && !has(Role::Meaning, true)) {
        for (auto other = first + 1; other != labels.end(); ++other)
            other->role =
                isForeign(*other) && other->rank != first->rank ? Role::Meaning : other->role;
    }
    return bestRoles(labels);
}

std::optional<Role> roleOfLabel(const QString &text)
{
    const auto label = labelOf(text);
    return label && !label->isLanguage ? std::optional(label->role) : std::nullopt;
}

bool isTermLabel(const QString &text)
{
    const auto label = labelOf(text);
    const bool isOneWord =
        !hasHan(text) || std::ranges::none_of(text, [](QChar c) { return c.isLower(); });
    // In a list of school subjects or opposites, these are words.
    const bool isAlsoWord =
        label && !hasHan(text)
        && (label->isLanguage || text.compare(u"front", Qt::CaseInsensitive) == 0);
    return label && label->role == Role::Term && isOneWord && !isAlsoWord;
}

bool isHeaderLine(const QString &line)
{
    static const auto gaps = pattern(uR"([\s,，;；|:：=–—-]+)");
    if (line.size() > 80)
        return false;
    const QStringList parts = line.split(gaps, Qt::SkipEmptyParts);
    return rolesNamed(parts) >= 2 && std::ranges::all_of(parts, isLabel);
}

} // namespace ws::lists
