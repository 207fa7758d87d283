#include "core/generators/arithmetic/read/problem_list.h"

#include "core/base/tr.h"
#include "core/files/decode.h"
#include "core/generators/arithmetic/read/answered.h"
#include "core/generators/arithmetic/read/plain_line.h"
#include "core/generators/arithmetic/read/titles.h"

#include <QSet>

#include <algorithm>

namespace ws::arithmetic {
namespace {

/// Some patterns try every start in a line, so their time grows with the square of its length.
constexpr int longestPastedLine = 20'000;

class ListReader
{
public:
    ListReader(const QString &text, ListNumbers numbering, const ProblemCheck &check)
    {
        QList<Piece> pieces = cut(text);
        m_numbering = dropListNumbers(pieces, numbering);
        for (const Piece &piece : std::as_const(pieces)) {
            if (piece.isHeading)
                continue;
            if (const Status taken = take(piece, check); !taken)
                leaveOut({piece.line, piece.text, taken.error().message});
        }
    }

    Result<ProblemList> list() const
    {
        if (m_problems.empty()) {
            return badSetting(m_leftOut.isEmpty()
                                  ? Tr::tr("Type or paste some problems, one a line.")
                                  : summaryOf(m_leftOut));
        }
        return ProblemList{
            m_problems,
            warningAbout(Tr::tr("Some of the text is left out."), m_leftOut)
                + warningAbout(
                    Tr::tr("Some written answers are wrong. The key has the right ones."),
                    m_corrected)
                + warningAbout(
                    Tr::tr("The problems seem to be numbered. If those numbers belong to "
                           "the sums, set “Numbers in the list” to “Not numbered”."),
                    m_numbering.dropped)
                + warningAbout(
                    Tr::tr("The first digits are taken as part of each sum. If they "
                           "number the problems, set “Numbers in the list” to “Numbered”."),
                    m_numbering.kept)
                + warningAbout(Tr::tr("Check these problems, which can be read in two ways."),
                               m_guessed)};
    }

private:
    void leaveOut(LineNote note)
    {
        note.source.replace(u'χ', u'x');
        m_leftOut.insert(
            std::ranges::upper_bound(std::as_const(m_leftOut), note.line, {}, &LineNote::line),
            note);
    }

    QList<Piece> cut(const QString &text)
    {
        const bool commaCells = hasCommaCells(text);
        QList<Piece> pieces;
        int line = 0;
        for (const QString &source : text.split(u'\n')) {
            ++line;
            if (source.size() > longestPastedLine) {
                leaveOut({line, source, Tr::tr("It is too long.")});
                continue;
            }
            const PlainLine plain = plainLine(source, commaCells);
            if (plain.guessed)
                m_commaLines.insert(line);
            if (!m_answersLine && isAnswersTitle(plain.text))
                m_answersLine = line;
            pieces += piecesOf(plain.text, line);
        }
        return pieces;
    }

    Status take(const Piece &piece, const ProblemCheck &check)
    {
        if (isDate(piece.text))
            return badSetting(Tr::tr("It looks like a date. Put = after it if it is a problem."));
        if (isTimeOfDay(piece.text))
            return badSetting(Tr::tr("It looks like a time. Put = after it if it is a ratio."));
        const Result<Answered> read = parseAnswered(piece.text);
        if (!read)
            return read.error();
        if (const Status suits = check ? check(read->problem) : Status(); !suits)
            return suits;
        const QString fact = factText(read->problem);
        if (!m_answersLine || piece.line < *m_answersLine)
            m_askedFacts.insert(fact);
        else if (m_askedFacts.contains(fact))
            return badSetting(Tr::tr("It is the answer to a problem above."));

        if (read->wasWrong)
            m_corrected.append({piece.line, piece.text, Tr::tr("It should be %1.").arg(fact)});
        if (read->hadWorking || m_commaLines.contains(piece.line))
            m_guessed.append({piece.line, piece.text, Tr::tr("Read as “%1”.").arg(fact)});
        m_problems.push_back(read->problem);
        return {};
    }

    std::vector<Problem> m_problems;
    QSet<int> m_commaLines;
    std::optional<int> m_answersLine;
    QSet<QString> m_askedFacts;
    LineNotes m_leftOut;
    LineNotes m_corrected;
    LineNotes m_guessed;
    NumberingDoubts m_numbering;
};

} // namespace

Result<ProblemList> readProblems(const QString &text, ListNumbers numbering,
                                 const ProblemCheck &check)
{
    if (!QStringView(text).isValidUtf16())
        return damagedText();
    return ListReader(normalisedText(text), numbering, check).list();
}

} // namespace ws::arithmetic
