#include "core/generators/arithmetic/set/style.h"

#include "core/base/language.h"
#include "core/base/tr.h"
#include "core/generators/arithmetic/deal/skills.h"
#include "core/generators/arithmetic/maths/solving.h"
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
qsizetype writtenLength(const Token &token)
{
    const QString text = token.isLetter() ? numberText(token.number) : tokenText(token);
    if (token.spelling == Spelling::Recurring || !token.number.isStacked())
        return text.size() + text.count(u'%');
    const qsizetype top = text.indexOf(u'_') + 1;
    const qsizetype slash = text.indexOf(u'/');
    // The bar juts out by about one digit.
    return std::max<qsizetype>(top, 1) + std::max(slash - top, text.size() - slash - 1);
}

/// Without a named skill the numbers tell: whole ones up to 100 are for grades 1 and 2.
int gradeOf(const PartProblems &part, const PartSettings &settings)
{
    if (const Skill *skill = findSkill(settings.skill))
        return skill->grade;
    const auto isEasy = [](const Problem &problem) {
        return std::ranges::all_of(problem, [](const Token &token) {
            return token.number.isWhole() && token.number.top <= 100;
        });
    };
    return std::ranges::all_of(part.problems, isEasy) ? 1 : 3;
}

bool mixesRemainders(const PartProblems &part)
{
    const auto isDivision = [](const Problem &problem) {
        return isCalculation(problem) && problem.back().blank && isWholeDivision(leftSide(problem));
    };
    const auto leavesOne = [&](const Problem &p) {
        return isDivision(p) && contains(p, Sign::Remainder);
    };
    const auto comesOut = [&](const Problem &p) { return isDivision(p) && !leavesOne(p); };
    // With room for columns, a few problems that all happen to leave one must not say so either.
    return std::ranges::any_of(part.problems, leavesOne)
           && (part.form == Form::ColumnsBlank || std::ranges::any_of(part.problems, comesOut));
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

Style styleOf(const PartProblems &part, const Settings &settings, double typeSizePt, double widthMm)
{
    qsizetype longest = 1;
    bool stacked = false;
    bool cancels = false;
    const bool hidesRemainders = mixesRemainders(part);
    bool framed = settings.blankStyle == BlankStyle::Box;
    for (const Problem &problem : part.problems) {
        framed = framed || isComparison(problem) || kindOf(problem) == Kind::MissingSigns
                 || (hasMovableBlank(part.form) && contains(problem, Sign::Open));
        for (const Token &token : problem) {
            stacked = stacked
                      || (token.number.isStacked() && token.spelling != Spelling::Recurring
                          && token.sign != Sign::About);
            if (token.isNumber() && (token.blank || part.form == Form::Bond))
                longest = std::max(longest, writtenLength(token));
        }
        if (hidesRemainders && contains(problem, Sign::Remainder))
            longest = std::max(longest, factText(rightSide(problem)).size() - 1);
        if (part.form == Form::Steps || part.form == Form::Worked) {
            for (const WorkLine &line : workLinesOf(problem, part.way)) {
                stacked = stacked || hasFraction(line.tokens);
                cancels = cancels || line.cancels;
            }
        }
    }

    const double em = typeSizePt * mmPerPoint;
    Style style{.font = {em, FontRole::Maths}, .blanks = settings.blankStyle};
    style.blankMm = std::max({leastBlankMm, 1.6 * em, 0.62 * em * longest + 1.5});
    style.boxMm = std::max(leastBoxMm, 1.4 * em);
    style.plainLineMm = std::max(leastLineMm, 1.5 * em);
    style.lineMm =
        std::max({style.plainLineMm, framed ? style.boxMm + std::max(1.5, 0.26 * em) : 0,
                  stacked ? std::max(leastFractionLineMm, 2.6 * em) : 0, cancels ? 3.4 * em : 0});
    style.spaceMm = textWidth(u"0 0"_s, style.font) - textWidth(u"00"_s, style.font);
    style.axisMm = -textInk(tokenText(Sign::Minus), style.font).center().y();
    if (settings.numbered)
        style.numberingMm = style.numbering().widthMm(part.size()) + 0.35 * em;
    style.chineseMarks = currentLanguage() == Language::Chinese;
    style.checkLabel = Tr::tr("Check:");
    style.hidesRemainders = hidesRemainders;
    style.writesSentences = gradeOf(part, settings.parts[part.index]) > 2;
    style.rowMm = widthMm - style.numberingMm;
    return style;
}

} // namespace ws::arithmetic
