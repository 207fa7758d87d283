// The measures that all problems of a part share, so that none gives its answer away.
#pragma once

#include "core/generators/arithmetic/part.h"
#include "core/page/block.h"

namespace ws::arithmetic {

constexpr Stroke figureStroke{0.3};

struct Style
{
    Font font;
    BlankStyle blanks = BlankStyle::Plain;
    double blankMm = 0;     ///< The width of a blank.
    double boxMm = 0;       ///< The height of a box and of a circle.
    double lineMm = 0;      ///< The height of a line of writing.
    double plainLineMm = 0; ///< The same without fractions or boxes.
    double spaceMm = 0;
    double axisMm = 0;         ///< How far above the baseline − and a fraction bar are.
    double numberingMm = 0;    ///< The width kept for the problems' numbers; 0 for none.
    bool chineseMarks = false; ///< …… for a remainder, in place of R.
    QString checkLabel;
    /// Some divisions leave a remainder and some do not, so none has a blank of its own for one.
    bool hidesRemainders = false;
    bool writesSentences = false; ///< The pupils are old enough to write out an answer.
    double rowMm = 0;             ///< The width for a task that takes a whole row.

    /// For words, whose x is no unknown.
    Font wordFont(double scale = 1) const { return {scale * font.sizeMm}; }

    Numbering numbering() const
    {
        return {u"(%1)"_s, {std::max(0.62 * font.sizeMm, 8 * mmPerPoint)}};
    }
};

/// The smallest type that the youngest pupil whom the parts are for should read.
int leastTypeSizePt(const Parts &parts, const Settings &settings);

Style styleOf(const PartProblems &part, const Settings &settings, double typeSizePt,
              double widthMm);

/// The room that a problem takes, from its top left corner.
struct Extent
{
    double width = 0;
    double height = 0;
    double anchor = 0; ///< How far in lies the point that is lined up down a column.
};

} // namespace ws::arithmetic
