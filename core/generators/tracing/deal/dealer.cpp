#include "core/generators/tracing/deal/dealer.h"

#include "core/generators/tracing/deal/plan.h"
#include "core/generators/tracing/deal/walk.h"
#include "core/generators/tracing/sizes.h"

#include <algorithm>
#include <tuple>

namespace ws::tracing {
namespace {

/// Each of the level's line patterns at least once, so that larger paper too has variety.
QList<Lane> lanesOf(int count, int level, Random &random)
{
    std::vector<Pattern> lines = patterns();
    std::erase_if(lines, [&](const Pattern &pattern) {
        return pattern.form != Form::Line || !pattern.suits(level);
    });
    random.shuffle(lines);
    QList<Lane> lanes;
    for (size_t lane = 0; lane < std::max<size_t>(count, lines.size()); ++lane)
        lanes.append({lines[lane % lines.size()], {random.next()}});
    return lanes;
}

} // namespace

Task dealTask(const Pattern &pattern, writing::Journey journey, const Style &style,
              const Room &room, Seed seed)
{
    Task task{pattern, {seed}, journey};
    Random random(seed);
    const QSizeF area = pathArea(pattern, style, room);
    if (pattern.isWalk())
        task.walk = tangledWalk(gridOf(area, style), random);
    if (pattern.trait == Trait::Trail)
        task.lanes = lanesOf(trailSizes(area, style).lanes, style.level, random);
    return task;
}

Question questionOf(const Task &task, bool again)
{
    const QString &id = task.pattern.id;
    return {task.pattern.label, {}, dataOf(task), again ? id + u' ' + hexOf(task.variation) : id};
}

Questions dealQuestions(Settings settings, const Style &style, const Request &request)
{
    if (request.mixed && settings.rows == 0)
        settings.rows = mixedPageRows;
    Random random(request.seed);
    const QList<PagePlan> pages =
        planPages(settings, rowsPerPage(style, request.area.height()), random);
    auto journeys = writing::journeys;
    random.shuffle(journeys);

    Questions questions;
    QSet<QString> met;
    for (qsizetype page = 0; page < pages.size(); ++page) {
        for (qsizetype row = 0; row < pages[page].size(); ++row) {
            const Pattern &pattern = pages[page][row];
            const Task task = dealTask(pattern, journeys.at((page + row) % journeys.size()), style,
                                       request.room(), subSeed(subSeed(request.seed, page), row));
            questions.append(questionOf(task, met.contains(pattern.id)));
            met.insert(pattern.id);
        }
    }
    return questions;
}

Result<Question> dealAnother(const Settings &settings, const Style &style, const Task &old,
                             const QSet<QString> &taken, const Request &request)
{
    QSet<QString> met;
    for (const QString &topic : taken)
        met.insert(topic.section(u' ', 0, 0));
    std::vector<Pattern> choice = patterns();
    std::erase_if(choice, [&](const Pattern &pattern) {
        return !settings.allows(pattern) || (pattern.hasOneShape() && met.contains(pattern.id));
    });
    Random random(request.seed);
    random.shuffle(choice);
    std::ranges::stable_sort(choice, {}, [&](const Pattern &pattern) {
        return std::tuple(pattern.isPath() != old.pattern.isPath(), met.contains(pattern.id),
                          kindOf(pattern.form) != kindOf(old.pattern.form),
                          pattern.id == old.pattern.id);
    });

    // The same seed may have been used on this sheet before, and its variations with it.
    for (qsizetype attempt = 0; !choice.empty() && attempt <= taken.size(); ++attempt) {
        const Pattern &best = choice.front();
        const Question question =
            questionOf(dealTask(best, old.journey, style, request.room(), random.next()),
                       met.contains(best.id));
        if (!taken.contains(question.topic()))
            return question;
    }
    return noOtherQuestion();
}

} // namespace ws::tracing
