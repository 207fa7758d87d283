// Reads the pupils of one sheet or document, and accounts for each of its other lines.
#pragma once

#include "core/lists/pupils/roster.h"
#include "core/lists/pupils/roster_header.h"
#include "core/lists/tables/layout.h"

#include <QSet>

namespace ws::lists {

class RosterReader
{
public:
    /// `correction` takes the place of the roles of the first header, or stands in for one.
    RosterReader(const SheetTables &sheet, std::optional<Roles> correction, Forks &forks);

    bool hasHeader() const { return m_hasHeader; }
    const Roster &roster() const { return m_roster; }

private:
    void readTable(const Table &table, bool isHeaderBelow);
    void takeHeader(RosterHeader header, const QList<Row> &rowsBelow);
    void readInColumns(const Row &row);
    QList<Pupil> pupilsInSet(const Row &row, qsizetype set);
    void readLoose(const QList<Row> &rows, bool isAboveHeader);
    void takeTitle(const Row &row);
    void add(Pupil pupil, const Row &row, qsizetype set);
    void endBlock();

    Forks &m_forks;
    std::optional<Roles> m_correction;
    Roles m_correctedRoles; ///< The guess that the correction is of.
    Roster m_roster;
    Remarks m_warnings;
    Remarks m_notes;
    QMap<Role, QList<qsizetype>> m_columns; ///< Empty while no header is in force.
    qsizetype m_width = 0;
    QList<QList<Pupil>> m_sets;
    QSet<std::pair<QString, QString>> m_numbers; ///< With their classes.
    QString m_class;
    QString m_grade;
    bool m_hasHeader = false;
};

} // namespace ws::lists
