#include "core/generators/maze/lesson/lesson.h"

#include "core/generators/maze/deal/solver.h"
#include "core/generators/maze/lesson/words.h"
#include "core/generators/usage.h"

#include <QJsonArray>
#include <QSet>

#include <algorithm>

namespace ws::maze {
namespace {

/// A letter on a bridge would lie on two ways, and the goal has its picture.
bool takesSign(const Maze &maze, int cell)
{
    return maze.deckAt(cell) == Deck::None && (maze.exit.side || cell != maze.exit.cell);
}

Ways wrongWaysAt(const Grid &grid, const Maze &maze, size_t step)
{
    Ways ways = waysFrom(grid, maze, maze.solution[step]);
    ways.removeIf([&](Way way) {
        return way.cell == maze.solution[step + 1]
               || (step > 0 && way.cell == maze.solution[step - 1]);
    });
    return ways;
}

std::optional<std::vector<Sign>> letterSigns(const Maze &maze, const Lesson &lesson)
{
    std::vector<Sign> signs;
    QStringList met;
    QMap<int, QString> rest = lesson.letters;
    for (const int cell : maze.solution) {
        if (rest.contains(cell)) {
            met.append(rest.take(cell));
            signs.push_back({cell, met.last(), Sign::Role::Right});
        }
    }
    for (const auto &[cell, letter] : rest.asKeyValueRange()) {
        if (spellingOf(letter) != QStringList(letter))
            return std::nullopt;
        signs.push_back({cell, letter, Sign::Role::Wrong});
    }
    if (met.isEmpty() || met.size() > mostLetters || met != spellingOf(lesson.word))
        return std::nullopt;
    return signs;
}

std::optional<std::vector<Sign>> sumSigns(const Grid &grid, const Maze &maze, QList<Fork> forks)
{
    std::vector<Sign> signs;
    for (size_t step = 0; step + 1 < maze.solution.size(); ++step) {
        const Ways wrong = wrongWaysAt(grid, maze, step);
        if (wrong.isEmpty())
            continue;
        if (forks.isEmpty())
            return std::nullopt;
        const auto [sum, slips] = forks.takeFirst();
        if (!sum.isSound() || slips.size() != wrong.size() || slips.contains(sum.answer()))
            return std::nullopt;
        signs.push_back({maze.solution[step], sum.text(), Sign::Role::Sum});
        signs.push_back(
            {maze.solution[step + 1], QString::number(sum.answer()), Sign::Role::Right});
        for (qsizetype way = 0; way < wrong.size(); ++way)
            signs.push_back({wrong[way].cell, QString::number(slips[way]), Sign::Role::Wrong});
    }
    return forks.isEmpty() ? std::optional(signs) : std::nullopt;
}

} // namespace

std::optional<Lesson> wordLesson(const Grid &grid, const Maze &maze, const QString &word,
                                 const QStringList &decoys, Random &random)
{
    const QStringList letters = spellingOf(word);
    std::vector<int> way = maze.solution;
    std::erase_if(way, [&](int cell) { return !takesSign(maze, cell); });
    if (std::ssize(way) < letters.size())
        return std::nullopt;

    Lesson lesson{word};
    for (qsizetype index = 0; index < letters.size(); ++index) {
        lesson.letters.insert(way[(2 * index + 1) * std::ssize(way) / (2 * letters.size())],
                              letters[index]);
    }

    // The decoys lie at least as thickly as the word, or its letters would give the way away.
    constexpr qsizetype mostCellsToDecoy = 9;
    constexpr qsizetype fewestDecoys = 5;
    constexpr qsizetype mostDecoys = 150;
    const qsizetype offWay = grid.cellCount() - std::ssize(maze.solution);
    const qsizetype cellsToDecoy = std::min(mostCellsToDecoy, std::ssize(way) / letters.size());
    const qsizetype wanted =
        letters.size() + std::clamp(offWay / cellsToDecoy, fewestDecoys, mostDecoys);
    Flags onWay(grid.cells.size());
    for (const int cell : maze.solution)
        onWay[cell] = true;
    QList<int> cells = placesBelow(grid.cellCount());
    random.shuffle(cells);
    QStringList pool = decoys;
    random.shuffle(pool);
    const auto hasLetter = [&](Way next) { return lesson.letters.contains(next.cell); };
    for (const int cell : std::as_const(cells)) {
        if (lesson.letters.size() < wanted && !onWay[cell] && takesSign(maze, cell)
            && std::ranges::none_of(neighboursOf(grid, cell), hasLetter))
            lesson.letters.insert(cell, pool.at(lesson.letters.size() % pool.size()));
    }
    return lesson;
}

Lesson sumsLesson(const Grid &grid, const Maze &maze, Sums kind, Random &random)
{
    Lesson lesson;
    QList<Sum> taken;
    for (size_t step = 0; step + 1 < maze.solution.size(); ++step) {
        if (const Ways wrong = wrongWaysAt(grid, maze, step); !wrong.isEmpty()) {
            taken.append(pickSum(kind, taken, random));
            QList<int> slips = slipsOf(taken.last(), kind);
            random.shuffle(slips);
            lesson.forks.append({taken.last(), slips.first(wrong.size())});
        }
    }
    return lesson;
}

std::optional<std::vector<Sign>> signsOf(const Grid &grid, const Maze &maze, const Lesson &lesson)
{
    if (lesson.word.isEmpty() && lesson.forks.isEmpty())
        return std::vector<Sign>();
    auto signs =
        lesson.forks.isEmpty() ? letterSigns(maze, lesson) : sumSigns(grid, maze, lesson.forks);
    if (!signs)
        return std::nullopt;
    QSet<int> cells;
    for (const Sign &sign : *signs) {
        if (sign.cell < 0 || sign.cell >= grid.cellCount() || !takesSign(maze, sign.cell)
            || cells.contains(sign.cell))
            return std::nullopt;
        cells.insert(sign.cell);
    }
    return signs;
}

QStringList answersOf(const Lesson &lesson)
{
    if (!lesson.word.isEmpty())
        return {lesson.word};
    QStringList answers;
    for (const Fork &fork : lesson.forks)
        answers.append(fork.sum.text() + u'=' + QString::number(fork.sum.answer()));
    return answers;
}

void writeLesson(QJsonObject &data, const Lesson &lesson)
{
    QJsonArray letters;
    for (const auto &[cell, letter] : lesson.letters.asKeyValueRange())
        letters.append(QJsonArray{cell, letter});
    if (!lesson.word.isEmpty()) {
        data.insert(u"word", lesson.word);
        data.insert(u"letters", letters);
    }
    QJsonArray sums;
    for (const auto &[sum, slips] : lesson.forks) {
        QJsonArray fork{sum.left, QString(sum.sign), sum.right};
        for (const int slip : slips)
            fork.append(slip);
        sums.append(fork);
    }
    if (!sums.isEmpty())
        data.insert(u"sums", sums);
}

Lesson readLesson(const QJsonValue &data)
{
    Lesson lesson{data[u"word"].toString()};
    for (const QJsonArray letters = data[u"letters"].toArray(); const auto &letter : letters)
        lesson.letters.insert(letter[0].toInt(-1), letter[1].toString());
    for (const QJsonArray sums = data[u"sums"].toArray(); const auto &json : sums) {
        const QJsonArray numbers = json.toArray();
        const QString sign = numbers.at(1).toString();
        Fork fork{{numbers.at(0).toInt(-1), sign.size() == 1 ? sign[0] : QChar(),
                   numbers.at(2).toInt(-1)}};
        for (qsizetype index = 3; index < numbers.size(); ++index)
            fork.slips.append(std::clamp(numbers.at(index).toInt(), 0, 100));
        lesson.forks.append(fork);
    }
    return lesson;
}

} // namespace ws::maze
