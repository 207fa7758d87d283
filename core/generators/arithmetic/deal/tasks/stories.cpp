#include "core/generators/arithmetic/deal/tasks/stories.h"

#include "core/base/files.h"
#include "core/base/language.h"
#include "core/base/literals.h"
#include "core/generators/arithmetic/maths/typed.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <algorithm>

namespace ws::arithmetic {
namespace {

using Fillings = QHash<QString, QString>;

struct Pattern
{
    QString text;
    QList<QStringList> words;       ///< One row gives {1}, {2} and so on.
    QMap<QString, QString> numbers; ///< How each is chosen, in the order of their letters.
    QList<QStringList> working;     ///< An expression, and then its units.
    QString reply;
    std::optional<Notation> resultAs;
    int most = 0;
};

struct StoryBook
{
    QStringList names;
    QHash<QString, QList<Pattern>> patterns;
};

QList<QStringList> rowsIn(const QJsonValue &json)
{
    QList<QStringList> rows;
    for (const QJsonArray all = json.toArray(); const auto &row : all)
        rows.append(row.toString().split(u'|'));
    return rows;
}

Pattern patternIn(const QJsonObject &json, int most)
{
    Pattern pattern{json[u"text"].toString(),
                    rowsIn(json[u"words"]),
                    {},
                    rowsIn(json[u"work"]),
                    json[u"reply"].toString(),
                    {},
                    most};
    for (const QString &rule : json[u"numbers"].toString().split(u' ', Qt::SkipEmptyParts))
        pattern.numbers.insert(rule.section(u'=', 0, 0), rule.section(u'=', 1));
    if (json.contains(u"as"))
        pattern.resultAs =
            json[u"as"].toString() == u"percent" ? Notation::Percent : Notation::Fraction;
    return pattern;
}

StoryBook readStoryBook(Language language)
{
    const auto path = findDataFile(u"stories/%1.json"_s.arg(languageCode(language)));
    QFile file(path ? *path : QString());
    if (!path || !file.open(QIODevice::ReadOnly))
        return {};
    const QJsonObject json = QJsonDocument::fromJson(file.readAll()).object();
    StoryBook book{json[u"names"].toVariant().toStringList()};
    for (const QJsonArray skills = json[u"skills"].toArray(); const auto &each : skills) {
        const QJsonObject skill = each.toObject();
        for (const QJsonArray all = skill[u"patterns"].toArray(); const auto &pattern : all)
            book.patterns[skill[u"id"].toString()].append(
                patternIn(pattern.toObject(), skill[u"most"].toInt()));
    }
    return book;
}

const StoryBook &storyBook()
{
    static const StoryBook english = readStoryBook(Language::English);
    static const StoryBook chinese = readStoryBook(Language::Chinese);
    return currentLanguage() == Language::Chinese ? chinese : english;
}

/// In one pass, so that braces in a pupil's name stay as they are.
QString filledIn(const QString &text, const Fillings &fillings)
{
    static const QRegularExpression slot(uR"(\{(\w)\})"_s);
    QString filled;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : slot.globalMatch(text)) {
        filled +=
            text.sliced(done, match.capturedStart() - done) + fillings.value(match.captured(1));
        done = match.capturedEnd();
    }
    return filled + text.sliced(done);
}

/// `3..9`, `10..90:10`, `1.5..9.5:0.5`, `1/2|3/4`, or an expression in the earlier numbers.
std::optional<QString> pickNumber(Picker &picker, const QString &rule, const Fillings &fillings)
{
    if (rule.contains(u'|'))
        return picker.pick(rule.split(u'|'));
    if (!rule.contains(u"..")) {
        const Result<Problem> worked = parseProblem(filledIn(rule, fillings));
        if (!worked || contains(*worked, Sign::Remainder) || worked->back().isStacked())
            return std::nullopt;
        return numberText(worked->back().number);
    }
    const auto hundredths = [](const QString &text) { return qRound(100 * text.toDouble()); };
    const QString range = rule.section(u':', 0, 0);
    const int step = rule.contains(u':') ? hundredths(rule.section(u':', 1)) : 100;
    const int low = hundredths(range.section(u".."_s, 0, 0));
    const int high = hundredths(range.section(u".."_s, 1));
    return numberText(decimal(low + step * picker.between(0, (high - low) / step), 2));
}

/// Nobody has 1 apples or 2.5 pupils, and a remainder needs a unit of its own.
bool isSensible(const NumberSentence &sentence, const Pattern &pattern)
{
    const Problem &problem = sentence.problem;
    if (contains(problem, Sign::Remainder) != (sentence.units.size() == 2))
        return false;
    const Number &result = rightSide(problem).front().number;
    if (result.top == 0 || isEqual(result, {1}) || std::is_gt(compare(result, {pattern.most})))
        return false;
    if (result.isStacked())
        return pattern.resultAs || hasFraction(leftSide(problem));
    const auto isDecimal = [](const Token &t) {
        return t.number.notation == Notation::Decimal && t.number.bottom > 1;
    };
    return result.isWhole() || pattern.resultAs
           || (std::ranges::any_of(leftSide(problem), isDecimal) && placesOf(result) <= 2);
}

std::optional<Task> pickStory(Picker &picker, const Pattern &pattern, QStringList names)
{
    Fillings fillings;
    const QStringList words = pattern.words.isEmpty() ? QStringList() : picker.pick(pattern.words);
    for (qsizetype i = 0; i < words.size(); ++i)
        fillings.insert(QString::number(i + 1), words[i]);
    for (auto rule = pattern.numbers.begin(); rule != pattern.numbers.end(); ++rule) {
        const auto number = pickNumber(picker, *rule, fillings);
        if (!number)
            return std::nullopt;
        fillings.insert(rule.key(), *number);
    }
    Story story;
    for (const QStringList &line : pattern.working) {
        const QStringList pieces = filledIn(line.join(u'|'), fillings).split(u'|');
        const Result<Problem> problem = parseProblem(pieces.first());
        if (!problem
            || !isSensible(story.working.emplace_back(NumberSentence{*problem, pieces.mid(1)}),
                           pattern))
            return std::nullopt;
        fillings.insert(u"r"_s, answerTexts(*problem).first());
    }
    if (Number &result = story.working.back().problem.back().number; pattern.resultAs) {
        if (*pattern.resultAs == Notation::Percent && 100 % result.bottom != 0)
            return std::nullopt;
        result.notation = *pattern.resultAs;
    }
    for (const QString &person : {u"A"_s, u"B"_s}) {
        if (pattern.text.contains(u'{' + person + u'}'))
            fillings.insert(person, names.takeAt(picker.between(0, names.size() - 1)));
    }
    story.text = filledIn(pattern.text, fillings);
    story.reply = filledIn(pattern.reply, fillings);
    return story;
}

} // namespace

TaskMakers stories(const QString &skill, QStringList names)
{
    // A ? would pass for a place in the reply.
    names.removeIf(
        [](const QString &name) { return name.trimmed().isEmpty() || name.contains(u'?'); });
    names.removeDuplicates();
    if (names.size() < 2)
        names = storyBook().names;
    TaskMakers makers;
    for (const QList<Pattern> all = storyBook().patterns.value(skill); const Pattern &pattern : all)
        makers.emplace_back([=](Picker &picker) { return pickStory(picker, pattern, names); });
    return makers;
}

} // namespace ws::arithmetic
