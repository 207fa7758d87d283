#include "core/lists/words/columns.h"

#include "core/lists/tables/patterns.h"
#include "core/lists/words/header_row.h"
#include "core/lists/words/headings.h"
#include "core/lists/words/pinyin.h"
#include "core/lists/words/word_line.h"

#include <QSet>

#include <algorithm>
#include <functional>

namespace ws::lists {

namespace {

enum class Content { Nothing, Numbers, Grammar, Phonetics, Pinyin, Units, Chinese, Letters };

struct ColumnSurvey
{
    Content content = Content::Nothing;
    double length = 0; ///< The mean.
    bool repeats = false;
    bool holdsItems = false; ///< Each cell is a whole entry: `3. cat`, `cat 猫`.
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
    const auto isItem = [](const QString &cell) {
        static const auto pair = pattern(
            uR"(^\d+[.、]\s*\p{L}|^(?!\Y)\p{Latin}{2}[^\H(（]*\s(?!的)[\H]|^[\H]+\s+\p{Latin}{2}[^\H]*$)");
        return matches(pair, cell);
    };
    survey.holdsItems = share(isItem) > 0.7;
    survey.repeats = QSet(cells.begin(), cells.end()).size() * 3 <= cells.size();

    const auto isSpelledInPinyin = [](const QString &cell) { return !syllablesIn(cell).isEmpty(); };
    // Danish has æ too, so that counts only after another column.
    const auto mayBePhonetics = [&](const QString &cell) {
        return isPhonetics(cell) || (column > 0 && cell.contains(u'æ'));
    };
    if (share([](const QString &cell) { return hasLetter(withoutPages(cell)); }) < 0.2)
        survey.content = Content::Numbers;
    else if (share(isPartOfSpeech) > 0.7)
        survey.content = Content::Grammar;
    else if (share(isUnitName) > 0.7)
        survey.content = Content::Units;
    else if (share(isPinyin) > 0.3 || share(isSpelledInPinyin) > 0.7)
        survey.content = Content::Pinyin;
    else if (share(mayBePhonetics) > 0.5)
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
        // Latvian has macrons too.
        const bool hasPinyin =
            !holding(Content::Pinyin).isEmpty() && !holding(Content::Chinese).isEmpty();
        give(Role::Phonetics, holding(hasPinyin ? Content::Pinyin : Content::Phonetics));
        if (!hasPinyin)
            text += holding(Content::Pinyin);
        std::ranges::sort(text);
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

    /// Parts of speech are left out with good reason.
    bool isHarmless(qsizetype column) const
    {
        return m_surveys[column].content == Content::Grammar;
    }

    bool areShortChinese(const QList<qsizetype> &columns) const
    {
        return std::ranges::all_of(columns, [&](qsizetype i) {
            return i >= 0 && m_surveys[i].content == Content::Chinese && m_surveys[i].length < 4.5;
        });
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
        const bool areItems = text.size() >= 2 && std::ranges::all_of(text, [&](qsizetype i) {
                                  return m_surveys[i].holdsItems
                                         && m_surveys[i].content == m_surveys[text[0]].content;
                              });
        const bool allWords =
            areItems
            || (text.size() >= (m_isOneRow ? 2 : 3) && (alike(1) || areShortChinese(text)));
        const bool allPairs = text.size() >= 4 && text.size() % 2 == 0 && alike(2)
                              && m_surveys[text[0]].content != m_surveys[text[1]].content;
        if (!allWords && !allPairs)
            return false;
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
    const QList<Row> body = table.rows.mid(columns.headerRow + 1);
    QList<Row> sample = body.mid(0, 300);
    const auto isInColumns = [](const Row &row) {
        return row.filledCount() > 1 && !isTotal(row.text) && !isRowOfUnits(row.cells)
               && syllablesIn(row.text).isEmpty();
    };
    if (std::ranges::any_of(sample, isInColumns))
        sample.removeIf(std::not_fn(isInColumns));

    const QStringList header = table.rows.value(columns.headerRow).cells;
    Roles roles = rolesFromHeader(header);
    // A heading that is merged across the rest of the row stands over all its cells.
    const bool termsRunOn = roles.indexOf(Role::Term) == header.size() - 1 && !header.isEmpty()
                            && roles.contains(Role::Unit) && !roles.contains(Role::Meaning);
    for (const Row &row : body)
        roles.resize(std::max(roles.size(), row.cells.size()),
                     termsRunOn ? Role::Term : Role::Unused);
    // A header that names both is believed in what it leaves out, too.
    const bool isComplete =
        roles.contains(Role::Term) && (roles.contains(Role::Meaning) || rolesNamed(header) > 1);
    QList<bool> isOpen;
    for (qsizetype i = 0; i < roles.size(); ++i)
        isOpen.append(!isLabel(header.value(i))
                      && (!isComplete || (!roles.contains(Role::Meaning) && i < header.size())));

    RoleGuesser guesser(sample, roles, isOpen);
    columns.roles = guesser.guess();
    if (header.isEmpty() && !columns.roles.isEmpty() && !columns.roles.contains(Role::Term))
        columns.roles[sample.front().cells.size() - 1] = Role::Term;
    for (qsizetype i = 0; i < roles.size(); ++i) {
        const bool isExplained = !header.value(i).isEmpty() && !isTermLabel(header[i]);
        if (columns.roles[i] == Role::Unused && !isExplained && !guesser.isHarmless(i))
            columns.doubtful.append(i);
    }
    columns.isMeaningInDoubt = header.isEmpty()
                               && guesser.areShortChinese({columns.roles.indexOf(Role::Term),
                                                           columns.roles.indexOf(Role::Meaning)});
    return columns;
}

} // namespace ws::lists
