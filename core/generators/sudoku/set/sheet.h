// Puzzles on pages, and their compact key.
#pragma once

#include "core/generators/generator.h"
#include "core/generators/sudoku/logic/puzzle.h"
#include "core/generators/sudoku/settings.h"

#include <vector>

namespace ws::sudoku {

class Sheet final : public Exercise
{
public:
    /// Refuses if `count` puzzles of `size` would have cells too small to write in.
    static Status checkRoom(const Settings &settings, int size, int count, QSizeF area);

    /// The puzzles are at least one, and all of one size.
    Sheet(std::vector<Puzzle> puzzles, Settings settings, QSizeF area, QStringList warnings);

    const std::vector<Puzzle> &puzzles() const { return m_puzzles; }
    Symbols symbols() const { return m_settings.symbols; }

    QString title() const override;
    int pageCount() const override;
    Drawing page(int index) const override;
    int keyPageCount() const override;
    Drawing keyPage(int index) const override;
    QJsonObject content() const override;
    QStringList warnings() const override { return m_warnings; }

private:
    int gridSize() const { return m_puzzles.front().clues.size(); }
    int count() const { return static_cast<int>(m_puzzles.size()); }
    int keysPerPage() const;
    void drawRule(Drawing &drawing) const;
    void drawPuzzles(Drawing &drawing, const QList<QRectF> &squares, int first) const;

    std::vector<Puzzle> m_puzzles;
    Settings m_settings;
    QSizeF m_area;
    QStringList m_warnings;
};

} // namespace ws::sudoku
