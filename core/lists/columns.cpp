#include "core/lists/columns.h"

#include "core/base/literals.h"
#include "core/lists/patterns.h"
#include "core/lists/word_line.h"

#include <QHash>
#include <QSet>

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

/// How many roles the cells name, if one is of terms or meanings. `word, 单词` is an entry, and
/// counts one.
qsizetype rolesNamed(const QStringList &cells)
{
    Roles roles;
    for (const QString &cell : cells) {
        if (const auto label = labelOf(cell); label && !roles.contains(label->role))
            roles.append(label->role);
    }
    return roles.contains(Role::Term) || roles.contains(Role::Meaning) ? roles.size() : 0;
}

bool mixesScripts(const Row &row)
{
    return hasHan(row.text) && std::ranges::any_of(row.cells, [](const QString &cell) {
               return hasLetter(cell) && !hasHan(cell);
           });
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

enum class Content { Nothing, Numbers, Grammar, Phonetics, Pinyin, Units, Chinese, Letters };

struct ColumnSurvey
{
    Content content = Content::Nothing;
    double length = 0; ///< The mean.
    bool repeats = false;
    bool isSparse = false;
};

ColumnSurvey surveyColumn(const QList<Row> &rows, qsizetype column)
{
    QStringList cells;
    ColumnSurvey survey;
    for (const Row &row : rows) {
        if (const QString cell = withoutMarkup(row.cell(column).left(300)); !cell.isEmpty()) {
            cells.append(cell);
            survey.length += static_cast<double>(cell.size());
        }
    }
    if (cells.isEmpty())
        return survey;
    const auto count = static_cast<double>(cells.size());
    const auto share = [&](auto test) { return std::ranges::count_if(cells, test) / count; };
    survey.length /= count;
    survey.isSparse = cells.size() * 2 < rows.size();
    survey.repeats = QSet(cells.begin(), cells.end()).size() * 3 <= cells.size();

    if (share(hasLetter) < 0.2)
        survey.content = Content::Numbers;
    else if (share(isPartOfSpeech) > 0.7)
        survey.content = Content::Grammar;
    else if (share(isUnitName) > 0.7)
        survey.content = Content::Units;
    else if (share(isPinyin) > 0.3)
        survey.content = Content::Pinyin;
    else if (share(isPhonetics) > 0.5)
        survey.content = Content::Phonetics;
    else
        survey.content = share(hasHan) >= 0.4 ? Content::Chinese : Content::Letters;
    return survey;
}

/// Gives roles to the columns that a header, if there is one, left open.
class RoleGuesser
{
public:
    RoleGuesser(const QList<Row> &sample, Roles known, const QList<bool> &isOpen)
        : m_roles(std::move(known)), m_isOneRow(sample.size() == 1)
    {
        for (qsizetype i = 0; i < m_roles.size(); ++i)
            m_surveys.append(isOpen[i] ? surveyColumn(sample, i) : ColumnSurvey());
    }

    Roles guess()
    {
        QList<qsizetype> text = holding(Content::Letters) + holding(Content::Chinese);
        std::ranges::sort(text);
        // Latvian has macrons too.
        const bool hasPinyin =
            !holding(Content::Pinyin).isEmpty() && !holding(Content::Chinese).isEmpty();
        give(Role::Phonetics, holding(hasPinyin ? Content::Pinyin : Content::Phonetics));
        if (!hasPinyin)
            text = holding(Content::Pinyin) + text;
        give(Role::Unit, holding(Content::Units));

        QList<qsizetype> varied = text;
        varied.removeIf([&](qsizetype i) { return m_surveys[i].repeats; });
        if (!m_roles.contains(Role::Term) && !m_roles.contains(Role::Meaning)
            && giveSideBySide(varied))
            return m_roles;
        const QList<qsizetype> candidates = varied.size() >= 2 ? varied : text;
        giveTerm(candidates, hasPinyin);
        giveMeaning(candidates);
        text.removeIf([&](qsizetype i) { return !m_surveys[i].repeats; });
        give(Role::Unit, text);
        return m_roles;
    }

    QList<qsizetype> unusedText() const
    {
        QList<qsizetype> columns = holding(Content::Letters) + holding(Content::Chinese);
        columns.removeIf([&](qsizetype i) {
            return m_roles[i] != Role::Unused || m_surveys[i].repeats || m_surveys[i].isSparse;
        });
        return columns;
    }

private:
    QList<qsizetype> holding(Content content) const
    {
        QList<qsizetype> columns;
        for (qsizetype i = 0; i < m_surveys.size(); ++i) {
            if (m_surveys[i].content == content)
                columns.append(i);
        }
        return columns;
    }

    /// To the first of the candidates that is free, unless the role is taken.
    void give(Role role, const QList<qsizetype> &candidates)
    {
        const auto isFree = [&](qsizetype i) { return m_roles[i] == Role::Unused; };
        const auto free = std::ranges::find_if(candidates, isFree);
        if (free != candidates.end() && !m_roles.contains(role))
            m_roles[*free] = role;
    }

    /// Tables made to save paper: several pairs to a row, or words alone in every cell.
    bool giveSideBySide(const QList<qsizetype> &text)
    {
        const auto alike = [&](qsizetype step) {
            for (qsizetype i = step; i < text.size(); ++i) {
                const ColumnSurvey &first = m_surveys[text[i % step]];
                const ColumnSurvey &other = m_surveys[text[i]];
                const bool isAsLong = std::abs(other.length - first.length)
                                      <= std::min(other.length, first.length) + 2;
                if (other.content != first.content || !(isAsLong || m_isOneRow))
                    return false;
            }
            return true;
        };
        const bool allWords = text.size() >= (m_isOneRow ? 2 : 3) && alike(1);
        if (!allWords
            && !(text.size() >= 4 && text.size() % 2 == 0 && alike(2)
                 && m_surveys[text[0]].content != m_surveys[text[1]].content)) {
            return false;
        }
        for (const qsizetype i : text)
            m_roles[i] =
                allWords || m_surveys[i].content != Content::Chinese ? Role::Term : Role::Meaning;
        for (const qsizetype i : holding(Content::Phonetics))
            m_roles[i] = Role::Phonetics;
        return true;
    }

    void giveTerm(QList<qsizetype> text, bool isChinese)
    {
        std::ranges::stable_partition(text, [&](qsizetype i) {
            return (m_surveys[i].content == Content::Chinese) == isChinese;
        });
        // Definitions or example sentences may come before the words.
        if (text.size() >= 2 && m_surveys[text[0]].content == m_surveys[text[1]].content
            && m_surveys[text[0]].length > 2 * m_surveys[text[1]].length + 2) {
            text.swapItemsAt(0, 1);
        }
        give(Role::Term, text);
    }

    void giveMeaning(QList<qsizetype> text)
    {
        const qsizetype term = m_roles.indexOf(Role::Term);
        const Content termContent = m_surveys.value(term).content;
        std::ranges::stable_partition(text, [&](qsizetype i) {
            return (m_surveys[i].content == Content::Chinese) != (termContent == Content::Chinese);
        });
        // Numbers before the terms count them; after them, they are meanings: `eleven, 11`.
        for (const qsizetype i : holding(Content::Numbers)) {
            if (i > term && !m_surveys[i].repeats)
                text.append(i);
        }
        give(Role::Meaning, text);
    }

    Roles m_roles;
    QList<ColumnSurvey> m_surveys;
    bool m_isOneRow;
};

} // namespace

Columns guessColumns(const Table &table)
{
    Columns columns{{}, findHeader(table.rows)};
    QList<Row> sample = table.rows.mid(columns.headerRow + 1, 300);
    if (std::ranges::any_of(sample, [](const Row &row) { return row.filledCount() > 1; }))
        sample.removeIf([](const Row &row) { return row.filledCount() < 2; });

    const QStringList header = table.rows.value(columns.headerRow).cells;
    Roles roles = rolesFromHeader(header);
    for (const Row &row : sample)
        roles.resize(std::max(roles.size(), row.cells.size()));
    // A header that names both is believed in what it leaves out, too.
    const bool isComplete =
        roles.contains(Role::Term) && (roles.contains(Role::Meaning) || rolesNamed(header) > 1);
    QList<bool> isOpen;
    for (qsizetype i = 0; i < roles.size(); ++i)
        isOpen.append(!labelOf(header.value(i))
                      && (!isComplete || (!roles.contains(Role::Meaning) && i < header.size())));

    RoleGuesser guesser(sample, roles, isOpen);
    columns.roles = guesser.guess();
    if (header.isEmpty())
        columns.doubtful = guesser.unusedText();
    if (header.isEmpty() && !columns.roles.isEmpty() && !columns.roles.contains(Role::Term))
        columns.roles[sample.front().cells.size() - 1] = Role::Term;
    return columns;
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
    return rolesNamed(parts) >= 2 && std::ranges::all_of(parts, [](const QString &part) {
               return labelOf(part).has_value();
           });
}

} // namespace ws::lists
