#include "core/generators/crossword/crossword.h"

#include "core/base/tr.h"
#include "core/generators/crossword/figures.h"
#include "core/generators/crossword/saved_puzzle.h"
#include "core/generators/naming.h"
#include "core/generators/word_bank.h"
#include "core/generators/wordgrid/arrangement.h"
#include "core/generators/wordgrid/sections.h"
#include "core/lists/words/word_pictures.h"

#include <algorithm>

namespace ws::crossword {

namespace {

using wordgrid::ClueGroups;

/// A character needs more room than a letter.
constexpr wordgrid::CellSizes letterCells{7, 7, 8, 10, 16};
constexpr wordgrid::CellSizes characterCells{9, 9, 11, 12, 20};
/// No grid is made with smaller cells, and none that is already made is set with less than the
/// next.
constexpr double smallestDealtMm = 6;
constexpr double smallestSetMm = 4.5;

QJsonObject contentOf(const Puzzle &puzzle)
{
    QJsonArray words;
    for (const CluedWord &word : puzzle.words) {
        QJsonObject one =
            wordgrid::wordContent(word.entry, word.letters, word.place.start, word.place.step());
        one.insert(u"number", word.number);
        one.insert(u"clue", word.picture.isEmpty() ? word.clue : word.picture);
        words.append(one);
    }
    return {{u"grid"_s, QJsonArray::fromStringList(rowsOf(puzzle))}, {u"words"_s, words}};
}

ClueGroups clueGroups(const Puzzle &puzzle, const Settings &settings, QStringList &warnings)
{
    const QString across = Tr::tr("Across", "crossword");
    const QString down = Tr::tr("Down", "crossword");
    ClueGroups groups{{across}, {down}};
    QStringList lost;
    for (const CluedWord &word : puzzle.words) {
        const auto picture = lists::pictureWithId(word.picture, settings.words);
        if (!picture && !word.picture.isEmpty())
            lost.append(word.entry.term);
        groups[word.place.isDown ? 1 : 0].clues.append(
            {.text = picture ? QString() : word.clue, .number = word.number, .picture = picture});
    }
    groups.removeIf([](const wordgrid::ClueGroup &group) { return group.clues.isEmpty(); });
    warnings += warningNaming(
        Tr::tr("The word list does not hold the pictures of these, so they get another clue: %1"),
        lost);
    warnings += wordgrid::unprintableIn(groups);
    return groups;
}

QString instructionFor(const Settings &settings, bool isChinese)
{
    if (settings.wordBank)
        return Tr::tr("Choose the word for each clue from the box, and write it in the grid.");
    if (settings.clues == Clues::Pictures)
        return Tr::tr("Write the word for each picture in the grid.");
    if (settings.clues == Clues::Scrambled)
        return Tr::tr("Put each clue in order, and write the word in the grid.");
    return isChinese ? Tr::tr("Write the word for each clue, with one character in each square.")
                     : Tr::tr("Write the word for each clue, with one letter in each square.");
}

Result<Setting> setOne(const Puzzle &puzzle, const Settings &settings, const Room &room)
{
    if (!wordgrid::fitsIn(puzzle.size(), wordgrid::largestGrid(smallestSetMm, room.area)))
        return wordgrid::tooLargeForPaper(puzzle.size());

    Setting setting{.title = wordgrid::titleOf(puzzle.entries(), Tr::tr("Crossword")),
                    .content = [shown = puzzle] { return contentOf(shown); }};
    if (puzzle.words.size() == 1)
        setting.warnings.append(Tr::tr("A crossword needs at least two words."));
    if (!puzzle.leftOut.isEmpty()) {
        setting.warnings.append(
            leftOutMessage(puzzle, wordgrid::largestGrid(smallestDealtMm, room.area)));
    }
    const bool isChinese = wordgrid::isChinese(puzzle.cells());
    wordgrid::PuzzleView view{
        .cells = puzzle.size(),
        .sizes = isChinese ? characterCells : letterCells,
        .drawGrid = [=](double cellMm) { return drawGrid(puzzle, settings, cellMm); },
        .instruction = instructionFor(settings, isChinese),
        .clues = clueGroups(puzzle, settings, setting.warnings)};
    if (settings.wordBank) {
        view.foot = wordBankBlock(lists::termsOf(puzzle.entries()), {room.mixed ? 4.2 : 5},
                                  room.area.width(), 3, 0.3);
    }
    Result<Runs> runs = wordgrid::arrange(view, room);
    if (!runs)
        return runs.error();
    setting.runs = std::move(*runs);
    return setting;
}

/// The entries with their pictures, of which a question holds only the ids.
lists::Entries entriesToEdit(const Puzzle &puzzle, const Settings &settings)
{
    lists::Entries entries;
    for (const CluedWord &word : puzzle.words) {
        lists::Entry &entry = entries.emplaceBack(word.entry);
        const auto listed = std::ranges::find(settings.words, entry.term, &lists::Entry::term);
        if (listed != settings.words.end())
            entry.picture = listed->picture;
        if (!word.picture.isEmpty() && lists::pictureId(entry) != word.picture)
            entry.picture = word.picture;
    }
    return entries;
}

class CrosswordGenerator final : public QuestionGenerator
{
public:
    QString id() const override { return u"crossword"_s; }
    QString name() const override { return Tr::tr("Crossword"); }
    Fields fields() const override { return settingsSchema().fields(); }

    Result<Imported> importInput(const InputFile &input) const override
    {
        return lists::importWords(input);
    }

    Result<Dealt> deal(const QJsonObject &values, const Request &request) const override
    {
        const auto made = makePuzzle(settingsSchema().read(values), largestFor(request),
                                     request.seed, request.stop, request.used);
        if (!made)
            return made.error();
        return Dealt{{questionOf(made->puzzle)}, made->wordWarnings + made->clueWarnings};
    }

    Result<Setting> set(const QJsonObject &values, const Questions &questions,
                        const Room &room) const override
    {
        const Settings settings = settingsSchema().read(values);
        return wordgrid::setEach(questions, [&](const Question &question) {
            const Result<Puzzle> puzzle = readPuzzle(question, settings);
            return puzzle ? setOne(*puzzle, settings, room) : puzzle.error();
        });
    }

    bool asksInWords() const override { return false; }
    QStringList subjectsOf(const Question &question) const override { return question.answers; }

    QuestionForm formOf(const QJsonObject &values, const Question &question) const override
    {
        const Settings settings = settingsSchema().read(values);
        const Result<Puzzle> puzzle = readPuzzle(question, settings);
        return puzzle ? wordgrid::formWith(entriesToEdit(*puzzle, settings)) : QuestionForm();
    }

    Result<Question> edited(const QJsonObject &values, const Question &old, const QJsonObject &form,
                            const Request &request) const override
    {
        Settings settings = settingsSchema().read(values);
        const lists::Entries words = wordgrid::wordsIn(form);
        if (const auto before = readPuzzle(old, settings);
            before && entriesToEdit(*before, settings) == words)
            return old;

        settings.words = words;
        settings.count = 0;
        const auto made = makePuzzle(settings, largestFor(request), request.seed, request.stop);
        if (!made)
            return made.error();
        if (!made->puzzle.leftOut.isEmpty())
            return wordgrid::wordsAltered({leftOutMessage(made->puzzle, largestFor(request))});
        if (!made->wordWarnings.isEmpty())
            return wordgrid::wordsAltered(made->wordWarnings);
        return questionOf(made->puzzle);
    }

    QJsonObject forMixedPage(QJsonObject values) const override
    {
        constexpr int mostWords = 8;
        if (const int count = values.value(u"count").toInt(); count == 0 || count > mostWords)
            values.insert(u"count", mostWords);
        return values;
    }

private:
    static QSize largestFor(const Request &request)
    {
        return wordgrid::largestGrid(smallestDealtMm, request.area);
    }
};

} // namespace

const Generator &generator()
{
    static const CrosswordGenerator instance;
    return instance;
}

} // namespace ws::crossword
