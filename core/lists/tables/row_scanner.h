// Cuts text into rows of cells at one separator.
#pragma once

#include "core/lists/tables/table.h"

namespace ws::lists {

/// By its mark, or by the name that Anki gives it.
std::optional<Separator> separatorNamed(const QString &name);

/// A code fence or a rule.
bool isDecoration(const QString &line);

/// Quotes work as in CSV where they are well formed, and are otherwise ordinary characters, so that
/// a stray one cannot swallow the lines after it.
class RowScanner
{
public:
    RowScanner(QStringView text, Separator separator, int firstLine = 1);

    bool atEnd() const { return m_at >= m_text.size(); }

    /// Passes over empty lines. The cells are not trimmed.
    Row next();

    /// How many cells so far were in quotes, beside a separator.
    qsizetype quotedCount() const { return m_quotedCount; }

private:
    QChar at(qsizetype index) const { return index < m_text.size() ? m_text[index] : u'\n'; }
    bool endsCell(qsizetype index) const { return at(index) == m_mark || at(index) == u'\n'; }
    qsizetype afterSpaces(qsizetype index) const;
    QString plainCell();
    std::optional<QString> quotedCell();

    QStringView m_text;
    QChar m_mark = u'\n';
    qsizetype m_at = 0;
    qsizetype m_quotedCount = 0;
    int m_line;
};

} // namespace ws::lists
