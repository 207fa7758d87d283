#include "core/generators/maze/maze.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/generators/maze/deal/survey.h"
#include "core/generators/maze/set/blocks.h"
#include "core/page/layout.h"
#include "core/writing/pictures.h"

#include <algorithm>

namespace ws::maze {
namespace {

/// More than 100 of the finest mazes that A4 can hold.
constexpr int mostCellsOnSheet = 1'500'000;
/// Only a grid of a few cells runs out of mazes.
constexpr int mazesForAnother = 50;
constexpr int mazesInMixedRow = 2;

Result<Survey> surveyFor(Settings settings, const Request &request)
{
    settings.text = withPupilName(settings.text, request);
    if (request.mixed)
        return surveySmall(settings, request.area);
    return survey(settings, tiles(request.area, settings.perPage, tileGapMm).first().size());
}

Grader graderFor(const Survey &site, const Settings &settings)
{
    return {{site.board.grid, site.doors, settings.texture}, settings.level};
}

/// Successive mazes take successive pictures.
std::optional<size_t> journeyAt(int index, const Settings &settings, Seed seed)
{
    if (settings.marks != Marks::Pictures)
        return std::nullopt;
    return (Random(seed).below(writing::journeys.size()) + index) % writing::journeys.size();
}

class MazeGenerator final : public QuestionGenerator
{
public:
    QString id() const override { return u"maze"_s; }
    QString name() const override { return Tr::tr("Maze"); }
    Fields fields() const override { return schema().fields(); }

    Result<Dealt> deal(const QJsonObject &values, const Request &request) const override
    {
        const Settings settings = schema().read(values);
        Result<Survey> site = surveyFor(settings, request);
        if (!site)
            return site.error();
        const int count = settings.mazeCount();
        if (const int most = mostCellsOnSheet / site->board.grid.cellCount(); count > most) {
            return badSetting(
                Tr::tr("A sheet holds at most %1 mazes as large as these. Choose fewer.")
                    .arg(most));
        }

        const Grader grader = graderFor(*site, settings);
        const auto board = std::make_shared<const Board>(std::move(site->board));
        std::vector<Puzzle> puzzles(count);
        forEachInParallel(count, [&](int index) {
            if (!request.stop.stop_requested()) {
                puzzles[index] = {board, grader.make(subSeed(request.seed, index)),
                                  journeyAt(index, settings, request.seed)};
            }
        });
        if (request.stop.stop_requested())
            return cancelled();
        return Dealt{questionsOf(puzzles), site->warnings};
    }

    Result<Setting> set(const QJsonObject &values, const Questions &questions,
                        const Room &room) const override
    {
        const Settings settings = schema().read(values);
        auto puzzles = puzzlesOf(questions, settings);
        if (!puzzles || puzzles->empty())
            return damagedQuestion();
        return setMazes(std::move(*puzzles), settings, room);
    }

    Result<Question> another(const QJsonObject &values, const Question &old,
                             const QSet<QString> &taken, const Request &request) const override
    {
        const Settings settings = schema().read(values);
        Result<Survey> site = surveyFor(settings, request);
        if (!site)
            return site.error();
        const Grader grader = graderFor(*site, settings);
        const auto board = std::make_shared<const Board>(std::move(site->board));
        // It keeps its pictures, which differ from its neighbours'.
        const auto journey = journeyOf(old);
        for (int tried = 0; tried < mazesForAnother; ++tried) {
            if (request.stop.stop_requested())
                return cancelled();
            const Question question =
                questionsOf({{board, grader.make(subSeed(request.seed, tried)), journey}}).first();
            if (!taken.contains(question.topic()))
                return question;
        }
        return noOtherQuestion();
    }

    bool asksInWords() const override { return false; }

    bool isPersonal(const QJsonObject &values) const override
    {
        const Settings settings = schema().read(values);
        return settings.shape == Shape::Text && namesPupil(settings.text);
    }

    QJsonObject forMixedPage(QJsonObject values) const override
    {
        values.insert(u"count", std::min(schema().read(values).mazeCount(), mazesInMixedRow));
        return values;
    }
};

} // namespace

const Generator &generator()
{
    static const MazeGenerator instance;
    return instance;
}

} // namespace ws::maze
