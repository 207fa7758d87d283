#include "core/generators/line_notes.h"

#include "core/base/literals.h"
#include "core/base/tr.h"

namespace ws {
namespace {

constexpr int longestQuotation = 40;
constexpr int mostNotesInFull = 4;

/// Such as "3, 7–9, 12".
QString lineRanges(const LineNotes &notes)
{
    QStringList ranges;
    for (qsizetype at = 0; at < notes.size();) {
        const int first = notes[at].line;
        int last = first;
        while (at < notes.size() && notes[at].line <= last + 1)
            last = notes[at++].line;
        ranges.append(first == last ? QString::number(first) : u"%1–%2"_s.arg(first).arg(last));
    }
    return ranges.join(u", ");
}

} // namespace

QString LineNote::text() const
{
    QString quoted = source.simplified();
    if (quoted.size() > longestQuotation) {
        const bool cutsPair = quoted[longestQuotation].isLowSurrogate();
        quoted = quoted.left(longestQuotation - int{cutsPair}) + u'…';
    }
    return Tr::tr("Line %1, “%2”: %3").arg(QString::number(line), quoted, remark);
}

QString summaryOf(const LineNotes &notes)
{
    QStringList sentences;
    for (const LineNote &note : notes.mid(0, mostNotesInFull))
        sentences.append(note.text());
    if (const LineNotes rest = notes.mid(mostNotesInFull); !rest.isEmpty()) {
        const bool oneLine = rest.front().line == rest.back().line;
        sentences.append((oneLine ? Tr::tr("More on line %1.") : Tr::tr("More on lines %1."))
                             .arg(lineRanges(rest)));
    }
    return sentences.join(u' ');
}

QStringList warningAbout(const QString &lead, const LineNotes &notes)
{
    if (notes.isEmpty())
        return {};
    return {lead + u' ' + summaryOf(notes)};
}

} // namespace ws
