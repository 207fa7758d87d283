#include "core/generators/sudoku/play/saved_game.h"

#include "core/base/files.h"
#include "core/base/literals.h"
#include "core/base/tr.h"
#include "core/files/document.h"
#include "core/generators/sudoku/logic/notation.h"

#include <QDir>
#include <QJsonArray>

#include <algorithm>

namespace ws::sudoku {
namespace {

/// One string of digits for each cell.
QJsonArray marksToJson(const PerCell<DigitSet> &marks, int cellCount)
{
    QJsonArray cells;
    for (int cell = 0; cell < cellCount; ++cell) {
        QString digits;
        for (const int digit : marks[cell])
            digits += QString::number(digit);
        cells.append(digits);
    }
    return cells;
}

std::optional<PerCell<DigitSet>> marksFromJson(const QJsonArray &cells, int cellCount)
{
    if (cells.size() != cellCount)
        return {};
    PerCell<DigitSet> marks;
    for (int cell = 0; cell < cellCount; ++cell) {
        if (!cells[cell].isString())
            return {};
        for (const QString digits = cells[cell].toString(); const QChar digit : digits) {
            if (digit < u'1' || digit > u'9')
                return {};
            marks[cell] |= DigitSet::of(digit.digitValue());
        }
    }
    return marks;
}

Result<SavedGame> readGame(const QString &path)
{
    const auto json = readDocument(path, DocumentKind::Game);
    if (!json)
        return json.error();
    auto saved = savedGameFromJson(*json);
    if (!saved)
        return failure(Tr::tr("Cannot use %1. %2").arg(path, saved.error().message));
    return saved;
}

} // namespace

QJsonObject toJson(const SavedGame &saved)
{
    const Position &position = saved.game.position();
    const int cellCount = position.digits.cellCount();
    return {{u"puzzle"_s, toText(saved.game.puzzle().clues)},
            {u"digits"_s, toText(position.digits)},
            {u"notes"_s, marksToJson(position.notes, cellCount)},
            {u"crossed_out"_s, marksToJson(position.crossedOut, cellCount)},
            {u"symbols"_s, symbolsId(saved.symbols)},
            {u"seconds"_s, saved.seconds},
            {u"show_timer"_s, saved.showsTimer}};
}

Result<SavedGame> savedGameFromJson(const QJsonObject &json)
{
    const auto clues = parseGrid(json[u"puzzle"].toString());
    const auto puzzle = clues ? checkedPuzzle(*clues) : clues.error();
    if (!puzzle)
        return puzzle.error();
    const auto digits = parseGrid(json[u"digits"].toString());
    const auto notes = marksFromJson(json[u"notes"].toArray(), clues->cellCount());
    const auto crossedOut = marksFromJson(json[u"crossed_out"].toArray(), clues->cellCount());
    const auto symbols = std::ranges::find(allSymbols, json[u"symbols"].toString(), symbolsId);
    const int seconds = json[u"seconds"].toInt(-1);
    if (!digits || !notes || !crossedOut || symbols == allSymbols.end() || seconds < 0)
        return failure(Tr::tr("It is damaged."));
    auto game = Game::resumed(*puzzle, {*digits, *notes, *crossedOut});
    if (!game)
        return game.error();
    return SavedGame{std::move(*game), *symbols, seconds, json[u"show_timer"].toBool(true)};
}

QString savedGamePath()
{
    return userFolder() + u"/sudoku-game"_s + fileEnding(DocumentKind::Game);
}

Status saveGame(const SavedGame &saved)
{
    // If this fails, so does the writing, and with the cause.
    QDir().mkpath(userFolder());
    return writeDocument(savedGamePath(), DocumentKind::Game, toJson(saved));
}

Result<std::optional<SavedGame>> loadGame()
{
    const QString path = savedGamePath();
    if (!QFile::exists(path))
        return std::nullopt;
    auto saved = readGame(path);
    if (saved)
        return std::move(*saved);

    QString aside = path + u".old"_s;
    for (int number = 2; QFile::exists(aside); ++number)
        aside = path + u".old"_s + QString::number(number);
    if (!QFile::rename(path, aside))
        return saved.error();
    return failure(Tr::tr("%1 The file is kept as %2.").arg(saved.error().message, aside));
}

} // namespace ws::sudoku
