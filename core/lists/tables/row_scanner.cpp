#include "core/lists/tables/row_scanner.h"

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

constexpr std::array separatorNames{
    SeparatorName{Separator::Tab, u'\t', u"tab"},
    SeparatorName{Separator::Bar, u'|', u"pipe"},
    SeparatorName{Separator::Comma, u',', u"comma"},
    SeparatorName{Separator::Semicolon, u';', u"semicolon"},
    SeparatorName{Separator::Space, u' ', u"space"},
    SeparatorName{Separator::Colon, u':', u"colon"},
};

} // namespace

std::optional<Separator> separatorNamed(const QString &name)
{
    for (const SeparatorName &known : separatorNames) {
        if (name.startsWith(known.ankiName, Qt::CaseInsensitive) || name.startsWith(known.mark))
            return known.separator;
    }
    return {};
}

bool isDecoration(const QString &line)
{
    static const auto decoration = pattern(uR"(^\s*(```\w*|[-=_*~—─|:+ ]{3,})\s*$)");
    return !line.isEmpty() && !line.front().isLetterOrNumber() && matches(decoration, line);
}

RowScanner::RowScanner(QStringView text, Separator separator, int firstLine)
    : m_text(text), m_line(firstLine)
{
    const auto found = std::ranges::find(separatorNames, separator, &SeparatorName::separator);
    if (found != separatorNames.end())
        m_mark = found->mark;
}

Row RowScanner::next()
{
    for (; !atEnd() && at(m_at) == u'\n'; ++m_at)
        ++m_line;
    Row row{m_line};
    const qsizetype start = m_at;
    qsizetype quotedCount = 0;
    do {
        const auto quoted = quotedCell();
        quotedCount += quoted ? 1 : 0;
        row.cells.append(quoted ? *quoted : plainCell());
    } while (at(m_at++) != u'\n' && row.cells.size() <= maxCells);
    row.text = m_text.sliced(start, m_at - 1 - start).toString();
    m_line += static_cast<int>(row.text.count(u'\n')) + 1;
    m_quotedCount += row.cells.size() > 1 ? quotedCount : 0;
    if (m_mark == u' ')
        row.cells.removeAll(QString());
    return row;
}

qsizetype RowScanner::afterSpaces(qsizetype index) const
{
    while (at(index) == u' ' && m_mark != u' ')
        ++index;
    return index;
}

QString RowScanner::plainCell()
{
    const qsizetype start = m_at;
    while (!endsCell(m_at))
        ++m_at;
    return m_text.sliced(start, m_at - start).toString();
}

std::optional<QString> RowScanner::quotedCell()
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

} // namespace ws::lists
