#include "core/generators/arithmetic/set/style.h"

#include "core/base/language.h"
#include "core/base/tr.h"
#include "core/page/text.h"

#include <algorithm>

namespace ws::arithmetic {
namespace {

// What a child's hand needs, however small the type.
constexpr double leastBlankMm = 12;
constexpr double leastBoxMm = 8;
constexpr double leastLineMm = 9;
constexpr double leastFractionLineMm = 14;

/// About how many digits wide a number is written.
qsizetype writtenLength(const Number &number)
{
    const QString text = numberText(number);
    if (!number.isStacked())
        return text.size() + text.count(u'%');
    const qsizetype top = text.indexOf(u'_') + 1;
    const qsizetype slash = text.indexOf(u'/');
    // The bar juts out by about one digit.
    return std::max<qsizetype>(top, 1) + std::max(slash - top, text.size() - slash - 1);
}

} // namespace

Style styleOf(const Section &section, const Settings &settings)
{
    qsizetype longest = 1;
    bool stacked = false;
    bool framed = settings.blankStyle == BlankStyle::Box;
    for (const Problem &problem : section.problems) {
        framed = framed || isComparison(problem)
                 || (hasMovableBlank(section.form) && contains(problem, Sign::Open));
        for (const Token &token : problem) {
            stacked = stacked || token.number.isStacked();
            if (token.blank || section.form == Form::Bond)
                longest = std::max(longest, writtenLength(token.number));
        }
    }

    const double em = settings.typeSizePt * mmPerPoint;
    Style style{.font = {em}, .blanks = settings.blankStyle};
    style.blankMm = std::max({leastBlankMm, 1.6 * em, 0.62 * em * longest + 1.5});
    style.boxMm = std::max(leastBoxMm, 1.4 * em);
    style.lineMm =
        std::max({leastLineMm, 1.5 * em, framed ? style.boxMm + std::max(1.5, 0.26 * em) : 0,
                  stacked ? std::max(leastFractionLineMm, 2.6 * em) : 0});
    style.spaceMm = textWidth(u"0 0"_s, style.font) - textWidth(u"00"_s, style.font);
    style.axisMm = -textInk(tokenText(Sign::Minus), style.font).center().y();
    if (settings.numbered) {
        style.numberingMm =
            textWidth(u"(%1)"_s.arg(section.problems.size()), style.numberingFont()) + 0.35 * em;
    }
    style.chineseMarks = currentLanguage() == Language::Chinese;
    style.checkLabel = Tr::tr("Check:");
    return style;
}

} // namespace ws::arithmetic
