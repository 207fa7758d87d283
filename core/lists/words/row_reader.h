// Reads each row of a word list by itself.
#pragma once

#include "core/lists/tables/patterns.h"
#include "core/lists/words/vocabulary.h"

namespace ws::lists {

struct ReadRow
{
    const Row *row = nullptr;
    Entries entries;
    std::optional<OmittedLine::Reason> omitted;
    QString heading;      ///< The unit that starts here.
    bool isLoose = false; ///< It was read as a line of text, not from columns.
    int headingDepth = 0;
    bool isAboveHeader = false;
    bool continuesEntry =
        false; ///< It has no term of its own, or one that is merged with that above.
    QList<qsizetype> unusedColumns; ///< Those with text that was not read.

    bool hasMeaning() const { return !entries.isEmpty() && !entries.front().meaning.isEmpty(); }
    bool isLoneTerm() const { return isLoose && entries.size() == 1 && !hasMeaning(); }
    bool isChinese() const { return !entries.isEmpty() && hasHan(entries.front().term); }

    void omit(OmittedLine::Reason reason)
    {
        entries.clear();
        unusedColumns.clear();
        omitted = reason;
    }
};

/// The rows point into `table`. It stops once there are far more than maxEntries.
QList<ReadRow> readEachRow(const Table &table, const Columns &columns, Forks &forks);

inline QList<ReadRow> readEachRow(const Table &table, const Columns &columns)
{
    Forks forks;
    return readEachRow(table, columns, forks);
}

} // namespace ws::lists
