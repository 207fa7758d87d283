// The list of what to look for, set in columns.
#pragma once

#include "core/generators/wordsearch/puzzle.h"
#include "core/page/transcript.h"

namespace ws::wordsearch {

struct Clue
{
    QString text;
    QString answer;        ///< What the key adds; empty where the clue is the word itself.
    bool hasBlank = false; ///< The answer goes on a line beside the text, not in its place.
};

/// A word that has no meaning is given as it is, with a warning.
QList<Clue> cluesFor(const Puzzle &puzzle, Clues kind, QStringList &warnings);

constexpr int mostClueColumns = 6;
/// By how much the rows may part to fill a page.
constexpr double clueSpreadMm = 4;

/// The width in which the clues stand in so many columns.
double naturalWidthMm(const QList<Clue> &clues, const Font &font, int columns);

struct ClueColumns
{
    int count = 1;
    double pitchMm = 0;
    double textMm = 0;
    double blankMm = 0;
};

/// Clues, measured in as many columns as the width holds.
class ClueTable
{
public:
    ClueTable() = default;
    ClueTable(const QList<Clue> &clues, const Font &font, double widthMm);

    int rowCount() const { return static_cast<int>(m_rowHeightsMm.size()); }
    double rowHeightMm(int row) const { return m_rowHeightsMm[row]; }
    double widthMm() const { return m_widthMm; }
    double heightMm() const;

    void drawRow(Drawing &drawing, int row) const;
    /// A cell for each column, with the rows from `first` on, and `count` of them.
    Transcript transcriptOf(int first, int count, Side side, QPointF corner = {}) const;
    /// All the rows, spread over as much of `roomMm` as looks well.
    Drawing drawWithin(double roomMm) const;

private:
    QList<Clue> m_clues;
    Font m_font;
    double m_widthMm = 0;
    ClueColumns m_columns;
    QList<double> m_rowHeightsMm;
};

} // namespace ws::wordsearch
