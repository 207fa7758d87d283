#include "core/generators/maze/maze.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/generators/maze/set/artwork.h"
#include "core/page/layout.h"

#include <algorithm>

namespace ws::maze {
namespace {

constexpr double tileGapMm = 8;
/// More than 100 of the finest mazes that A4 can hold.
constexpr int mostCellsOnSheet = 1'500'000;

QJsonObject contentOf(const Grid &grid, const Maze &maze)
{
    QJsonArray passages;
    for (int side = 0; side < grid.sideCount(); ++side) {
        if (maze.open[side])
            passages.append(QJsonArray{grid.sides[side].cells[0], grid.sides[side].cells[1]});
    }
    QJsonArray solution;
    for (const int cell : maze.solution)
        solution.append(cell);
    return {{u"cells"_s, grid.cellCount()},   {u"passages"_s, passages},
            {u"start"_s, maze.entrance.cell}, {u"end"_s, maze.exit.cell},
            {u"solution"_s, solution},        {u"forks"_s, maze.forks}};
}

class MazeSheet final : public Exercise
{
public:
    /// Successive mazes take successive journeys from `firstJourney`; without it, arrows.
    MazeSheet(Board board, std::vector<Maze> mazes, QList<QRectF> places,
              std::optional<size_t> firstJourney)
        : m_board(std::move(board)), m_mazes(std::move(mazes)), m_places(std::move(places)),
          m_firstJourney(firstJourney)
    {
    }

    QString title() const override { return Tr::tr("Find the way through"); }
    int pageCount() const override { return pagesFor(std::ssize(m_mazes), perPage()); }
    QStringList warnings() const override { return m_board.warnings; }

    Drawing page(int index) const override
    {
        Drawing drawing;
        size_t number = static_cast<size_t>(index) * perPage();
        for (const QRectF &place : m_places) {
            if (number == m_mazes.size())
                break;
            std::optional<writing::Journey> journey;
            if (m_firstJourney)
                journey = writing::journeys[(*m_firstJourney + number) % writing::journeys.size()];
            drawing.place(drawMaze(m_board, m_mazes[number++], journey),
                          place.center() - m_board.room.frame.center());
        }
        return drawing;
    }

    QJsonObject content() const override
    {
        QJsonArray mazes;
        for (const Maze &maze : m_mazes)
            mazes.append(contentOf(m_board.grid, maze));
        QJsonObject all{{u"mazes"_s, mazes}, {u"corridor_mm"_s, m_board.corridorMm}};
        if (m_firstJourney)
            all.insert(u"first_pictures"_s, static_cast<int>(*m_firstJourney));
        return all;
    }

private:
    int perPage() const { return static_cast<int>(m_places.size()); }

    Board m_board;
    std::vector<Maze> m_mazes;
    QList<QRectF> m_places;
    std::optional<size_t> m_firstJourney;
};

class MazeGenerator final : public Generator
{
public:
    QString id() const override { return u"maze"_s; }
    QString name() const override { return Tr::tr("Maze"); }
    Fields fields() const override { return schema().fields(); }

    Result<ExercisePtr> generate(const QJsonObject &values, const Request &request) const override
    {
        Settings settings = schema().read(values);
        settings.text = withPupilName(settings.text, request);
        const int count = settings.count > 0 ? settings.count : settings.perPage;

        const QList<QRectF> places = tiles(request.area, settings.perPage, tileGapMm);
        Result<Board> board = makeBoard(settings, places.first().size());
        if (!board)
            return board.error();
        if (const int most = mostCellsOnSheet / board->grid.cellCount(); count > most) {
            return badSetting(
                Tr::tr("A sheet holds at most %1 mazes as large as these. Choose fewer.")
                    .arg(most));
        }

        const Grader grader({board->grid, board->doors, settings.texture}, settings.level);
        std::vector<Maze> mazes(count);
        forEachInParallel(count, [&](int index) {
            if (!request.stop.stop_requested())
                mazes[index] = grader.make(subSeed(request.seed, index));
        });
        if (request.stop.stop_requested())
            return cancelled();

        std::optional<size_t> firstJourney;
        if (settings.marks == Marks::Pictures)
            firstJourney = Random(request.seed).below(writing::journeys.size());
        return std::make_shared<const MazeSheet>(std::move(*board), std::move(mazes), places,
                                                 firstJourney);
    }
};

} // namespace

const Generator &generator()
{
    static const MazeGenerator instance;
    return instance;
}

} // namespace ws::maze
