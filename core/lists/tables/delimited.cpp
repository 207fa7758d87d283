#include "core/lists/tables/delimited.h"

#include "core/base/literals.h"
#include "core/lists/tables/patterns.h"

#include <algorithm>
#include <array>

namespace ws::lists {

namespace {

struct SeparatorName
{
    Separator separator;
    char16_t mark;
    QStringView ankiName;
};

/// In order of preference, where two split a text equally well.
constexpr std::array separatorNames{
    SeparatorName{Separator::Tab, u'\t', u"tab"},
    SeparatorName{Separator::Bar, u'|', u"pipe"},
    SeparatorName{Separator::Comma, u',', u"comma"},
    SeparatorName{Separator::Semicolon, u';', u"semicolon"},
    SeparatorName{Separator::Space, u' ', u"space"},
};

/// Reads one row at a time. Quotes work as in CSV where they are well formed, and are otherwise
/// ordinary characters, so that a stray one cannot swallow the lines after it.
class RowScanner
{
public:
    RowScanner(QStringView text, Separator separator) : m_text(text)
    {
        const auto found = std::ranges::find(separatorNames, separator, &SeparatorName::separator);
        m_mark = found == separatorNames.end() ? u'\n' : found->mark;
    }

    bool atEnd() const { return m_at >= m_text.size(); }

    /// Passes over empty lines.
    Row next()
    {
        for (; !atEnd() && at(m_at) == u'\n'; ++m_at)
            ++m_line;
        Row row{m_line};
        const qsizetype start = m_at;
        do {
            const auto quoted = quotedCell();
            row.cells.append(quoted ? *quoted : plainCell());
        } while (at(m_at++) != u'\n' && row.cells.size() <= maxCells);
        row.text = m_text.sliced(start, m_at - 1 - start).toString();
        m_line += static_cast<int>(row.text.count(u'\n')) + 1;
        if (m_mark == u' ')
            row.cells.removeAll(QString());
        return row;
    }

private:
    QChar at(qsizetype index) const { return index < m_text.size() ? m_text[index] : u'\n'; }
    bool endsCell(qsizetype index) const { return at(index) == m_mark || at(index) == u'\n'; }

    qsizetype afterSpaces(qsizetype index) const
    {
        while (at(index) == u' ' && m_mark != u' ')
            ++index;
        return index;
    }

    QString plainCell()
    {
        const qsizetype start = m_at;
        while (!endsCell(m_at))
            ++m_at;
        return m_text.sliced(start, m_at - start).toString();
    }

    std::optional<QString> quotedCell()
    {
        const qsizetype open = afterSpaces(m_at);
        if (at(open) != u'"')
            return {};
        qsizetype close = m_text.indexOf(u'"', open + 1);
        while (close >= 0 && at(close + 1) == u'"')
            close = m_text.indexOf(u'"', close + 2);
        if (close < 0 || !endsCell(afterSpaces(close + 1)))
            return {};
        m_at = afterSpaces(close + 1);
        return m_text.sliced(open + 1, close - open - 1).toString().replace(u"\"\""_s, u"\""_s);
    }

    QStringView m_text;
    QChar m_mark;
    qsizetype m_at = 0;
    int m_line = 1;
};

/// What the lines that Excel and Anki put at the top of a file say.
struct Directives
{
    int lineCount = 0;
    std::optional<Separator> separator;
    QList<int> privateColumns; ///< Anki's note types, decks, tags and ids.
};

Directives readDirectives(const QString &text)
{
    static const auto directive = pattern(
        uR"(^\x22?(?:sep=(.)|#separator:(.+)|#(?:guid|notetype|deck|tags) column:(\d+)|#(?:html|tags|deck|notetype|columns|if matches):.*)\x22?$)");
    Directives found;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        const auto match = directive.match(line.toString());
        if (!match.hasMatch())
            break;
        ++found.lineCount;
        const QString name = (match.captured(1) + match.captured(2)).toLower();
        for (const SeparatorName &known : separatorNames) {
            if (name == known.ankiName || name == QChar(known.mark))
                found.separator = known.separator;
        }
        if (const int column = match.captured(3).toInt(); column > 0)
            found.privateColumns.append(column - 1);
    }
    return found;
}

/// A code fence or a rule.
bool isDecoration(const QString &line)
{
    static const auto decoration = pattern(uR"(^\s*(```\w*|[-=_*~—─|:+ ]{3,})\s*$)");
    return matches(decoration, line);
}

/// Whether the marks in a row are punctuation: `Yes, I do.`, `act n. 法令,条例`, `cat - small,
/// soft`.
bool isProse(const Row &row)
{
    static const auto wholePair = pattern(
        uR"(^\W*\d*\W*(?:[^\W\d\H]{2,}+(?!\. ?[\H])|[ai]\s)[^\H]*[\H]|[\H]\W*\s[^\W\d\H]{2,}[^\H]*$|\s[-–—]\s|\t\S)");
    static const auto spacedComma = pattern(uR"(^[^,;]*(, [^,;]*)+$)");
    const auto holdsPair = [&](int column) {
        return matches(wholePair, row.cell(column).left(300));
    };
    const bool isQuoted = row.text.contains(u",\""_s) || row.text.startsWith(u'"');
    if (isQuoted)
        return false;
    // A second cell that holds both languages is a meaning, unless a space follows the comma.
    if (holdsPair(0) || (holdsPair(1) && (hasHan(row.cell(0)) || row.cell(1).startsWith(u' '))))
        return true;
    return !hasHan(row.text) && isSentence(row.text) && matches(spacedComma, row.text);
}

/// The separator that splits the most of the first rows, if it splits half of them.
Separator guessSeparator(QStringView text, int firstLine)
{
    constexpr int sampleRows = 200;
    Separator best = Separator::None;
    double bestShare = 0;
    for (const Separator separator :
         {Separator::Tab, Separator::Bar, Separator::Comma, Separator::Semicolon}) {
        const bool isPunctuation =
            separator == Separator::Comma || separator == Separator::Semicolon;
        int rows = 0;
        int split = 0;
        int leading = 0;
        for (RowScanner scanner(text, separator); !scanner.atEnd() && rows < sampleRows;) {
            const Row row = scanner.next();
            if (row.line < firstLine || row.text.trimmed().isEmpty() || isDecoration(row.text))
                continue;
            ++rows;
            if (row.cells.size() > 1 && !(isPunctuation && isProse(row)))
                ++split;
            else if (split == 0)
                ++leading;
        }
        // A few lines of title above a short table do not count against it.
        if (split >= 2)
            rows -= std::min(leading, 3);
        const double share = rows == 0 ? 0 : static_cast<double>(split) / rows;
        if (share >= 0.5 && share > bestShare) {
            best = separator;
            bestShare = isPunctuation ? share : 1;
        }
    }
    return best;
}

} // namespace

Result<Table> readDelimited(const QString &text, std::optional<Separator> separator)
{
    const Directives directives = readDirectives(text);
    if (!separator)
        separator = directives.separator;
    if (!separator)
        separator = guessSeparator(text, directives.lineCount + 1);

    TableBuilder builder;
    for (RowScanner scanner(text, *separator); !scanner.atEnd();) {
        Row row = scanner.next();
        if (row.line <= directives.lineCount || row.text.isEmpty() || isDecoration(row.text))
            continue;
        for (const int column : directives.privateColumns) {
            if (column < row.cells.size())
                row.cells[column].clear();
        }
        if (const Status added = builder.add(row.line, std::move(row.cells), row.text); !added)
            return added.error();
    }
    return Table{{}, builder.takeRows(), separator};
}

} // namespace ws::lists
