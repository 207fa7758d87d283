#include "core/generators/sudoku/editing.h"

#include "core/base/tr.h"
#include "core/generators/sudoku/deal/batch.h"
#include "core/generators/sudoku/logic/notation.h"

#include <algorithm>

namespace ws::sudoku {
namespace {

constexpr int drawsForAnother = 300;
/// There are only 288 solutions of 4×4, so after this many draws the clues alone must be new.
constexpr int drawsForNewSolution = 100;

bool solves(const QString &solution, const QString &cells)
{
    return std::ranges::equal(
        cells, solution, [](QChar clue, QChar digit) { return clue == u'.' || clue == digit; });
}

struct Typed
{
    QString cells;
};

Schema<Typed> formSchema(const QString &help = {})
{
    Schema<Typed> form;
    form.string(u"cells"_s, &Typed::cells, {2000, TextKind::Style::Lines})
        .text(Tr::tr("Cells of the puzzle"), help);
    return form;
}

} // namespace

Result<Puzzle> puzzleLike(const Puzzle &old, const Settings &settings, const QSet<QString> &taken,
                          const Request &request)
{
    Level level = old.level;
    for (int draw = 0; draw < drawsForAnother; ++draw) {
        const auto batch =
            makeBatch({settings.kindAt(level), level}, subSeed(request.seed, draw), request.stop);
        if (!batch) {
            // Editing may have given it a level that these settings cannot make.
            if (std::exchange(level, settings.level) == settings.level)
                return batch.error();
            continue;
        }
        const Puzzle &puzzle = batch->puzzles.front();
        const auto sharesSolution = std::bind_front(solves, toText(puzzle.solution));
        if (draw < drawsForNewSolution ? std::ranges::none_of(taken, sharesSolution)
                                       : !taken.contains(toText(puzzle.clues)))
            return puzzle;
    }
    return noOtherQuestion();
}

QuestionForm cellsForm(const Puzzle &puzzle, Symbols symbols)
{
    const int size = puzzle.clues.size();
    const QString cells = toText(puzzle.clues);
    QStringList rows;
    QStringList meanings;
    for (int index = 0; index < size; ++index) {
        rows.append(cells.sliced(index * size, size));
        meanings.append(u"%1 = %2"_s.arg(index + 1).arg(symbolName(symbols, index + 1)));
    }
    QString help = Tr::tr("A row a line, in digits. Write . or 0 for a blank.");
    if (symbols != Symbols::Digits)
        help += u'\n' + meanings.join(Tr::tr("; "));
    const Schema<Typed> form = formSchema(help);
    return {form.fields(), form.write({rows.join(u'\n')})};
}

Result<Puzzle> typedPuzzle(const Puzzle &old, const QJsonObject &form)
{
    const auto grids = parseGrids(formSchema().read(form).cells);
    if (!grids)
        return grids.error();
    if (grids->size() != 1 || grids->front().size() != old.clues.size()) {
        return badSetting(Tr::tr("Type one puzzle of %1 rows with %1 cells each, like the others.")
                              .arg(old.clues.size()));
    }
    if (grids->front().cellsWith(0).isEmpty())
        return badSetting(Tr::tr("Nothing is left to fill in. Write . or 0 for a blank."));
    return checkedPuzzle(grids->front());
}

} // namespace ws::sudoku
