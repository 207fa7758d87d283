// A sheet for the board: each question alone, or as many together as can be read from the back.
#pragma once

#include "core/generators/composition.h"
#include "core/page/reveal.h"

namespace ws {

/// A question of a sheet.
struct SlideId
{
    int section = 0;
    int question = 0;

    auto operator<=>(const SlideId &) const = default;
};

/// One question, or all that is on a screen, with the key's marks still to be revealed.
struct Slide
{
    /// Each question's groups are tagged. There may be untagged headings.
    Drawing drawing;
    QRectF box; ///< What must be in view.
    QString heading;
    int number = 0; ///< Of a question alone, as on the paper.
};

/// For use on one thread.
class Slides
{
public:
    explicit Slides(const CompositionPtr &sheet);

    /// 0 for a sheet without questions, such as staff paper.
    int aloneCount() const { return static_cast<int>(m_alone.size()); }
    Slide alone(int index) const;
    SlideId idOf(int index) const { return m_alone[index].id; }

    int togetherCount() const { return m_together->pageCount(); }
    Slide together(int index) const;

    struct Alone
    {
        SlideId id;
        QString heading;
        std::vector<Patch> patches; ///< One page below the other.
    };

private:
    std::vector<Alone> m_alone;
    CompositionPtr m_together;
};

} // namespace ws
