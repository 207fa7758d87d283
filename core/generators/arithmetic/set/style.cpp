#include "core/generators/arithmetic/set/style.h"

#include "core/base/language.h"
#include "core/base/tr.h"
#include "core/generators/arithmetic/deal/skills.h"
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

/// Without a named skill the numbers tell: whole ones up to 100 are for grades 1 and 2.
int gradeOf(const PartProblems &part, const PartSettings &settings)
{
    if (const auto skill = findSkill(settings.skill))
        return skill->grade;
    const auto isEasy = [](const Problem &problem) {
        return std::ranges::all_of(problem, [](const Token &token) {
            return token.number.isWhole() && token.number.top <= 100;
        });
    };
    return std::ranges::all_of(part.problems, isEasy) ? 1 : 3;
}

} // namespace

int leastTypeSizePt(const Parts &parts, const Settings &settings)
{
    int grade = 6;
    for (const PartProblems &part : parts)
        grade = std::min(grade, gradeOf(part, settings.parts[part.index]));
    if (grade <= 2)
        return 16;
    return grade <= 4 ? 14 : 12;
}

Style styleOf(const PartProblems &part, const Settings &settings, double typeSizePt)
{
    qsizetype longest = 1;
    bool stacked = false;
    bool framed = settings.blankStyle == BlankStyle::Box;
    for (const Problem &problem : part.problems) {
        framed = framed || isComparison(problem)
                 || (hasMovableBlank(part.form) && contains(problem, Sign::Open));
        for (const Token &token : problem) {
            stacked = stacked || token.number.isStacked();
            if (token.blank || part.form == Form::Bond)
                longest = std::max(longest, writtenLength(token.number));
        }
    }

    const double em = typeSizePt * mmPerPoint;
    Style style{.font = {em}, .blanks = settings.blankStyle};
    style.blankMm = std::max({leastBlankMm, 1.6 * em, 0.62 * em * longest + 1.5});
    style.boxMm = std::max(leastBoxMm, 1.4 * em);
    style.lineMm =
        std::max({leastLineMm, 1.5 * em, framed ? style.boxMm + std::max(1.5, 0.26 * em) : 0,
                  stacked ? std::max(leastFractionLineMm, 2.6 * em) : 0});
    style.spaceMm = textWidth(u"0 0"_s, style.font) - textWidth(u"00"_s, style.font);
    style.axisMm = -textInk(tokenText(Sign::Minus), style.font).center().y();
    if (settings.numbered)
        style.numberingMm = style.numbering().widthMm(std::ssize(part.problems)) + 0.35 * em;
    style.chineseMarks = currentLanguage() == Language::Chinese;
    style.checkLabel = Tr::tr("Check:");
    return style;
}

} // namespace ws::arithmetic
