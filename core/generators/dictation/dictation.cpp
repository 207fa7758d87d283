#include "core/generators/dictation/dictation.h"

#include "core/base/characters.h"
#include "core/base/tr.h"
#include "core/generators/dictation/checks.h"
#include "core/generators/dictation/deal/quiz.h"
#include "core/generators/dictation/set/blank.h"
#include "core/generators/dictation/set/fitting.h"
#include "core/generators/dictation/set/matching.h"
#include "core/generators/dictation/set/picture_layout.h"
#include "core/generators/dictation/set/question_layout.h"
#include "core/generators/dictation/set/script.h"
#include "core/generators/dictation/set/sentence_layout.h"
#include "core/generators/dictation/set/wording.h"

#include <algorithm>

namespace ws::dictation {
namespace {

/// The least height of a small letter to which "Fit on one page" goes.
constexpr double smallestBandMm = 3;

/// Lines for what a short list leaves of its page.
Run spareLines(const Quiz &quiz, const Settings &settings, const Room &room)
{
    const auto isLettered = [](const QuizItem &item) { return !hasHanzi(item.entry.term); };
    const WritingLines lines(settings, std::ranges::any_of(quiz.items, isLettered));
    const auto draw = [lines](Drawing &drawing, double widthMm) {
        lines.draw(drawing, {0, edgeMm}, widthMm, 1);
    };
    const bool isCorrected = !isTraced(quiz.mode) && !isMatched(quiz.mode)
                             && quiz.mode != Mode::PictureChoice && !settings.correction;
    return {.packing = {.rowGapMm = 1.2 * settings.bandMm, .spreadMm = settings.bandMm},
            .heading = isCorrected ? Tr::tr("Corrections") : Tr::tr("Write the words again"),
            .continues = true,
            .filler = Block{{room.area.width(), lines.heightMm(1) + 2 * edgeMm}, draw}};
}

QJsonObject contentOf(const Quiz &quiz, const QList<int> &meaningRows)
{
    QJsonArray items;
    for (const QuizItem &item : quiz.items) {
        QJsonObject json{{u"term"_s, item.entry.term},
                         {u"meaning"_s, item.entry.meaning},
                         {u"answer"_s, item.answer()}};
        if (item.showsPhonetics())
            json.insert(u"phonetics"_s, item.entry.phonetics);
        if (!item.scramble.isEmpty())
            json.insert(u"scramble"_s, item.scramble);
        if (!item.missing.isEmpty())
            json.insert(u"missing"_s, toJsonArray(item.missing));
        if (!meaningRows.isEmpty())
            json.insert(u"meaning_row"_s, meaningRows[items.size()]);
        if (!item.pictureId.isEmpty())
            json.insert(u"picture"_s, item.pictureId);
        if (!item.choices.isEmpty())
            json.insert(u"choices"_s, QJsonArray::fromStringList(item.choices));
        if (item.mode == Mode::SentenceGap)
            json.insert(u"sentence"_s, item.sentence.marked());
        items.append(json);
    }
    return {{u"items"_s, items}};
}

Result<Run> setUnmatched(const Quiz &quiz, const Settings &settings, const Room &room)
{
    if (quiz.mode == Mode::SentenceGap)
        return setSentences(quiz, settings, room);
    return isPictured(quiz.mode) ? setPictures(quiz, settings, room)
                                 : setQuestions(quiz, settings, room);
}

Result<Setting> setQuiz(const Quiz &quiz, const Settings &settings, const Room &room)
{
    Setting setting{.title = titleOf(quiz),
                    .hasKey = !isTraced(quiz.mode),
                    .warnings = checkQuiz(quiz, settings),
                    .instruction = instructionFor(quiz)};
    const auto add = [&](Runs &runs, Run run) {
        if (room.mixed)
            run.heading = quiz.isFromPinyin() ? Tr::tr("Read the pinyin and write the words")
                                              : taskTitle(quiz);
        runs.push_back(std::move(run));
    };
    QList<int> meaningRows;
    if (isMatched(quiz.mode)) {
        Result<Matching> matching = setMatching(quiz, settings, room);
        if (!matching)
            return matching.error();
        meaningRows = matching->meaningRows;
        add(setting.runs, std::move(matching->run));
    } else {
        Result<Run> run = setUnmatched(quiz, settings, room);
        if (!run)
            return run.error();
        add(setting.runs, std::move(*run));
    }
    if (settings.fillPage && !room.mixed)
        setting.runs.push_back(spareLines(quiz, settings, room));
    if (quiz.mode == Mode::Listening) {
        Result<Run> script = setScript(quiz, settings, room);
        if (!script)
            return script.error();
        add(setting.keyRuns.emplace(), std::move(*script));
    }
    setting.content = [quiz, meaningRows] { return contentOf(quiz, meaningRows); };
    return setting;
}

Schema<lists::Entry> formSchema(Mode mode)
{
    Schema<lists::Entry> form;
    if (mode == Mode::SentenceGap) {
        form.string(u"term"_s, &lists::Entry::term, {lists::maxMeaningLength + 2})
            .text(Tr::tr("Sentence", "dictation"),
                  Tr::tr("Put stars round the word to leave out: I like *apples*."));
    } else {
        form.string(u"term"_s, &lists::Entry::term, {lists::maxTermLength})
            .text(Tr::tr("Word"), Tr::tr("A word, phrase or sentence."));
    }
    form.string(u"meaning"_s, &lists::Entry::meaning, {lists::maxMeaningLength})
        .text(Tr::tr("Meaning"), Tr::tr("Its translation, or a clue to it."));
    form.string(u"phonetics"_s, &lists::Entry::phonetics, {lists::maxTermLength})
        .text(Tr::tr("Phonetics"), Tr::tr("How it sounds, in phonetic symbols or pinyin."));
    return form;
}

Result<Question> questionOrError(const Result<QuizItem> &item)
{
    return item ? Result<Question>(questionOf(*item)) : item.error();
}

class DictationGenerator final : public QuestionGenerator
{
public:
    QString id() const override { return u"dictation"_s; }
    QString name() const override { return Tr::tr("Dictation"); }
    Fields fields() const override { return schema().fields(); }

    Result<Dealt> deal(const QJsonObject &values, const Request &request) const override
    {
        if (request.stop.stop_requested())
            return cancelled();
        return dealQuiz(schema().read(values), request);
    }

    Result<Setting> set(const QJsonObject &values, const Questions &questions,
                        const Room &room) const override
    {
        Settings settings = schema().read(values);
        settings.bandMm = room.tightened(settings.bandMm, smallestBandMm);
        const Result<Quiz> quiz = readQuiz(questions, settings);
        return quiz ? setQuiz(*quiz, settings, room) : quiz.error();
    }

    Result<Question> another(const QJsonObject &values, const Question &old,
                             const QSet<QString> &taken, const Request &request) const override
    {
        const Settings settings = schema().read(values);
        const Result<QuizItem> item = readItem(old, settings);
        if (!item)
            return item.error();
        return questionOrError(anotherItem(*item, settings, taken, request.seed));
    }

    QuestionForm formOf(const QJsonObject &values, const Question &question) const override
    {
        const Result<QuizItem> item = readItem(question, schema().read(values));
        if (!item)
            return {};
        const Schema<lists::Entry> form = formSchema(item->mode);
        lists::Entry shown = item->entry;
        if (item->mode == Mode::SentenceGap)
            shown.term = item->sentence.marked();
        return {form.fields(), form.write(shown)};
    }

    Result<Question> edited(const QJsonObject &values, const Question &old, const QJsonObject &form,
                            const Request &request) const override
    {
        const Settings settings = schema().read(values);
        const Result<QuizItem> item = readItem(old, settings);
        if (!item)
            return item.error();
        const lists::Entry typed = formSchema(item->mode).read(form);
        const lists::Entry entry{typed.term.simplified(), typed.meaning.simplified(),
                                 typed.phonetics.simplified(), item->entry.unit};
        return questionOrError(editedItem(*item, entry, settings, request.seed));
    }

    QJsonObject forMixedPage(QJsonObject values) const override
    {
        const Settings settings = schema().read(values);
        const lists::Entries entries = tickedEntries(settings);
        // A sentence, like a word to trace, takes a whole row.
        const auto sentences = std::ranges::count_if(
            entries, [](const lists::Entry &entry) { return entry.term.size() > 16; });
        const bool takesRows = isTraced(settings.mode) || settings.mode == Mode::SentenceGap
                               || 2 * sentences > entries.size();
        const int usual = settings.mode == Mode::PictureChoice ? 6 : 8;
        const int most = takesRows ? 4 : usual;
        if (entries.size() > most && (settings.count == 0 || settings.count > most))
            values.insert(u"count", most);
        return values;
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
