// `solve`: one answer for each sudoku of a file, printed as soon as it is known.
#include "app/commands.h"

#include "app/tr.h"
#include "core/generators/sudoku/logic/grader.h"
#include "core/generators/sudoku/logic/notation.h"
#include "core/generators/sudoku/logic/solver.h"
#include "core/generators/sudoku/read/finder.h"
#include "core/lists/tables/file_text.h"

#include <QFile>

#include <algorithm>

namespace ws::app {

namespace {

constexpr qint64 maxLineBytes = 10'000;
/// A plain file that is larger is read a line at a time, and so has no limit.
constexpr qint64 smallFileBytes = 1 << 20;

QString answerFor(const sudoku::Grid &clues)
{
    const sudoku::Solutions solutions = sudoku::solve(clues);
    if (solutions.count != 1)
        return solutions.count == 0 ? u"none"_s : u"multiple"_s;
    return u"unique\t%1\t%2"_s.arg(sudoku::toText(solutions.first),
                                   sudoku::levelId(sudoku::grade(clues)));
}

/// Prints the answers. What is no puzzle gets the answer `invalid`, so that the rest still line up.
class Answerer
{
public:
    explicit Answerer(QString name) : m_name(std::move(name)) {}

    /// `lines` has "\n" between its lines, and none after the last.
    Status add(const QString &lines)
    {
        for (const QString &line : lines.split(u'\n')) {
            if (const Status printed = print(m_finder.add(line)); !printed)
                return printed;
        }
        return {};
    }

    Status finish()
    {
        if (const Status printed = print(m_finder.finish()); !printed || m_invalid == 0)
            return printed;
        return failure(Tr::tr("Lines that hold no puzzle: %1.").arg(m_invalid));
    }

    QString about(qint64 line, const QString &message) const
    {
        return Tr::tr("%1: %2").arg(Tr::tr("%1, line %2").arg(m_name, QString::number(line)),
                                    message);
    }

private:
    Status print(const sudoku::FoundGrids &grids)
    {
        for (const sudoku::FoundGrid &found : grids) {
            if (!found.grid) {
                ++m_invalid;
                printMessage(about(found.line, found.grid.error().message));
            } else if (found.guessed) {
                printMessage(about(
                    found.line, Tr::tr("The edges of the puzzle are not clear. It is read as %1.")
                                    .arg(sudoku::toText(*found.grid))));
            }
            const QString answer = found.grid ? answerFor(*found.grid) : u"invalid"_s;
            if (const Status printed = printOut(answer.toUtf8() + '\n'); !printed)
                return printed;
        }
        return {};
    }

    QString m_name;
    sudoku::GridFinder m_finder;
    qint64 m_invalid = 0;
};

/// On standard input readLine() loses what follows a zero byte, and UTF-16 is full of them.
QByteArray firstLine(QFile &input)
{
    QByteArray line;
    for (char byte = 0; byte != '\n' && line.size() <= maxLineBytes && input.getChar(&byte);)
        line += byte;
    return line;
}

/// False of the start of a spreadsheet, a web page, UTF-16, and text whose lines end in "\r" alone.
bool isPlainLine(const QByteArray &bytes)
{
    const auto isControl = [](uchar byte) { return (byte < ' ' && byte != '\t') || byte >= 0xfe; };
    const QByteArray line = bytes.trimmed();
    return !line.startsWith('<') && std::ranges::none_of(line, isControl);
}

Status addByLine(QFile &input, QByteArray bytes, std::optional<Encoding> encoding,
                 Answerer &answerer)
{
    for (qint64 number = 1; !bytes.isEmpty(); ++number) {
        if (bytes.size() > maxLineBytes)
            return failure(
                answerer.about(number, Tr::tr("The line is far too long for a puzzle.")));
        const bool isAscii = std::ranges::all_of(bytes, [](uchar byte) { return byte < 0x80; });
        QString line =
            normalisedText(isAscii ? QString::fromLatin1(bytes)
                                   : decodedAs(bytes, encoding ? *encoding : guessEncoding(bytes)));
        if (line.endsWith(u'\n'))
            line.chop(1);
        if (const Status added = answerer.add(line); !added)
            return added;
        bytes = input.readLine(maxLineBytes + 2);
    }
    return {};
}

Status addWhole(const QByteArray &bytes, std::optional<Encoding> encoding, const QString &name,
                Answerer &answerer)
{
    if (bytes.size() > maxFileBytes)
        return failure(Tr::tr("%1 is too large. Save it as plain text in UTF-8.").arg(name));
    const auto file = lists::fileText(bytes, encoding);
    if (!file)
        return aboutFile(name, file.error());
    std::ranges::for_each(file->warnings, printMessage);
    return answerer.add(file->text);
}

Status solveInput(QFile &input, std::optional<Encoding> encoding, const QString &name)
{
    Answerer answerer(name);
    const bool isSmallFile = !input.isSequential() && input.size() <= smallFileBytes;
    const QByteArray start = firstLine(input);
    const Status added = start.isEmpty() || (!isSmallFile && isPlainLine(start))
                             ? addByLine(input, start, encoding, answerer)
                             : addWhole(start + input.read(maxFileBytes), encoding, name, answerer);
    if (input.error() != QFile::NoError)
        return failure(Tr::tr("Cannot read %1: %2").arg(name, input.errorString()));
    return added ? answerer.finish() : added;
}

} // namespace

Status solveCommand(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.addOption({u"encoding"_s, {}, u"name"_s});
    if (const Status parsed = parseArguments(parser, arguments, 0, 1); !parsed)
        return parsed;
    std::optional<Encoding> encoding;
    if (parser.isSet(u"encoding"_s)) {
        const auto found = findEncoding(parser.value(u"encoding"_s));
        if (!found)
            return found.error();
        encoding = *found;
    }
    const QString path = parser.positionalArguments().value(0, u"-"_s);
    const bool piped = path == u"-";
    const QString name = piped ? Tr::tr("standard input") : path;
    QFile input(piped ? QString() : path);
    if (!(piped ? input.open(stdin, QIODevice::ReadOnly | QIODevice::Unbuffered)
                : input.open(QIODevice::ReadOnly)))
        return failure(Tr::tr("Cannot read %1: %2").arg(name, input.errorString()));
    return solveInput(input, encoding, name);
}

} // namespace ws::app
