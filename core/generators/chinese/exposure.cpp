#include "core/generators/chinese/exposure.h"

#include "core/base/literals.h"
#include "core/base/tr.h"
#include "core/generators/chinese/marked_text.h"
#include "core/generators/naming.h"

#include <algorithm>

namespace ws::chinese {
namespace {

bool shareCharacter(const QString &one, const QString &other)
{
    return std::ranges::any_of(one, [&](QChar c) { return other.contains(c); });
}

} // namespace

Exposure::Exposure(const Item &item)
    : m_kind(item.kind), m_whole(withoutMarks(item.text)), m_shown(m_whole)
{
    switch (m_kind) {
    case Kind::Readings:
        m_studied = markedParts(item.text).value(0);
        break;
    case Kind::Polyphones:
    case Kind::LookAlikes:
    case Kind::Strokes:
    case Kind::Dictionary:
        m_studied = m_whole;
        break;
    case Kind::Sentences:
        m_written = {QString(m_whole).remove(wordCut)};
        break;
    case Kind::Words:
    case Kind::Idioms:
    case Kind::Poems:
    case Kind::Passage:
        m_written = markedParts(item.text);
        m_shown = withBlanks(item.text, u" "_s) + u' ' + item.title;
        break;
    }
}

bool Exposure::isGivenAwayBy(const Exposure &other) const
{
    const QString &shown = other.m_shown;
    // Any sentence holds common characters, so there only a whole word counts.
    if (isRunningText(m_kind) || isRunningText(other.m_kind)) {
        const auto isShown = [&](const QString &words) {
            return words.size() > 1 && shown.contains(words);
        };
        return !m_written.isEmpty()
               && (isShown(m_whole) || std::ranges::any_of(m_written, isShown));
    }
    // A word to write has the pinyin of the characters that it shows, too.
    if ((m_kind == Kind::Readings || m_kind == Kind::Dictionary) && other.m_kind == Kind::Words)
        return shareCharacter(m_studied, shown);
    const bool asksForWords = m_kind == Kind::Polyphones || m_kind == Kind::LookAlikes;
    return shareCharacter(asksForWords ? m_studied : m_written.join(QString()), shown);
}

bool Exposure::clashesWith(const Exposure &other) const
{
    return (m_kind == other.m_kind && m_whole == other.m_whole)
           || shareCharacter(m_studied, other.m_studied) || isGivenAwayBy(other)
           || other.isGivenAwayBy(*this);
}

bool clashesWithAny(const Item &item, const QList<Exposure> &others)
{
    const Exposure own(item);
    return std::ranges::any_of(others,
                               [&](const Exposure &other) { return own.clashesWith(other); });
}

QStringList giveawayWarnings(const Items &items)
{
    QList<Exposure> all;
    for (const Item &item : items)
        all.emplaceBack(item);
    QStringList given;
    for (qsizetype one = 0; one < items.size(); ++one) {
        for (qsizetype other = 0; other < items.size(); ++other) {
            // A text may well repeat a word that she has marked in it.
            const bool isOneText =
                items[one].kind == Kind::Passage && items[other].kind == Kind::Passage;
            if (one != other && !isOneText && all[one].isGivenAwayBy(all[other]))
                given.append(withoutMarks(items[one].text).remove(wordCut).left(longestWord));
        }
    }
    return warningNaming(Tr::tr("Another question on the sheet shows the answer to these: %1"),
                         given);
}

} // namespace ws::chinese
