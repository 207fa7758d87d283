#include "core/generators/tracing/deal/plan.h"

#include "core/page/layout.h"

#include <algorithm>
#include <map>

namespace ws::tracing {
namespace {

/// Indexes into patterns().
using Indexes = QList<int>;

/// The kinds of `count` rows: lines, cells and corridors as 2 : 2 : 1, and each from three rows up.
QList<Kind> mixture(int count)
{
    const QList<Kind> round{Kind::Lines, Kind::Cells, Kind::Corridors, Kind::Lines, Kind::Cells};
    QList<Kind> kinds;
    for (int row = 0; row < count; ++row)
        kinds.append(round[row % round.size()]);
    return kinds;
}

QList<Indexes> chosenByLevel(const std::vector<Pattern> &all, const Settings &settings,
                             int rowsPerPage, Random &random)
{
    std::map<Kind, Indexes> queues;
    for (int index = 0; index < std::ssize(all); ++index) {
        if (all[index].suits(settings.level))
            queues[kindOf(all[index].form)].append(index);
    }
    for (auto &[kind, queue] : queues)
        random.shuffle(queue);

    const int rows = settings.kind == Kind::Path ? 1 : rowsPerPage;
    const QList<Kind> kinds =
        settings.kind == Kind::Mixed ? mixture(rows) : QList<Kind>(rows, settings.kind);
    QList<Indexes> pages(settings.pages);
    for (Indexes &page : pages) {
        for (const Kind kind : kinds) {
            Indexes &queue = queues.at(kind);
            page.append(queue.first());
            queue.append(queue.takeFirst());
        }
        std::ranges::stable_sort(page, {}, [&](int index) { return all[index].form; });
    }
    return pages;
}

/// Shares the rows out evenly, so that those of one pattern stand together.
QList<Indexes> chosenByTeacher(const std::vector<Pattern> &all, const Settings &settings,
                               int rowsPerPage)
{
    Indexes rows;
    Indexes paths;
    for (int index = 0; index < std::ssize(all); ++index) {
        if (settings.patterns.contains(all[index].id))
            (all[index].form == Form::Path ? paths : rows).append(index);
    }
    QList<Indexes> pages;
    if (!rows.isEmpty()) {
        pages.resize(
            std::max<qsizetype>(pagesFor(rows.size(), rowsPerPage), settings.pages - paths.size()));
        const qsizetype places = pages.size() * rowsPerPage;
        for (qsizetype place = 0; place < places; ++place)
            pages[place / rowsPerPage].append(rows[place * rows.size() / places]);
    }
    for (qsizetype turn = 0; turn < paths.size() || pages.size() < settings.pages; ++turn)
        pages.append(Indexes{paths[turn % paths.size()]});
    return pages;
}

} // namespace

QList<PagePlan> planPages(Settings settings, int rowsPerPage, Random &random)
{
    const std::vector<Pattern> all = patterns();
    if (settings.rows > 0 && settings.hasRows()) {
        const auto ticked = std::ranges::count_if(all, [&](const Pattern &pattern) {
            return !pattern.isPath() && settings.patterns.contains(pattern.id);
        });
        rowsPerPage = std::max(settings.rows, static_cast<int>(ticked));
        settings.pages = 1;
    }
    const QList<Indexes> chosen = settings.patterns.isEmpty()
                                      ? chosenByLevel(all, settings, rowsPerPage, random)
                                      : chosenByTeacher(all, settings, rowsPerPage);
    QList<PagePlan> pages;
    for (const Indexes &indexes : chosen) {
        PagePlan &page = pages.emplaceBack();
        for (const int index : indexes)
            page.append(all[index]);
    }
    return pages;
}

} // namespace ws::tracing
