// `solve`: one answer for each line that holds a sudoku, printed as soon as it is known.
#include "app/commands.h"

#include "app/tr.h"
#include "core/generators/sudoku/logic/grader.h"
#include "core/generators/sudoku/logic/notation.h"
#include "core/generators/sudoku/logic/solver.h"

#include <QFile>

namespace ws::app {

namespace {

constexpr qint64 maxLineBytes = 10'000;

QString answerFor(const sudoku::Grid &clues)
{
    const sudoku::Solutions solutions = sudoku::solve(clues);
    if (solutions.count != 1)
        return solutions.count == 0 ? u"none"_s : u"multiple"_s;
    return u"unique\t%1\t%2"_s.arg(sudoku::toText(solutions.first),
                                   sudoku::levelId(sudoku::grade(clues)));
}

/// A line that is no puzzle gets the answer `invalid`, so that the rest still line up.
Status solveLines(QFile &input, const QString &name)
{
    qint64 invalid = 0;
    for (qint64 number = 1;; ++number) {
        const QByteArray bytes = input.readLine(maxLineBytes + 2);
        if (bytes.isEmpty())
            break;
        const QString place = Tr::tr("%1, line %2").arg(name, QString::number(number));
        if (bytes.size() > maxLineBytes)
            return failure(Tr::tr("%1: the line is far too long for a puzzle.").arg(place));
        const QString line = QString::fromUtf8(bytes).trimmed();
        if (line.isEmpty() || line.startsWith(u'#'))
            continue;
        // Collections put a rating or a name after a tab.
        const auto firstColumn = sudoku::parseGrid(line.section(u'\t', 0, 0));
        const auto grid = firstColumn ? firstColumn : sudoku::parseGrid(line);
        if (!grid) {
            ++invalid;
            printMessage(Tr::tr("%1: %2").arg(place, grid.error().message));
        }
        const QString answer = grid ? answerFor(*grid) : u"invalid"_s;
        if (const Status printed = printOut(answer.toUtf8() + '\n'); !printed)
            return printed;
    }
    if (input.error() != QFile::NoError)
        return failure(Tr::tr("Cannot read %1: %2").arg(name, input.errorString()));
    if (invalid > 0)
        return failure(Tr::tr("Lines that hold no puzzle: %1.").arg(invalid));
    return {};
}

} // namespace

Status solveCommand(const QStringList &arguments)
{
    QCommandLineParser parser;
    if (const Status parsed = parseArguments(parser, arguments, 0, 1); !parsed)
        return parsed;
    const QString path = parser.positionalArguments().value(0, u"-"_s);
    const bool piped = path == u"-";
    const QString name = piped ? Tr::tr("standard input") : path;
    QFile input(piped ? QString() : path);
    if (!(piped ? input.open(stdin, QIODevice::ReadOnly) : input.open(QIODevice::ReadOnly)))
        return failure(Tr::tr("Cannot read %1: %2").arg(name, input.errorString()));
    return solveLines(input, name);
}

} // namespace ws::app
