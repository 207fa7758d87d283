#include "core/generators/sudoku/sudoku.h"

#include "core/base/tr.h"
#include "core/files/decode.h"
#include "core/generators/sudoku/deal/batch.h"
#include "core/generators/sudoku/logic/notation.h"
#include "core/generators/sudoku/set/sheet.h"

namespace ws::sudoku {
namespace {

Result<std::vector<Puzzle>> readPuzzles(const QString &text, const std::stop_token &stop)
{
    const auto grids = parseGrids(text);
    if (!grids)
        return grids.error();
    if (grids->empty())
        return badSetting(Tr::tr("There is no puzzle in this text. Write . or 0 for a blank."));
    if (grids->size() > maxPuzzles)
        return badSetting(Tr::tr("A sheet holds at most %1 puzzles.").arg(maxPuzzles));
    std::vector<Puzzle> puzzles;
    for (const Grid &grid : *grids) {
        if (stop.stop_requested())
            return cancelled();
        const auto puzzle =
            grid.size() == grids->front().size()
                ? checkedPuzzle(grid)
                : badSetting(
                      Tr::tr("It differs in size from the first. Print one size at a time."));
        if (!puzzle) {
            return badSetting(
                Tr::tr("Puzzle %1: %2")
                    .arg(QString::number(puzzles.size() + 1), puzzle.error().message));
        }
        puzzles.push_back(*puzzle);
    }
    return puzzles;
}

Result<ExercisePtr> sheetOfOwnPuzzles(const Settings &settings, const Request &request)
{
    auto puzzles = readPuzzles(settings.ownPuzzles, request.stop);
    if (!puzzles)
        return puzzles.error();
    const Status room = Sheet::checkRoom(settings, puzzles->front().clues.size(),
                                         static_cast<int>(puzzles->size()), request.area);
    if (!room)
        return room.error();
    return std::make_shared<Sheet>(std::move(*puzzles), settings, request.area, QStringList());
}

Result<ExercisePtr> sheetOfNewPuzzles(const Settings &settings, const Request &request)
{
    if (const Status room = Sheet::checkRoom(settings, settings.size, settings.count, request.area);
        !room)
        return room.error();
    Recipe first{settings.size, settings.level, settings.symmetry};
    if (settings.blanks > 0)
        first.blanks = settings.blanks;
    auto batch = makeBatch({first, settings.lastLevel.value_or(settings.level), settings.count},
                           request.seed, request.stop);
    if (!batch)
        return batch.error();
    QStringList warnings;
    if (batch->repeats > 0) {
        warnings.append(Tr::tr("There are not enough different puzzles of this kind. Repeated: %1.")
                            .arg(batch->repeats));
    }
    return std::make_shared<Sheet>(std::move(batch->puzzles), settings, request.area, warnings);
}

class SudokuGenerator final : public Generator
{
public:
    QString id() const override { return u"sudoku"_s; }
    QString name() const override { return Tr::tr("Sudoku"); }
    Fields fields() const override { return schema().fields(); }

    Result<ExercisePtr> generate(const QJsonObject &values, const Request &request) const override
    {
        const Settings settings = schema().read(values);
        return settings.makesPuzzles() ? sheetOfNewPuzzles(settings, request)
                                       : sheetOfOwnPuzzles(settings, request);
    }

    Result<Imported> importInput(const InputFile &input) const override
    {
        const auto file = readTextFile(input, maxOwnPuzzlesLength);
        if (!file)
            return file.error();
        if (const auto puzzles = readPuzzles(file->text, {}); !puzzles)
            return failure(aboutFile(input.path, puzzles.error()).message);
        return Imported{{{u"own_puzzles"_s, file->text}}, file->warnings};
    }
};

} // namespace

const Generator &generator()
{
    static const SudokuGenerator instance;
    return instance;
}

} // namespace ws::sudoku
