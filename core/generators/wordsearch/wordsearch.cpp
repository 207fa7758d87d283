#include "core/generators/wordsearch/wordsearch.h"

#include "core/base/tr.h"
#include "core/generators/wordsearch/sheet.h"

namespace ws::wordsearch {

namespace {

class WordSearch : public Exercise
{
public:
    WordSearch(Puzzle puzzle, QList<Drawing> pages)
        : m_puzzle(std::move(puzzle)), m_pages(std::move(pages))
    {
    }

    QString title() const override
    {
        lists::Entries entries;
        for (const HiddenWord &word : m_puzzle.words)
            entries.append(word.entry);
        // A unit that is only a number would make a puzzling heading.
        const QString unit = lists::commonUnit(entries);
        return unit.toInt() != 0 || unit.isEmpty() || unit.size() > 40
                   ? Tr::tr("Word search")
                   : Tr::tr("Word search: %1").arg(unit);
    }

    int pageCount() const override { return static_cast<int>(m_pages.size()); }
    Drawing page(int index) const override { return m_pages[index]; }
    QStringList warnings() const override { return m_puzzle.warnings; }

    QJsonObject content() const override
    {
        QJsonArray grid;
        for (int row = 0; row < m_puzzle.size; ++row)
            grid.append(QString::fromUcs4(&m_puzzle.cells[row * m_puzzle.size], m_puzzle.size));
        QJsonArray words;
        for (const HiddenWord &word : m_puzzle.words) {
            words.append(QJsonObject{{u"word"_s, word.entry.term},
                                     {u"meaning"_s, word.entry.meaning},
                                     {u"letters"_s, QString::fromStdU32String(word.letters)},
                                     {u"row"_s, word.span.row},
                                     {u"col"_s, word.span.column},
                                     {u"dr"_s, steps[word.span.direction].rows},
                                     {u"dc"_s, steps[word.span.direction].columns}});
        }
        return {{u"grid"_s, grid}, {u"words"_s, words}};
    }

private:
    Puzzle m_puzzle;
    QList<Drawing> m_pages;
};

class WordSearchGenerator : public Generator
{
public:
    QString id() const override { return u"wordsearch"_s; }
    QString name() const override { return Tr::tr("Word search"); }
    Fields fields() const override { return settingsSchema().fields(); }

    Result<Imported> importInput(const InputFile &input) const override
    {
        return lists::importWords(input);
    }

    Result<ExercisePtr> generate(const QJsonObject &values, const Request &request) const override
    {
        const Settings settings = settingsSchema().read(values);
        const int largest = largestSize(settings, request.area);
        if (largest < std::max(settings.size, 2)) {
            const QString message =
                settings.largePrint
                    ? Tr::tr("In large print, this paper has room for a grid size of at most %1. "
                             "Choose a smaller size, larger paper or ordinary print.")
                    : Tr::tr("This paper has room for a grid size of at most %1. Choose a smaller "
                             "size or larger paper.");
            return badSetting(message.arg(largest));
        }
        auto puzzle = makePuzzle(settings, largest, request.seed, request.stop);
        if (!puzzle)
            return puzzle.error();
        const QList<Clue> clues = cluesFor(*puzzle, settings.clues, puzzle->warnings);
        auto pages = drawSheet(*puzzle, clues, settings, request.area);
        if (!pages)
            return pages.error();
        return std::make_shared<const WordSearch>(std::move(*puzzle), std::move(*pages));
    }
};

} // namespace

const Generator &generator()
{
    static const WordSearchGenerator instance;
    return instance;
}

} // namespace ws::wordsearch
