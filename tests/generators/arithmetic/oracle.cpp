#include "tests/generators/arithmetic/oracle.h"

#include "core/base/literals.h"
#include "core/generators/arithmetic/arithmetic.h"
#include "tests/support/sheets.h"

#include <QHash>
#include <QRegularExpression>

#include <numeric>

namespace ws::test::sums {
namespace {

Ratio ratio(qint64 top, qint64 bottom)
{
    if (bottom == 0)
        return {0, 0};
    const qint64 factor = std::gcd(top, bottom) * (bottom < 0 ? -1 : 1);
    return {top / factor, bottom / factor};
}

Ratio literal(QString word)
{
    // 1.1666… is 1.1 and then 6 for ever: the part that recurs stands over nines.
    static const QRegularExpression recurring(uR"(^(\d+\.\d*?)(\d+?)\2+…$)"_s);
    if (const auto match = recurring.match(word); match.hasMatch()) {
        const QString start = match.captured(1);
        const QString nines = QString(match.capturedLength(2), u'9')
                              + QString(start.size() - start.indexOf(u'.') - 1, u'0');
        return apply(literal(start), u'+',
                     ratio(match.captured(2).toLongLong(), nines.toLongLong()));
    }
    if (word.endsWith(u'%'))
        return apply(literal(word.chopped(1)), u'÷', {100});
    if (const QStringList parts = word.split(u'_'); parts.size() == 2)
        return apply(literal(parts[0]), u'+', literal(parts[1]));
    if (const QStringList parts = word.split(u'/'); parts.size() == 2)
        return ratio(parts[0].toLongLong(), parts[1].toLongLong());
    qint64 bottom = 1;
    for (auto i = word.indexOf(u'.') + 1; i > 0 && i < word.size(); ++i)
        bottom *= 10;
    bool ok = false;
    const qint64 top = word.remove(u'.').toLongLong(&ok);
    return ratio(top, ok ? bottom : 0);
}

/// Recursive descent over words.
class Reader
{
public:
    explicit Reader(QString text)
        : m_words(text.replace(u"("_s, u"( "_s).replace(u")"_s, u" )"_s).split(u' '))
    {
    }

    QString peek() const { return m_words.value(m_at); }
    QString take() { return m_words.value(m_at++); }
    const QList<Step> &steps() const { return m_steps; }

    Ratio expression()
    {
        const Ratio first = total();
        if (peek() != u":")
            return first;
        take();
        return apply(first, u'÷', total());
    }

private:
    Ratio total() { return chain(u"+−", &Reader::term); }
    Ratio term() { return chain(u"×÷", &Reader::factor); }

    Ratio chain(QStringView signs, Ratio (Reader::*operand)())
    {
        Ratio value = (this->*operand)();
        while (peek().size() == 1 && signs.contains(peek())) {
            const QChar sign = take().front();
            const Ratio next = (this->*operand)();
            m_steps.append({value, sign, next, apply(value, sign, next)});
            value = m_steps.last().result;
        }
        return value;
    }

    Ratio factor()
    {
        static const QHash<QString, Ratio> units{
            {u"yuan"_s, {100}},    {u"jiao"_s, {10}}, {u"fen"_s, {1}},    {u"km"_s, {1'000'000}},
            {u"m"_s, {1000}},      {u"dm"_s, {100}},  {u"cm"_s, {10}},    {u"mm"_s, {1}},
            {u"t"_s, {1'000'000}}, {u"kg"_s, {1000}}, {u"g"_s, {1}},      {u"h"_s, {3600}},
            {u"min"_s, {60}},      {u"s"_s, {1}},     {u"%"_s, {1, 100}}, {u"m²"_s, {100}},
            {u"dm²"_s, {1}}};
        if (peek() == u"(") {
            take();
            const Ratio value = expression();
            take();
            return value;
        }
        const Ratio value = literal(take());
        if (!units.contains(peek()))
            return value;
        const Ratio amount = apply(value, u'×', units[take()]);
        return !peek().isEmpty() && peek().front().isDigit() ? apply(amount, u'+', factor())
                                                             : amount;
    }

    QStringList m_words;
    qsizetype m_at = 0;
    QList<Step> m_steps;
};

bool hasSecondAnswer(const Printed &question)
{
    // An equation in which one unknown stands once holds for one number, or for nearly all.
    for (qsizetype i = 0; i < question.answers.size(); ++i) {
        const Ratio given = literal(question.answers[i]);
        for (const QString &other : {u"0"_s, u"1"_s, u"97"_s}) {
            Printed changed = question;
            changed.answers[i] = other;
            if (given.bottom != 0 && literal(other) != given && isTrue(changed.filled()))
                return true;
        }
    }
    return false;
}

bool hasUselessBrackets(const QString &statement)
{
    QList<qsizetype> open;
    for (qsizetype i = 0; i < statement.size(); ++i) {
        if (statement[i] == u'(')
            open.append(i);
        if (statement[i] == u')'
            && isTrue(QString(statement).remove(i, 1).remove(open.takeLast(), 1)))
            return true;
    }
    return false;
}

} // namespace

Ratio apply(Ratio a, QChar sign, Ratio b)
{
    if (a.bottom == 0 || b.bottom == 0)
        return {0, 0};
    if (sign == u'×')
        return ratio(a.top * b.top, a.bottom * b.bottom);
    if (sign == u'÷')
        return ratio(a.top * b.bottom, a.bottom * b.top);
    return ratio(a.top * b.bottom + (sign == u'+' ? 1 : -1) * b.top * a.bottom,
                 a.bottom * b.bottom);
}

Ratio valueOf(const QString &expression, Ratio x)
{
    static const QRegularExpression unwritten(uR"((?<=[\d)%])(?=[x(]))"_s);
    QString text = QString(expression).replace(unwritten, u" × "_s);
    Reader reader(text.replace(u'x', u"%1/%2"_s.arg(x.top).arg(x.bottom)));
    const Ratio value = reader.expression();
    return reader.peek().isEmpty() ? value : Ratio{0, 0};
}

QList<Step> stepsOf(const QString &expression)
{
    Reader reader(expression);
    reader.expression();
    return reader.steps();
}

QString Printed::filled() const
{
    QString statement = text;
    for (const QString &answer : answers.first(std::min(answers.size(), text.count(u'?'))))
        statement.replace(statement.indexOf(u'?'), 1, answer);
    return statement;
}

QList<Step> Printed::steps() const
{
    Reader reader(filled());
    reader.expression();
    QList<Step> all = reader.steps();
    if (text.contains(u'…'))
        all[0].result = {all[0].a.top / all[0].b.top};
    return all;
}

QList<Printed> questionsOf(const Exercise &exercise)
{
    QList<Printed> questions;
    for (const QJsonArray all = exercise.content()[u"problems"].toArray(); const auto &each : all) {
        const QJsonObject problem = each.toObject();
        questions.append(
            {problem[u"text"].toString(), problem[u"answers"].toVariant().toStringList(),
             problem[u"steps"].toVariant().toStringList(), problem[u"note"].toString()});
    }
    return questions;
}

Result<ExercisePtr> presetSheet(QJsonObject values, Seed seed, QSizeF area)
{
    values.remove(u"title");
    return generate(arithmetic::generator(), values, seed, area);
}

Result<ExercisePtr> section(const QJsonObject &values, Seed seed)
{
    return generate(arithmetic::generator(), {{u"sections"_s, QJsonArray{values}}}, seed);
}

bool isTrue(const QString &statement)
{
    Reader reader(statement);
    const Ratio left = reader.expression();
    const QString relation = reader.take();
    const Ratio right = reader.expression();
    if (left.bottom == 0 || right.bottom == 0)
        return false;
    if (reader.take() == u"……") {
        const Step division = reader.steps().first();
        const qint64 rest = reader.take().toLongLong();
        return rest > 0 && rest < division.b.top
               && division.b.top * right.top + rest == division.a.top;
    }
    const qint64 gap = apply(left, u'−', right).top;
    return relation == (gap == 0 ? u"=" : gap < 0 ? u"<" : u">");
}

QString faultOf(const Printed &question)
{
    static const QRegularExpression trailingZero(uR"(\.\d*0\b)"_s);
    if (question.answers.isEmpty() || question.text.count(u'?') != question.answers.size())
        return u"blanks and answers differ: "_s + question.text;
    const QString statement = question.filled();
    if (!isTrue(statement))
        return u"false: "_s + statement;
    if (hasSecondAnswer(question))
        return u"two answers: "_s + question.text;
    if (statement.contains(trailingZero))
        return u"trailing zero: "_s + statement;
    if (question.text.contains(u'=') && hasUselessBrackets(statement))
        return u"useless brackets: "_s + statement;
    for (const Step &step : question.steps()) {
        if (step.result.top < 0)
            return u"below zero: "_s + statement;
    }
    return {};
}

bool regroups(const Step &step)
{
    for (qint64 a = step.a.top, b = step.b.top; b > 0; a /= 10, b /= 10) {
        if (step.sign == u'+' ? a % 10 + b % 10 >= 10 : a % 10 < b % 10)
            return true;
    }
    return false;
}

bool isTrivial(const Step &step)
{
    if (step.a.top == 0 || step.b.top == 0 || step.result.top == 0)
        return true;
    const Ratio one{1};
    return (step.sign == u'×' && (step.a == one || step.b == one))
           || (step.sign == u'÷' && (step.b == one || step.a == step.b));
}

} // namespace ws::test::sums
