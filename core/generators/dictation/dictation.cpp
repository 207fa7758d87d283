#include "core/generators/dictation/dictation.h"

#include "core/base/tr.h"
#include "core/generators/dictation/clues.h"
#include "core/generators/dictation/matching.h"
#include "core/generators/dictation/question_layout.h"
#include "core/generators/dictation/script.h"

#include <algorithm>

namespace ws::dictation {
namespace {

QString taskTitle(const Quiz &quiz)
{
    switch (quiz.mode) {
    case Mode::Word:
        break;
    case Mode::Meaning:
        return Tr::tr("Write the meanings");
    case Mode::Mixed:
        return Tr::tr("Write the word or its meaning");
    case Mode::Listening:
        return Tr::tr("Listen and write the words");
    case Mode::FirstLetter:
        return Tr::tr("Finish the words");
    case Mode::MissingLetters:
        return Tr::tr("Fill in the gaps");
    case Mode::Scrambled:
        return Tr::tr("Put in order and write");
    case Mode::Matching:
        return Tr::tr("Read and match");
    case Mode::Trace:
        return Tr::tr("Trace and copy the words");
    }
    const auto isChinese = [](const Question &question) { return hasHanzi(question.entry.term); };
    return std::ranges::all_of(quiz.questions, isChinese) ? Tr::tr("Write the Chinese words")
                                                          : Tr::tr("Write the words");
}

QJsonObject itemOf(const Question &question)
{
    QJsonObject item{{u"term"_s, question.entry.term},
                     {u"meaning"_s, question.entry.meaning},
                     {u"answer"_s, question.answer()}};
    if (question.phonetics)
        item.insert(u"phonetics"_s, question.entry.phonetics);
    if (!question.scramble.isEmpty())
        item.insert(u"scramble"_s, question.scramble);
    if (!question.missing.isEmpty()) {
        QJsonArray places;
        for (const int place : question.missing)
            places.append(place);
        item.insert(u"missing"_s, places);
    }
    return item;
}

struct Layout
{
    Pages sheet;
    Pages key;
    QList<int> meaningRows; ///< Only for matching.
};

Result<Layout> layOut(const Quiz &quiz, const Settings &settings, QSizeF area, Random &random)
{
    if (quiz.mode == Mode::Matching) {
        const Result<Matching> matching = layOutMatching(quiz, settings, area, random);
        if (!matching)
            return matching.error();
        return Layout{matching->pages, matching->pages, matching->meaningRows};
    }
    const Result<Pages> sheet = layOutQuestions(quiz, settings, area);
    if (!sheet)
        return sheet.error();
    if (quiz.mode == Mode::Trace)
        return Layout{*sheet};
    const Result<Pages> key =
        quiz.mode == Mode::Listening ? layOutScript(quiz, settings, area) : sheet;
    if (!key)
        return key.error();
    return Layout{*sheet, *key};
}

class DictationSheet final : public Exercise
{
public:
    DictationSheet(Quiz quiz, Layout layout) : m_quiz(std::move(quiz)), m_layout(std::move(layout))
    {
    }

    QString title() const override
    {
        lists::Entries entries;
        for (const Question &question : m_quiz.questions)
            entries.append(question.entry);
        // A unit's name can be as long as a sentence, which is no heading.
        const QString unit = lists::commonUnit(entries);
        if (unit.isEmpty() || unit.size() > 24)
            return taskTitle(m_quiz);
        return u"%1 · %2"_s.arg(taskTitle(m_quiz), unit);
    }

    int pageCount() const override { return m_layout.sheet.count; }
    Drawing page(int index) const override { return m_layout.sheet.draw(index); }
    int keyPageCount() const override { return m_layout.key.count; }
    Drawing keyPage(int index) const override { return m_layout.key.draw(index); }
    QStringList warnings() const override { return m_quiz.warnings; }

    QJsonObject content() const override
    {
        QJsonArray items;
        for (qsizetype index = 0; index < m_quiz.questions.size(); ++index) {
            QJsonObject item = itemOf(m_quiz.questions[index]);
            if (!m_layout.meaningRows.isEmpty())
                item.insert(u"meaning_row"_s, m_layout.meaningRows[index]);
            items.append(item);
        }
        return {{u"items"_s, items}};
    }

private:
    Quiz m_quiz;
    Layout m_layout;
};

class DictationGenerator final : public Generator
{
public:
    QString id() const override { return u"dictation"_s; }
    QString name() const override { return Tr::tr("Dictation"); }
    Fields fields() const override { return schema().fields(); }

    Result<ExercisePtr> generate(const QJsonObject &values, const Request &request) const override
    {
        const Settings settings = schema().read(values);
        Random random(request.seed);
        Result<Quiz> quiz = makeQuiz(settings, random);
        if (!quiz)
            return quiz.error();
        if (request.stop.stop_requested())
            return cancelled();
        Result<Layout> layout = layOut(*quiz, settings, request.area, random);
        if (!layout)
            return layout.error();
        return std::make_shared<const DictationSheet>(std::move(*quiz), std::move(*layout));
    }

    Result<Imported> importInput(const InputFile &input) const override
    {
        return lists::importWords(input);
    }
};

} // namespace

const Generator &generator()
{
    static const DictationGenerator instance;
    return instance;
}

} // namespace ws::dictation
