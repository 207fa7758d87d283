// Every built-in preset, judged by an evaluator of the tests' own.
#include "core/generators/arithmetic/arithmetic.h"
#include "core/generators/arithmetic/deal/skills.h"
#include "core/store/presets.h"
#include "tests/generators/arithmetic/oracle.h"
#include "tests/support/sheets.h"
#include "tests/support/test.h"

#include <QRegularExpression>

#include <numeric>

namespace ws::test::sums {
namespace {

/// What a skill's name promises, stated apart from the generator's own rules.
struct Promise
{
    QString pattern;   ///< For the whole statement.
    qint64 within = 0; ///< If set, all is in whole numbers up to this.
};

QHash<QString, Promise> promises()
{
    const QString fraction = uR"(\d+/\d+)"_s;
    const QString carrying = uR"(\d \+ \d = 1[1-8])"_s;
    const QString borrowing = uR"(1[1-8] − \d = \d)"_s;
    const QString pair = uR"(\d+ [+−] \d+ . \d+)"_s;
    const QString chain = uR"(\d+ [+−] \(?\d+ [+−] \d+\)? = \d+)"_s;
    const QString amounts = uR"((\d+ (%1) ?)+= (\d+ (%1) ?)+)"_s;
    const QString twoLevels = u"(?=.*[+−])(?=.*[×÷])"_s;
    return {
        {u"custom"_s, {pair, 100}},
        {u"typed"_s, {u".*"_s, 100}},
        {u"add_subtract_5"_s, {pair, 5}},
        {u"add_10"_s, {uR"(\d+ \+ \d+ = \d+)"_s, 10}},
        {u"subtract_10"_s, {uR"(\d+ − \d+ = \d+)"_s, 10}},
        {u"add_subtract_10"_s, {pair, 10}},
        {u"bonds_10"_s, {pair, 10}},
        {u"compare_10"_s, {uR"((\d|10) [<=>] (\d|10))"_s}},
        {u"chains_10"_s, {chain, 10}},
        {u"teens"_s, {uR"(1\d [+−] (\d . 1\d|10 . \d))"_s + u"|1\\d [+−] \\d+ [<>] \\d+"_s, 19}},
        {u"carry_20"_s, {carrying}},
        {u"make_ten"_s, {carrying}},
        {u"borrow_20"_s, {borrowing}},
        {u"break_ten"_s, {borrowing}},
        {u"carry_borrow_20"_s, {carrying + u'|' + borrowing}},
        {u"add_subtract_20"_s, {pair, 20}},
        {u"tens_100"_s, {uR"(\d+0 [+−] \d0 = \d+0)"_s, 100}},
        {u"ones_and_tens_100"_s, {uR"(\d\d [+−] \d0? . \d+)"_s, 100}},
        {u"two_digits_100"_s, {uR"(\d\d [+−] \d\d = \d+)"_s, 100}},
        {u"chains_100"_s, {chain, 100}},
        {u"money"_s, {amounts.arg(u"yuan|jiao|fen")}},
        {u"multiply_6"_s, {uR"([2-6] × [2-6] = \d+)"_s}},
        {u"divide_6"_s, {uR"(\d+ ÷ [2-6] = [2-6])"_s}},
        {u"multiply_9"_s, {uR"(\d × \d . \d+)"_s}},
        {u"divide_9"_s, {uR"(\d+ ÷ \d = \d)"_s}},
        {u"multiply_divide_9"_s, {uR"(\d × \d = \d+|\d+ ÷ \d = \d)"_s}},
        {u"multiply_add"_s, {uR"(\d × \d [+−] \d = \d+)"_s, 100}},
        {u"remainders"_s, {uR"(\d+ ÷ \d = \d …… \d)"_s}},
        {u"hundreds"_s, {uR"(\d+00 [+−] \d00 = \d+00)"_s, 10'000}},
        {u"add_subtract_1000"_s, {uR"(\d{3} [+−] \d{3} = \d+)"_s, 1000}},
        {u"add_subtract_10000"_s, {pair, 10'000}},
        {u"two_steps"_s, {twoLevels + uR"(\d+ . \d+ . \d+ = \d+)"_s, 100}},
        {u"two_steps_brackets"_s, {twoLevels + uR"(.*\(\d+ [+−] \d+\).*)"_s, 100}},
        {u"multiply_mentally"_s, {uR"(\d(\d|00) × \d = \d+)"_s}},
        {u"multiply_one_digit"_s, {uR"(\d{3} × \d = \d+)"_s}},
        {u"like_fractions"_s, {uR"(\d(/\d+) [+−] \d\2 = (\d\2|1)|1 − \d(/\d+) = \d\4)"_s}},
        {u"length"_s, {amounts.arg(u"[kdcm]?m")}},
        {u"mass"_s, {amounts.arg(u"t|k?g")}},
        {u"time"_s, {amounts.arg(u"h|min|s")}},
        {u"divide_mentally"_s, {uR"(\d+ ÷ \d = \d\d+)"_s, 8100}},
        {u"divide_one_digit"_s, {uR"(\d{3} ÷ \d = \d+( …… \d)?)"_s, 999}},
        {u"quotient_zeros"_s, {uR"(\d{3} ÷ \d = \d(0\d|\d0))"_s}},
        {u"tenths"_s, {uR"(\d\.\d [+−] \d\.\d = \d(\.\d)?)"_s}},
        {u"multiply_two_by_two"_s, {uR"(\d[1-9] × \d[1-9] = \d+)"_s}},
        {u"multiply_three_by_two"_s, {uR"(\d\d[1-9] × \d[1-9] = \d+)"_s}},
        {u"multiply_zeros"_s, {uR"((?!\d00 × \d0)\d\d0 × \d\d = \d+)"_s}},
        {u"multiply_tens"_s, {uR"(\d+ × \d0 = \d+)"_s}},
        {u"divide_tens"_s, {uR"(\d+0 ÷ \d0 = \d+)"_s, 999}},
        {u"divide_two_digits"_s, {uR"(\d{3} ÷ \d\d = \d+( …… \d+)?)"_s, 999}},
        {u"four_operations"_s, {twoLevels + uR"((\D*\d+){4}\)* = \d+)"_s, 1000}},
        {u"move_point"_s, {uR"([\d.]+ [×÷] 10{1,3} = \d+(\.\d{1,3})?)"_s}},
        {u"decimal_add_subtract"_s, {uR"(\d+\.\d+ [+−] \d+\.\d+ = [\d.]+)"_s}},
        {u"decimal_multiply_mentally"_s, {uR"((?=.*\.)[\d.]+ × (0\.)?\d = [\d.]+)"_s}},
        {u"decimal_multiply"_s, {uR"(\d\.\d+ × [\d.]+ = [\d.]+)"_s}},
        {u"decimal_divide_mentally"_s, {uR"((?=.*\.)[\d.]+ ÷ (0\.)?\d = [\d.]+)"_s}},
        {u"decimal_divide"_s, {uR"((?=.*\.)[\d.]+ ÷ [\d.]+ = \d+(\.\d)?)"_s}},
        {u"reduce"_s, {uR"((%1) = (?!\2$)%1)"_s.arg(fraction)}},
        {u"compare_fractions"_s, {u"%1 [<=>] %1"_s.arg(fraction)}},
        {u"unlike_fractions"_s, {uR"(\d+/(\d+) [+−] \d+/(?!\2 )\d+ = %1)"_s.arg(fraction)}},
        {u"mixed_numbers"_s, {uR"(\d_%1 [+−] (\d_)?%1 = [\d_/]+)"_s.arg(fraction)}},
        {u"fraction_multiply"_s, {uR"((?=.*/)[\d/]+ × [\d/]+ = [\d/]+)"_s}},
        {u"fraction_divide"_s, {uR"((?=.*/)[\d/]+ ÷ [\d/]+ = [\d/]+)"_s}},
        {u"fraction_steps"_s, {twoLevels + uR"((\D*%1){3} = [\d/]+)"_s.arg(fraction)}},
        {u"percent_convert"_s, {uR"([\d./]+ = [\d.]+ %|\d+% = [\d./]+)"_s}},
        {u"percent"_s, {uR"(\d+ [×÷] \d+% = \d+)"_s}},
        {u"missing_signs"_s, {uR"(\d+ [+−×÷] \d = \d+)"_s}},
        {u"estimate_sums"_s, {uR"(\d{3} [+−] \d{3} ≈ \d+00)"_s}},
        {u"estimate_products"_s, {uR"(\d{2,3} × \d ≈ \d+0)"_s}},
        {u"estimate_quotients"_s, {uR"(\d{2,3} ÷ \d ≈ \d0)"_s}},
        {u"estimate_long_products"_s, {uR"(\d{2,3} × \d\d ≈ \d+00)"_s}},
        {u"round_whole"_s, {uR"(\d{4,6} ≈ \d+00)"_s}},
        {u"round_decimals"_s, {uR"(\d+\.\d+ ≈ [\d.]+)"_s}},
        {u"rounded_quotients"_s, {uR"([\d.]+ ÷ [\d.]+ ≈ \d+\.\d\d?)"_s}},
        {u"recurring"_s, {uR"([\d.]+ ÷ [\d.]+ = \d+\.\d+…)"_s}},
        {u"shortcuts_sums"_s, {uR"([^×÷./]*)"_s}},
        {u"shortcuts_products"_s, {uR"([^+−./]*)"_s}},
        {u"shortcuts_distributing"_s, {uR"([^./]*×[^./]*)"_s}},
        {u"shortcuts"_s, {uR"([^./]*)"_s}},
        {u"shortcuts_decimal_sums"_s, {uR"((?=.*\.)[^×÷/]*)"_s}},
        {u"shortcuts_decimals"_s, {uR"((?=.*\.)[^/]*)"_s}},
        {u"shortcuts_fraction_sums"_s, {uR"((?=.*/)[^×÷.]*)"_s}},
        {u"shortcuts_fractions"_s, {uR"((?=.*/)[^.]*)"_s}},
        {u"equations_one_step"_s, {uR"(([\d.]+x|x . [\d.]+|[\d.]+ . x) = [\d.]+)"_s}},
        {u"equations_two_steps"_s, {uR"(([^x\d]*([\d.]+|x)){3} = [\d.]+)"_s}},
        {u"equations_brackets"_s, {uR"((.*\(.*|.*x.*x) = [\d.]+)"_s}},
        {u"equations"_s, {uR"(.*x.* = [\d.]+)"_s}},
        {u"equations_fractions"_s, {uR"((?=.*[/%]).*x.* = [\d/]+)"_s}},
        {u"ratio_simplify"_s, {uR"(\S+ : \S+ = \d+ : \d+)"_s}},
        {u"ratio_value"_s, {uR"(\S+ : \S+ = \S+)"_s}},
        {u"proportions"_s, {uR"((?=.*x)\S+ : \S+ = \S+ : \S+)"_s}},
        {u"custom decimals"_s, {uR"((?=.*\.)\d(\.\d)? [+−] \d(\.\d)? = (10|\d(\.\d)?))"_s}},
        {u"custom fractions"_s, {uR"(\d/(10|\d) [+−] \d/(10|\d) = [\d/]+)"_s}},
    };
}

/// The skill of the question at `index`, and for a custom one its kind of number.
QString skillAt(const Preset &preset, const QJsonArray &problems, qsizetype index)
{
    const QJsonValue part = preset.values[u"sections"][problems[index][u"section"].toInt()];
    const QString skill = part[u"skill"].toString(u"custom"_s);
    const QString numbers = part[u"numbers"].toString(u"whole"_s);
    return numbers == u"whole" ? skill : skill + u' ' + numbers;
}

QString brokenPromise(const Printed &question, const QString &skill, qint64 within)
{
    static const QRegularExpression withZeros(u"^(add_subtract|add|subtract)_(5|10)$"_s);
    if (skill.startsWith(u"shortcuts"))
        return hardStepIn(question);
    for (const Step &step : question.text.contains(u'x') ? QList<Step>() : question.steps()) {
        if (isTrivial(step) && !skill.contains(withZeros))
            return u"trivial: "_s + question.filled();
        for (const Ratio value : {step.a, step.b, step.result}) {
            if (within > 0 && (value.bottom != 1 || value.top > within))
                return u"out of range: "_s + question.filled();
        }
    }
    const QStringList terms = question.answers.first().section(u'_', -1).split(u'/');
    if (terms.size() == 2 && skill != u"like_fractions"
        && std::gcd(terms[0].toInt(), terms[1].toInt()) != 1)
        return u"not in lowest terms: "_s + question.filled();
    return {};
}

} // namespace

class AnswersTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theOracleCatchesFaults()
    {
        const auto fault = [](const QString &text, const QString &answers) {
            return faultOf({text, answers.split(u' ')}).section(u':', 0, 0);
        };
        QCOMPARE(fault(u"2 + 3 × 4 = ?"_s, u"14"_s), QString());
        QCOMPARE(fault(u"2 + 3 × 4 = ?"_s, u"20"_s), u"false"_s);
        QCOMPARE(fault(u"17 ÷ 5 = ? …… ?"_s, u"2 7"_s), u"false"_s);
        QCOMPARE(fault(u"1_1/2 ? 3/2"_s, u">"_s), u"false"_s);
        QCOMPARE(fault(u"2 h 5 min = ? min"_s, u"205"_s), u"false"_s);
        QCOMPARE(fault(u"0 × ? = 0"_s, u"3"_s), u"two answers"_s);
        QCOMPARE(fault(u"3 − 5 + 4 = ?"_s, u"2"_s), u"below zero"_s);
        QCOMPARE(fault(u"2 + (3 × 4) = ?"_s, u"14"_s), u"useless brackets"_s);
        QCOMPARE(fault(u"0.25 × 2 = ?"_s, u"0.50"_s), u"trailing zero"_s);
    }

    void theOracleCatchesFaultsInTheWorking()
    {
        const auto fault = [](const QString &text, const QString &answer, const QString &lines,
                              const QString &note = {}) {
            return faultWithWorking(
                       {text, answer.split(u' '), lines.split(u'|', Qt::SkipEmptyParts), note})
                .section(u':', 0, 0);
        };
        QCOMPARE(fault(u"3x = 15"_s, u"5"_s, u"3x ÷ 3 = 15 ÷ 3|x = 5"_s), QString());
        QCOMPARE(fault(u"3x = 15"_s, u"4"_s, {}), u"false"_s);
        QCOMPARE(fault(u"2x = x + x"_s, u"5"_s, {}), u"two answers"_s);
        QCOMPARE(fault(u"3x + 5 = 20"_s, u"5"_s, u"x = 5"_s), u"does not follow"_s);
        QCOMPARE(fault(u"2 + 3 × 4 = ?"_s, u"14"_s, u"5 × 4|14"_s), u"false line"_s);
        QCOMPARE(fault(u"2.996 ≈ ?"_s, u"3"_s, {}, u"(to 2 decimal places)"_s), u"badly rounded"_s);
        QCOMPARE(fault(u"7.5 ÷ 0.9 = ?"_s, u"8.3444…"_s, {}), u"false"_s);
        QCOMPARE(fault(u"2 ? 2 = 4"_s, u"+"_s, {}), u"two answers"_s);
        QCOMPARE(fault(u"12 : 18 = ? : ?"_s, u"4 6"_s, {}), u"not simplest"_s);
        QVERIFY(
            !hardStepIn({u"25 × 37 × 4 = ?"_s, {u"3700"_s}, {u"925 × 4"_s, u"3700"_s}}).isEmpty());
    }

    void aHundredThousandProblemsAreSound()
    {
        const auto presets = builtInPresets(arithmetic::generator());
        WS_VERIFY_OK(presets);
        QVERIFY(presets->size() >= 45);
        const QHash<QString, Promise> promised = promises();
        QHash<QString, QRegularExpression> patterns;
        for (auto it = promised.begin(); it != promised.end(); ++it)
            patterns.insert(it.key(), QRegularExpression(u"^(%1)$"_s.arg(it->pattern)));

        qsizetype checked = 0;
        QSet<QString> overfull;
        for (Seed seed = 0; checked < 100'000; ++seed) {
            for (const Preset &preset : *presets) {
                const auto sheet = presetSheet(preset.values, seed);
                WS_VERIFY_OK(sheet);
                // Each preset is one page with no repeats, whatever its numbers turn out to be.
                if ((*sheet)->pageCount() != 1 || !(*sheet)->warnings().isEmpty())
                    overfull.insert(preset.id);
                const QJsonArray problems = (*sheet)->content()[u"problems"].toArray();
                const QList<Printed> questions = questionsOf(**sheet);
                for (qsizetype i = 0; i < questions.size(); ++i) {
                    const QString skill = skillAt(preset, problems, i);
                    if (const auto fault = faultOfTask(questions[i], skill)) {
                        QCOMPARE(*fault, QString());
                        continue;
                    }
                    QVERIFY2(promised.contains(skill), qPrintable(skill));
                    QCOMPARE(faultWithWorking(questions[i]), QString());
                    QCOMPARE(brokenPromise(questions[i], skill, promised[skill].within), QString());
                    const QString statement = questions[i].filled();
                    QVERIFY2(statement.contains(patterns[skill]),
                             qUtf8Printable(skill + u' ' + statement));
                }
                checked += questions.size();
            }
        }
        QCOMPARE(overfull.values().join(u' '), QString());
    }

    void everySkillHasAPresetAndEveryTermAReview()
    {
        const auto presets = builtInPresets(arithmetic::generator());
        WS_VERIFY_OK(presets);
        for (const arithmetic::Term &term : arithmetic::terms()) {
            QStringList ids;
            for (const Preset &preset : *presets) {
                if (preset.group == term.name)
                    ids.append(preset.id);
            }
            QCOMPARE(ids.filter(u"review_"_s).size(), 1);
            for (const arithmetic::Skill &skill : term.skills)
                QVERIFY2(ids.contains(skill.id), qPrintable(skill.id));
        }
    }

    void everySkillCanHideAnOperand()
    {
        for (const arithmetic::Term &term : arithmetic::terms()) {
            for (const arithmetic::Skill &skill : term.skills) {
                const auto sheet = section({{u"skill"_s, skill.id},
                                            {u"form"_s, u"line"_s},
                                            {u"blank"_s, u"operand"_s},
                                            {u"count"_s, 40}});
                WS_VERIFY_OK(sheet);
                for (const Printed &question : questionsOf(**sheet))
                    QCOMPARE(skill.tasks ? *faultOfTask(question, skill.id)
                                         : faultWithWorking(question),
                             QString());
            }
        }
    }
};

WS_TEST(AnswersTest)

} // namespace ws::test::sums

#include "answers_test.moc"
