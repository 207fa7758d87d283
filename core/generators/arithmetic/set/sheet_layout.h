// Sets the sections in rows and columns, and flows the rows down pages.
#pragma once

#include "core/generators/arithmetic/set/style.h"
#include "core/page/layout.h"

namespace ws::arithmetic {

class SheetLayout
{
public:
    /// Refuses a problem that is larger than the page.
    static Result<SheetLayout> create(Sheet sheet, const Settings &settings,
                                      const Request &request);

    const Sheet &sheet() const { return m_sheet; }
    int pageCount() const { return static_cast<int>(m_pages.size()); }
    Drawing page(int index) const;

    /// The rows of one section, from the top.
    struct Rows
    {
        int columns = 1;
        QList<FlowRow> heights;
    };

    Rows rowsOf(size_t section) const;
    void warn(const QString &warning) { m_sheet.warnings.append(warning); }

private:
    /// How one section is set.
    struct Block
    {
        Style style;
        std::vector<Extent> extents;
        Extent cell; ///< Holds any of the problems, once their anchors line up.
        int columns = 1;
        QStringList heading;
        Font headingFont;

        double headingLineMm() const { return 1.6 * headingFont.sizeMm; }
        double headingMm() const
        {
            return heading.isEmpty() ? 0 : (heading.size() + 0.5) * headingLineMm();
        }
    };

    struct Row
    {
        size_t section = 0;
        size_t firstProblem = 0; ///< The first row of a section also holds its heading.
    };

    Result<Block> measure(const Section &section, const Settings &settings) const;
    void drawRow(Drawing &drawing, const Row &row, double top) const;

    Sheet m_sheet;
    QSizeF m_area;
    std::vector<Block> m_blocks;
    std::vector<Row> m_rows;
    QList<QList<PlacedRow>> m_pages;
};

} // namespace ws::arithmetic
