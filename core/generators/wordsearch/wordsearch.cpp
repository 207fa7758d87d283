#include "core/generators/wordsearch/wordsearch.h"

#include "core/base/tr.h"
#include "core/generators/wordsearch/arrangement.h"
#include "core/generators/wordsearch/saved_puzzle.h"

namespace ws::wordsearch {

namespace {

lists::Entries entriesOf(const Puzzle &puzzle)
{
    lists::Entries entries;
    for (const HiddenWord &word : puzzle.words)
        entries.append(word.entry);
    return entries;
}

QString titleOf(const Puzzle &puzzle)
{
    // A unit that is only a number would make a puzzling heading.
    const QString unit = lists::commonUnit(entriesOf(puzzle));
    return unit.toInt() != 0 || unit.isEmpty() || unit.size() > 40
               ? Tr::tr("Word search")
               : Tr::tr("Word search: %1").arg(unit);
}

QJsonObject contentOf(const Puzzle &puzzle)
{
    QJsonArray words;
    for (const HiddenWord &word : puzzle.words) {
        words.append(QJsonObject{{u"word"_s, word.entry.term},
                                 {u"meaning"_s, word.entry.meaning},
                                 {u"letters"_s, QString::fromStdU32String(word.letters)},
                                 {u"row"_s, word.span.row},
                                 {u"col"_s, word.span.column},
                                 {u"dr"_s, steps[word.span.direction].rows},
                                 {u"dc"_s, steps[word.span.direction].columns}});
    }
    return {{u"grid"_s, QJsonArray::fromStringList(rowsOf(puzzle))}, {u"words"_s, words}};
}

Result<Puzzle> puzzleFor(const Settings &settings, const Request &request)
{
    const int largest = largestSize(settings.largePrint, request.area);
    if (largest < std::max(settings.size, 2)) {
        const QString message =
            settings.largePrint
                ? Tr::tr("In large print, this paper has room for a grid size of at most %1. "
                         "Choose a smaller size, larger paper or ordinary print.")
                : Tr::tr("This paper has room for a grid size of at most %1. Choose a smaller "
                         "size or larger paper.");
        return badSetting(message.arg(largest));
    }
    return makePuzzle(settings, largest, request.seed, request.stop, request.used);
}

Result<Setting> setOne(const Puzzle &puzzle, const Settings &settings, const Room &room)
{
    if (puzzle.size > largestSize(false, room.area)) {
        return badSetting(Tr::tr("This grid of %1 × %1 is too large for the paper. Choose larger "
                                 "paper, or make a smaller grid.")
                              .arg(puzzle.size));
    }

    Setting setting{.title = titleOf(puzzle),
                    .content = [shown = puzzle] { return contentOf(shown); }};
    const int largest = largestSize(settings.largePrint, room.area);
    if (!puzzle.leftOut.isEmpty())
        setting.warnings.append(leftOutMessage(puzzle, largest));
    if (puzzle.size > largest) {
        setting.warnings.append(
            Tr::tr("On this paper, the letters of this grid are smaller than "
                   "large print. Choose larger paper, or make a smaller grid."));
    }
    const QList<Clue> clues = cluesFor(puzzle, settings.clues, setting.warnings);
    Result<Runs> runs = setPuzzle(puzzle, clues, settings, room);
    if (!runs)
        return runs.error();
    setting.runs = std::move(*runs);
    return setting;
}

/// Puts a further puzzle under the first one's heading.
void follow(Setting &all, Setting next, int question)
{
    all.warnings += next.warnings;
    for (Run &run : next.runs) {
        run.continues = true;
        run.instruction.clear();
        run.packing.rowGapMm = &run == &next.runs.front() ? 4 : 0;
        for (Block &block : run.blocks)
            block.question = question;
        all.runs.push_back(std::move(run));
    }
}

Schema<Settings> formSchema()
{
    Schema<Settings> form;
    lists::addWordField(form, &Settings::words)
        .text(Tr::tr("Words", "lists"), Tr::tr("The words to hide. The grid is made again."));
    return form;
}

class WordSearchGenerator final : public QuestionGenerator
{
public:
    QString id() const override { return u"wordsearch"_s; }
    QString name() const override { return Tr::tr("Word search"); }
    Fields fields() const override { return settingsSchema().fields(); }

    Result<Imported> importInput(const InputFile &input) const override
    {
        return lists::importWords(input);
    }

    Result<Dealt> deal(const QJsonObject &values, const Request &request) const override
    {
        const Result<Puzzle> puzzle = puzzleFor(settingsSchema().read(values), request);
        if (!puzzle)
            return puzzle.error();
        return Dealt{{questionOf(*puzzle)}, puzzle->warnings};
    }

    Result<Setting> set(const QJsonObject &values, const Questions &questions,
                        const Room &room) const override
    {
        const Settings settings = settingsSchema().read(values);
        // Only a review has several.
        Result<Setting> all = damagedQuestion();
        for (int index = 0; index < questions.size(); ++index) {
            const Result<Puzzle> puzzle = readPuzzle(questions[index], settings);
            Result<Setting> one = puzzle ? setOne(*puzzle, settings, room) : puzzle.error();
            if (!one || index == 0)
                all = std::move(one);
            else
                follow(*all, std::move(*one), index);
            if (!all)
                break;
        }
        return all;
    }

    bool asksInWords() const override { return false; }
    QStringList subjectsOf(const Question &question) const override { return question.answers; }

    QuestionForm formOf(const QJsonObject &values, const Question &question) const override
    {
        const Result<Puzzle> puzzle = readPuzzle(question, settingsSchema().read(values));
        if (!puzzle)
            return {};
        const Schema<Settings> form = formSchema();
        return {form.fields(), form.write({entriesOf(*puzzle)})};
    }

    Result<Question> edited(const QJsonObject &values, const Question &old, const QJsonObject &form,
                            const Request &request) const override
    {
        Settings settings = settingsSchema().read(values);
        settings.words = formSchema().read(form).words;
        settings.count = 0;
        if (const auto before = readPuzzle(old, settings);
            before && entriesOf(*before) == settings.words)
            return old;

        const Result<Puzzle> puzzle = puzzleFor(settings, request);
        if (!puzzle)
            return puzzle.error();
        // She has named each of these words, so none may be dropped or altered.
        if (!puzzle->leftOut.isEmpty())
            return badSetting(
                leftOutMessage(*puzzle, largestSize(settings.largePrint, request.area)));
        if (!puzzle->warnings.isEmpty()) {
            return badSetting(
                Tr::tr(
                    "Some words cannot be hidden as they are, so change them or take them out. %1")
                    .arg(puzzle->warnings.join(u' ')));
        }
        return questionOf(*puzzle);
    }

    QJsonObject forMixedPage(QJsonObject values) const override
    {
        constexpr int mostWords = 8;
        constexpr int mostCells = 10;
        const Settings settings = settingsSchema().read(values);
        if (settings.count == 0 || settings.count > mostWords)
            values.insert(u"count", mostWords);
        if (settings.size > mostCells)
            values.insert(u"size", 0);
        return values;
    }
};

} // namespace

const Generator &generator()
{
    static const WordSearchGenerator instance;
    return instance;
}

} // namespace ws::wordsearch
