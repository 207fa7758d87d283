#pragma once

#include "core/job/slides.h"

#include <map>

namespace ws::ui {

/// Going through a sheet on the board: which slide is up, and how much of each key is shown.
class Walk
{
public:
    explicit Walk(const CompositionPtr &sheet);

    bool hasQuestions() const { return m_slides.aloneCount() > 0; }
    bool isTogether() const { return m_isTogether; }
    /// Stays with the question that is up, and hides all answers.
    void setTogether(bool together);

    int index() const { return m_index; }
    int count() const;
    /// False, and nothing changes, if there is no such slide.
    bool goTo(int index);

    const Slide &slide() const { return m_slide; }
    /// The slide with its keys as far as they are revealed.
    Drawing seen() const;
    /// Those on the slide, in order.
    const QList<SlideId> &questions() const { return m_questions; }

    /// The next step of the first key that is not whole, or else the next slide.
    void forward();
    /// Undoes that.
    void back();
    /// The next step of this key. After the last it is hidden again.
    void tap(SlideId id);
    /// Reveals all on the slide, or hides all if that is so already.
    void toggleAll();

private:
    Reveal shownOf(SlideId id) const;
    std::optional<Reveal> nextOf(SlideId id) const;

    Slides m_slides;
    bool m_isTogether = false;
    int m_index = 0;
    Slide m_slide;
    QList<SlideId> m_questions;
    std::map<SlideId, std::set<Reveal>> m_stages;
    std::map<SlideId, Reveal> m_shown;
};

} // namespace ws::ui
