// Reads any list into rows of cells. It knows files and separators, and nothing of words or pupils.
#pragma once

#include "core/files/decode.h"

namespace ws::lists {

constexpr int maxRows = 50000;
constexpr int maxCells = 1000000;
/// What all the parts read from one xlsx or docx file may unpack to.
constexpr qint64 maxUnpackedBytes = qint64{64} << 20;

enum class Separator { None, Tab, Comma, Semicolon, Bar, Space };

struct Row
{
    int line = 0;        ///< From 1, as the user's own program counts.
    QStringList cells;   ///< Trimmed. The last is never empty.
    QString text;        ///< The whole row, to show or to read in another way.
    qsizetype width = 0; ///< The number of cells, with the empty ones at the end.

    QString cell(qsizetype column) const { return cells.value(column); }
    qsizetype filledCount() const { return cells.size() - cells.count(QString()); }
};

/// A text, or one sheet of a workbook. Empty rows are left out.
struct Table
{
    QString name; ///< The sheet's.
    QList<Row> rows;
    std::optional<Separator> separator; ///< Unset for a sheet.
};

struct Source
{
    QList<Table> tables;              ///< None is empty.
    std::optional<Encoding> encoding; ///< Set if text was decoded from bytes.
    QStringList warnings;
    std::optional<QString> text; ///< All of it, if it was plain text.
};

/// Corrections of the reader's guesses.
struct TextOptions
{
    std::optional<Encoding> encoding;
    std::optional<Separator> separator;
};

/// The bytes of a text, CSV, xlsx or docx file.
Result<Source> readSource(const QByteArray &bytes, const TextOptions &options = {});

/// Typed or pasted text.
Result<Source> parseSource(const QString &text, std::optional<Separator> separator = {});

/// For the readers of each format: collects rows, within the limits.
class TableBuilder
{
public:
    /// `text` defaults to the cells, side by side.
    Status add(int line, QStringList cells, const QString &text = {});
    QList<Row> takeRows();

private:
    QList<Row> m_rows;
    qsizetype m_rowCount = 0;
    qsizetype m_cellCount = 0;
};

/// A column's name in a spreadsheet: A, B, ... AA.
QString columnName(qsizetype column);

} // namespace ws::lists
