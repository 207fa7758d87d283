// What the readers of words and of pupils both ask of a table's layout.
#pragma once

#include "core/lists/tables/table.h"

#include <QRegularExpression>

namespace ws::lists {

/// The tables of one sheet: the sheet itself, or all the parts of a document. A cell of several
/// lines that has its row to itself is given as several rows.
struct SheetTables
{
    QString name;
    QList<Table> tables;
};

QList<SheetTables> sheetsOf(const Source &source);

/// The lines of a cell that have text.
QStringList linesOf(const QString &cell);

/// For each of `count` columns, the first cell that stands beside another.
QStringList examplesOf(const QList<Row> &rows, qsizetype count);

struct Labelled
{
    QString label;
    QString rest;
};

/// `玩具：kite, ball`. Nothing where there is no colon, or it is that of a time.
std::optional<Labelled> splitLabel(const QString &line);

/// Cuts at each of `marks` that stands outside brackets, and drops empty parts.
QStringList splitOutsideBrackets(const QString &text, const QRegularExpression &marks);

bool hasHalfBracket(const QString &text);

/// Markup that was left in a text, such as `<h2>` or `{{c1::`.
bool hasTag(const QString &text);

} // namespace ws::lists
