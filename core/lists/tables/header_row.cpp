#include "core/lists/tables/header_row.h"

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
            u"词汇 字词 生字 汉字 词条 词组 短语 词 句子 vocabulary vocab headword phrase front");
        add(Role::Term, u"英文 英语 英語 english en eng", true);
        add(Role::Meaning,
            u"释义 釋義 中文释义 汉语释义 意思 中文意思 汉语意思 词义 含义 中文含义 解释 中文解释 "
            u"翻译 "
            u"中文翻译 译文 汉译 meaning meanings chinesemeaning translation definition "
            u"definitions clue hint back");
        add(Role::Meaning, u"中文 汉语 漢語 chinese zh cn", true);
        add(Role::Phonetics,
            u"音标 音標 英音 英式音标 美音 美式音标 拼音 注音 读音 发音 phonetics phonetic ipa "
            u"pronunciation pinyin");
        add(Role::Unit, u"单元 單元 所属单元 unit 课 课文 课次 课题 lesson 模块 module 主题 topic "
                        u"chapter week");
        add(Role::Unused,
            u"序号 编号 词性 年级 类别 例句 备注 页码 no # id number index pos partofspeech grade "
            u"example note notes page tags");
        return all;
    }();
    static const auto noise = pattern(uR"([(（][^)）]*[)）]|[\s_.*:：])");
    static const auto bilingual = pattern(uR"(^(?|([\H]+)/?([a-z]+)|([a-z]+)/?([\H]+))$)");
    if (cell.size() > 30)
        return {};
    const QString name = cell.toLower().remove(noise);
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

qsizetype findHeader(const QList<Row> &rows)
{
    const qsizetype top = std::min<qsizetype>(rows.size(), 12);
    for (qsizetype i = 0, entriesAbove = 0; i < top && entriesAbove < 5; ++i) {
        const Row &row = rows[i];
        const qsizetype named = rolesNamed(row.cells);
        // Below other pairs, `front, back` and `number, 汉语` are pairs too.
        const bool couldBeEntry = row.filledCount() == 2 && entriesAbove > 0
                                  && (mixesScripts(row) || row.cells.contains(u"back"_s));
        if (named >= 2 && !couldBeEntry)
            return i;
        const bool standsOut =
            !mixesScripts(row) && i + 1 < rows.size() && mixesScripts(rows[i + 1]);
        if (named == 1 && row.filledCount() > 1 && standsOut)
            return i;
        entriesAbove += row.filledCount() > 1 ? 1 : 0;
    }
    return -1;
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
    QHash<Role, int> bestRank;
    for (const Label &label : labels)
        bestRank.insert(label.role, std::min(label.rank, bestRank.value(label.role, label.rank)));
    Roles roles;
    for (const Label &label : labels)
        roles.append(label.rank == bestRank[label.role] ? label.role : Role::Unused);
    return roles;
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
