// Answers the questions with pictures, figures and stories afresh, from their English text.
#include "core/base/literals.h"
#include "tests/generators/arithmetic/oracle.h"

#include <QRegularExpression>

#include <numeric>

namespace ws::test::sums {
namespace {

QStringList matchesOf(const QString &pattern, const QString &text)
{
    QStringList all;
    for (const QRegularExpressionMatch &match : QRegularExpression(pattern).globalMatch(text))
        all.append(match.captured());
    return all;
}

QList<int> numbersOf(const QString &text)
{
    QList<int> numbers;
    for (const QString &digits : matchesOf(uR"(\d+)"_s, text))
        numbers.append(digits.toInt());
    return numbers;
}

int thingsIn(const QString &text)
{
    return static_cast<int>(matchesOf(uR"([^ ?○□\d()])"_s, text).size());
}

QString pictureSentence(const QString &text, bool multiplies)
{
    const QStringList groups = text.split(u" | "_s);
    const int a = thingsIn(groups[0]);
    const int b = thingsIn(groups[1]);
    if (multiplies)
        return u"%1 × %2 = %3"_s.arg(a).arg(groups.size()).arg(a * groups.size());
    if (const int total = numbersOf(text).value(0); total > 0)
        return u"%1 − %2 = %3"_s.arg(total).arg(a).arg(total - a);
    return text.contains(u'✕') ? u"%1 − %2 = %3"_s.arg(a + b).arg(b).arg(a)
                               : u"%1 + %2 = %3"_s.arg(a).arg(b).arg(a + b);
}

/// Every way to go on by a rule that a child might try: steps or ratios that repeat, or steps that
/// grow evenly. A fair pattern leaves one.
QSet<QString> continuationsOf(const QStringList &row)
{
    QList<int> start;
    while (row[start.size()] != u"?")
        start.append(row[start.size()].toInt());
    const QList<std::function<int(const QList<int> &)>> rules{
        [](const QList<int> &t) { return 2 * t.last() - t.rbegin()[1]; },
        [](const QList<int> &t) { return t.last() + t.rbegin()[1] - t.rbegin()[2]; },
        [](const QList<int> &t) { return 3 * t.last() - 3 * t.rbegin()[1] + t.rbegin()[2]; },
        [](const QList<int> &t) { return 2 * t.last(); },
        [](const QList<int> &t) { return t.last() + t.rbegin()[1]; }};
    QSet<QString> found;
    for (const auto &next : rules) {
        QList<int> terms = start.first(3);
        QStringList answers;
        bool fits = true;
        for (qsizetype at = 3; at < row.size(); ++at) {
            terms.append(next(terms));
            if (row[at] == u"?")
                answers.append(QString::number(terms.last()));
            else
                fits = fits && row[at].toInt() == terms.last();
        }
        if (fits)
            found.insert(answers.join(u' '));
    }
    return found;
}

QString numberLineAnswer(const QStringList &row)
{
    QList<int> given;
    for (int at = 0; at < row.size(); ++at) {
        if (row[at].front().isDigit())
            given.append(at);
    }
    const int first = row[given.first()].toInt();
    const int step = (row[given.last()].toInt() - first) / (given.last() - given.first());
    QStringList answers;
    for (int at = 0; at < row.size(); ++at) {
        if (row[at] == u"?")
            answers.append(QString::number(first + (at - given.first()) * step));
    }
    return answers.join(u' ');
}

QString shapesAnswer(const QStringList &row)
{
    QSet<QString> found;
    const QString shown = row.join(QString()).remove(u'?');
    for (qsizetype period = 1; 2 * period <= shown.size(); ++period) {
        const QString endless = shown.first(period).repeated(20);
        if (endless.startsWith(shown))
            found.insert(
                endless.sliced(shown.size(), 3).split(QString(), Qt::SkipEmptyParts).join(u' '));
    }
    return found.values().join(u" or "_s);
}

QString paymentAnswer(const QString &text)
{
    const Ratio price = valueOf(text.section(u" from: "_s, 0, 0).sliced(4));
    const QStringList tokens = text.section(u": "_s, 1).split(u", "_s);
    QSet<QString> ways;
    for (int set = 1; set < 1 << tokens.size(); ++set) {
        QStringList taken;
        for (int at = 0; at < tokens.size(); ++at) {
            if (set & 1 << at)
                taken.append(tokens[at]);
        }
        if (valueOf(taken.join(u" + "_s)) == price)
            ways.insert(taken.join(u" + "_s));
    }
    return ways.values().join(u" or "_s);
}

QString measureAnswer(const QString &text)
{
    const QList<int> n = numbersOf(text) + QList<int>(3);
    const bool area = text.contains(u"Area");
    double value = area ? n[0] * n[1] - n[2] * n[3] : 2 * n[0] + 2 * n[1];
    if (text.startsWith(u"Square"))
        value = n[0] * (area ? n[0] : 4);
    else if (text.startsWith(u"Triangle"))
        value /= 2;
    else if (text.startsWith(u"Trapezium"))
        value = (n[0] + n[1]) * n[2] / 2.0;
    else if (const double r = n[0] / (text.contains(u"radius") ? 1.0 : 2.0);
             text.startsWith(u"Circle"))
        value = 3.14 * r * (area ? r : 2);
    return QString::number(value, 'g', 8);
}

QString divisibilityAnswer(const QString &text)
{
    const QList<int> n = numbersOf(text) + QList{0};
    if (text.contains(u"common"))
        return QString::number(text.startsWith(u"Highest") ? std::gcd(n[0], n[1])
                                                           : std::lcm(n[0], n[1]));
    QStringList found;
    for (int k = 1, rest = n[0]; k <= std::max(n[0], n[1]); ++k) {
        for (; text.contains(u"primes") && k > 1 && rest % k == 0; rest /= k)
            found.append(QString::number(k));
        if ((text.contains(u"factors") && n[0] % k == 0)
            || (text.contains(u"multiples") && k % n[0] == 0))
            found.append(QString::number(k));
    }
    return found.join(text.contains(u"primes") ? u" × "_s : u", "_s);
}

/// Each line is true, the story gives no number that they leave out, and the last gives the answer.
QString storyAnswer(const Printed &question)
{
    static const QString number = uR"(\d+(?:[./]\d+)?%?)"_s;
    const QString working = question.working.join(u' ');
    for (const QString &given : matchesOf(number, QString(question.text).remove(u"（1）"_s))) {
        // A ratio's terms go into a fraction, and a scale's 1 is no operand.
        if (!matchesOf(number, working).contains(given) && given != u"1" && !working.contains(u'/'))
            return u"unused: "_s + given;
    }
    if (!std::ranges::all_of(question.working, isTrue))
        return u"false: "_s + working;
    return question.working.last()
        .section(u" = "_s, 1)
        .split(u" …… "_s)
        .first(question.answers.size())
        .join(u' ');
}

std::optional<QString> rightAnswer(const Printed &question, const QString &skill)
{
    const QString &text = question.text;
    const QList<int> n = numbersOf(text);
    if (skill == u"counting" || skill == u"ten_frames")
        return QString::number(thingsIn(text));
    if (skill.startsWith(u"picture_"))
        return pictureSentence(text, skill == u"picture_products");
    if (skill.startsWith(u"number_line"))
        return numberLineAnswer(text.split(u", "_s));
    if (skill == u"shape_patterns")
        return shapesAnswer(text.split(u", "_s));
    if (skill.endsWith(u"_patterns"))
        return continuationsOf(text.split(u", "_s)).values().join(u" or "_s);
    if (skill == u"clocks_draw")
        return text.section(u' ', -1);
    if (skill.startsWith(u"clocks"))
        return u"%1:%2"_s.arg(n[0]).arg(n[1] % 12 * 5, 2, 10, QChar(u'0'));
    if (skill == u"paying")
        return paymentAnswer(text);
    if (skill == u"counting_money" || skill == u"change")
        return isTrue(question.filled()) ? question.answers.join(u' ') : QString();
    if (skill == u"fraction_shapes")
        return n.isEmpty() ? u"%1/%2"_s.arg(text.count(u'■')).arg(text.size() - 2)
                           : text.section(u' ', -1);
    if (skill == u"perimeter" || skill.endsWith(u"area") || skill.startsWith(u"circle"))
        return std::ranges::all_of(question.working, isTrue) ? measureAnswer(text) : QString();
    if (skill == u"factors_multiples" || skill == u"common_factors")
        return std::ranges::all_of(question.working, isTrue) ? divisibilityAnswer(text) : QString();
    if (skill.startsWith(u"stories_") || skill == u"discounts")
        return storyAnswer(question);
    return std::nullopt;
}

} // namespace

std::optional<QString> faultOfTask(const Printed &question, const QString &skill)
{
    const auto right = rightAnswer(question, skill);
    if (!right)
        return std::nullopt;
    const QString given = question.answers.join(u' ');
    return *right == given ? QString() : u"%1 has %2, not %3"_s.arg(question.text, given, *right);
}

} // namespace ws::test::sums
