#include "core/generators/maze/set/captions.h"

#include "core/base/characters.h"
#include "core/base/tr.h"
#include "core/generators/maze/lesson/words.h"
#include "core/generators/maze/set/stories.h"
#include "core/page/text.h"
#include "core/writing/ruling.h"

#include <algorithm>

namespace ws::maze {
namespace {

constexpr double captionLeading = 1.5;
constexpr double captionGapMm = 2;
/// A child cannot write in a smaller one.
constexpr double leastBoxMm = 7;

struct CaptionSizes
{
    double storyMm;
    double ruleMm;
    double boxMm;
};

constexpr CaptionSizes captionSizes(bool isLarge)
{
    return isLarge ? CaptionSizes{7, 4.8, 16} : CaptionSizes{4.6, 3.7, 11};
}

/// A box for each letter, with a gap between words; or one line, if boxes would be too small.
void drawBlanks(Drawing &drawing, const QString &word, const QRectF &room)
{
    const QStringList parts = word.split(u' ', Qt::SkipEmptyParts);
    constexpr double space = 0.4;
    const double boxes = static_cast<double>(spellingOf(word).size())
                         + space * static_cast<double>(parts.size() - 1);
    const double side = std::min(room.height(), room.width() / boxes);
    if (side < leastBoxMm) {
        drawing.line(room.bottomLeft(), room.bottomRight(), Ink::Rule, {writing::frameWidthMm});
        drawing.text(word, {room.center().x(), room.bottom() - 0.25 * room.height()},
                     fittedFont(word, {0.55 * room.height()}, 0.95 * room.width()), Ink::Working,
                     Align::Centre, Show::Key);
        return;
    }
    const auto ruling = hasHanzi(word) ? writing::CellRuling::Tian : writing::CellRuling::Plain;
    QPointF corner(room.center().x() - boxes * side / 2, room.top());
    for (const QString &part : parts) {
        const QStringList letters = spellingOf(part);
        drawing.place(writing::cellRow(ruling, static_cast<int>(letters.size()), side, Hue::Green),
                      corner);
        for (const QString &letter : letters) {
            const Font font = fittedFont(letter, {0.7 * side}, 0.9 * side);
            drawing.text(letter,
                         {corner.x() + side / 2, centredBaseline(corner.y() + side / 2, font)},
                         font, Ink::Working, Align::Centre, Show::Key);
            corner.rx() += side;
        }
        corner.rx() += space * side;
    }
}

} // namespace

Captions::Captions(const Settings &settings, bool mixed)
    : m_hasStory(settings.marks == Marks::Story), m_hasBridges(settings.hasBridges()),
      m_teaching(settings.teaching), m_isLarge(!mixed && settings.perPage == 1)
{
}

double Captions::aboveMm() const
{
    const CaptionSizes sizes = captionSizes(m_isLarge);
    const int rules = (m_hasBridges ? 1 : 0) + (m_teaching == Teaching::None ? 0 : 1);
    const double lines = (m_hasStory ? sizes.storyMm : 0) + rules * sizes.ruleMm;
    return lines > 0 ? captionLeading * lines + captionGapMm : 0;
}

double Captions::belowMm() const
{
    return m_teaching == Teaching::Word ? captionGapMm + captionSizes(m_isLarge).boxMm : 0;
}

QStringList Captions::rulesOf(const Puzzle &puzzle) const
{
    QStringList rules;
    if (m_teaching == Teaching::Word) {
        rules.append(hasHanzi(puzzle.lesson.word) ? Tr::tr("Write the characters that you pass.")
                                                  : Tr::tr("Write the letters that you pass."));
    }
    if (m_teaching == Teaching::Sums)
        rules.append(Tr::tr("At each sum, follow the right answer."));
    if (m_hasBridges)
        rules.append(Tr::tr("Go straight over or under each bridge."));
    return rules;
}

void Captions::draw(Drawing &drawing, const Puzzle &puzzle, const QRectF &maze) const
{
    const CaptionSizes sizes = captionSizes(m_isLarge);
    const double edge = writing::frameWidthMm;
    double top = maze.top() - aboveMm();
    const auto write = [&](const QString &line, const Font &best) {
        const Font font = fittedFont(line, best, maze.width() - 4 * edge);
        const double height = captionLeading * best.sizeMm;
        drawing.text(line, {maze.center().x(), centredBaseline(top + height / 2, font)}, font,
                     Ink::Text, Align::Centre);
        top += height;
    };
    if (m_hasStory && puzzle.journey)
        write(storyOf(*puzzle.journey), {sizes.storyMm});
    for (const QStringList rules = rulesOf(puzzle); const QString &rule : rules)
        write(rule, {sizes.ruleMm});
    if (m_teaching == Teaching::Word) {
        drawBlanks(drawing, puzzle.lesson.word,
                   {maze.left() + edge, maze.bottom() + captionGapMm - edge,
                    maze.width() - 2 * edge, sizes.boxMm});
    }
}

QString titleOf(const Settings &settings)
{
    if (settings.teaching == Teaching::Word)
        return Tr::tr("Word maze");
    if (settings.teaching == Teaching::Sums)
        return Tr::tr("Maze of sums");
    return settings.hasBridges() ? Tr::tr("Over and under") : Tr::tr("Find the way through");
}

} // namespace ws::maze
