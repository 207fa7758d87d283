#include "ui/board/walk.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace ws::ui {

namespace {

std::optional<SlideId> questionIn(const Item &item)
{
    const auto *group = std::get_if<GroupItem>(&item.shape);
    if (!group || !group->tag)
        return {};
    return SlideId{group->tag->section, group->tag->question};
}

Drawing drawingOf(const Item &item)
{
    Drawing drawing;
    drawing.add(item);
    return drawing;
}

} // namespace

Walk::Walk(const CompositionPtr &sheet) : m_slides(sheet), m_isTogether(!hasQuestions())
{
    goTo(0);
}

int Walk::count() const
{
    return m_isTogether ? m_slides.togetherCount() : m_slides.aloneCount();
}

void Walk::setTogether(bool together)
{
    if (!hasQuestions() || std::exchange(m_isTogether, together) == together)
        return;
    const SlideId up = m_questions.value(0);
    m_shown.clear();
    int index = 0;
    if (together) {
        while (goTo(index) && !m_questions.contains(up))
            ++index;
    } else {
        while (index < count() && m_slides.idOf(index) != up)
            ++index;
    }
    goTo(index < count() ? index : 0);
}

bool Walk::goTo(int index)
{
    if (index < 0 || index >= count())
        return false;
    m_index = index;
    m_slide = m_isTogether ? m_slides.together(index) : m_slides.alone(index);
    m_stages.clear();
    for (const Item &item : m_slide.drawing.items()) {
        if (const auto id = questionIn(item))
            m_stages[*id].merge(revealsOf(drawingOf(item)));
    }
    m_questions.clear();
    for (const auto &[id, stages] : m_stages)
        m_questions.append(id);
    return true;
}

Reveal Walk::shownOf(SlideId id) const
{
    return m_shown.contains(id) ? m_shown.at(id) : nothingRevealed;
}

std::optional<Reveal> Walk::nextOf(SlideId id) const
{
    const std::set<Reveal> &stages = m_stages.at(id);
    const auto next = stages.upper_bound(shownOf(id));
    if (next == stages.end())
        return {};
    // The last step also takes away whatever only the sheet has.
    return std::next(next) == stages.end() ? allRevealed : *next;
}

Drawing Walk::seen() const
{
    Drawing drawing;
    for (const Item &item : m_slide.drawing.items()) {
        const auto id = questionIn(item);
        drawing.place(revealed(drawingOf(item), id ? shownOf(*id) : nothingRevealed));
    }
    return drawing;
}

void Walk::forward()
{
    const auto open = std::ranges::find_if(std::as_const(m_questions),
                                           [this](SlideId id) { return nextOf(id).has_value(); });
    if (open == m_questions.cend())
        goTo(m_index + 1);
    else
        tap(*open);
}

void Walk::back()
{
    const auto lastFirst = std::views::reverse(std::as_const(m_questions));
    const auto begun = std::ranges::find_if(
        lastFirst, [this](SlideId id) { return shownOf(id) != nothingRevealed; });
    if (begun == lastFirst.end()) {
        goTo(m_index - 1);
        return;
    }
    const std::set<Reveal> &stages = m_stages.at(*begun);
    auto now = stages.upper_bound(shownOf(*begun));
    m_shown[*begun] = std::distance(stages.begin(), now) > 1 ? *std::prev(now, 2) : nothingRevealed;
}

void Walk::tap(SlideId id)
{
    m_shown[id] = nextOf(id).value_or(nothingRevealed);
}

void Walk::toggleAll()
{
    const bool isAnyOpen =
        std::ranges::any_of(m_questions, [this](SlideId id) { return nextOf(id).has_value(); });
    for (const SlideId id : std::as_const(m_questions))
        m_shown[id] = isAnyOpen && !m_stages.at(id).empty() ? allRevealed : nothingRevealed;
}

} // namespace ws::ui
