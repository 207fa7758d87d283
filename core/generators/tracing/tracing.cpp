#include "core/generators/tracing/tracing.h"

#include "core/base/tr.h"
#include "core/generators/tracing/path_page.h"
#include "core/generators/tracing/plan.h"
#include "core/generators/tracing/rows.h"

#include <array>

namespace ws::tracing {
namespace {

struct LevelSizes
{
    double rowMm;
    double corridorMm;
};

constexpr std::array<LevelSizes, 4> levelSizes{{{26, 10}, {20, 7}, {15, 5}, {12, 3}}};

Result<Style> styleOf(const Settings &settings, QSizeF area)
{
    const LevelSizes sizes = levelSizes.at(settings.level - 1);
    // A row needs room for a model and a few repeats, and a path needs room to turn.
    const double highest = std::min(area.width() / 4, area.height() / 2.6);
    if (settings.rowMm > highest) {
        return badSetting(Tr::tr("Rows of %1 mm are too high for this page. Choose a row height of "
                                 "at most %2 mm, or larger paper.")
                              .arg(settings.rowMm)
                              .arg(static_cast<int>(highest)));
    }
    const double row = settings.rowMm > 0 ? settings.rowMm : std::min(sizes.rowMm, highest);
    return Style{.level = settings.level,
                 .rowMm = row,
                 .corridorMm = sizes.corridorMm * row / sizes.rowMm,
                 .lineMm = settings.lineMm,
                 .support = settings.support,
                 .hue = settings.hue,
                 .pictures = settings.pictures};
}

/// Each row has its margin for arrows above and below, and shares a part of it with the next.
int rowsPerPage(const Style &style, double heightMm)
{
    const double gap = std::max(3.5, 1.6 * style.marginMm());
    return static_cast<int>((heightMm - 2 * style.marginMm() + gap) / (style.rowMm + gap));
}

class PenControlSheet final : public Exercise
{
public:
    PenControlSheet(const Settings &settings, const Style &style, const Request &request)
        : m_style(style), m_area(request.area), m_seed(request.seed)
    {
        Random random(m_seed);
        m_pages = planPages(settings, rowsPerPage(style, m_area.height()), random);
        random.shuffle(m_journeys);
    }

    QString title() const override { return Tr::tr("Pen control practice"); }
    int pageCount() const override { return static_cast<int>(m_pages.size()); }
    int keyPageCount() const override { return 0; }

    Drawing page(int index) const override
    {
        const PagePlan &rows = m_pages[index];
        const auto journey = [&](int row) { return m_journeys[(index + row) % m_journeys.size()]; };
        if (rows.first().form == Form::Path) {
            Random random(rowSeed(index, 0));
            return drawPathPage(rows.first(), m_area, m_style, journey(0), random);
        }
        const double margin = m_style.marginMm();
        const double pitch = (m_area.height() - 2 * margin - m_style.rowMm)
                             / std::max<qsizetype>(rows.size() - 1, 1);
        // The first cell's arrow may lie across its frame.
        const double side = m_style.lineMm + 0.02 * m_style.rowMm;
        Drawing body;
        for (int row = 0; row < rows.size(); ++row) {
            Random random(rowSeed(index, row));
            body.place(drawRow(rows[row], m_area.width() - 2 * side, m_style, journey(row), random),
                       {side, margin + row * pitch});
        }
        return body;
    }

    QJsonObject content() const override
    {
        QJsonArray rows;
        for (int index = 0; index < m_pages.size(); ++index) {
            for (int row = 0; row < m_pages[index].size(); ++row) {
                rows.append(
                    QJsonObject{{u"pattern"_s, m_pages[index][row].id},
                                {u"page"_s, index + 1},
                                {u"variation"_s, QString::number(rowSeed(index, row), 16)}});
            }
        }
        return {{u"rows"_s, rows}};
    }

private:
    Seed rowSeed(int index, int row) const { return subSeed(subSeed(m_seed, index), row); }

    Style m_style;
    QSizeF m_area;
    Seed m_seed;
    QList<PagePlan> m_pages;
    std::array<writing::Journey, writing::journeys.size()> m_journeys = writing::journeys;
};

class PenControlGenerator final : public Generator
{
public:
    QString id() const override { return u"tracing"_s; }
    QString name() const override { return Tr::tr("Pen control"); }
    Fields fields() const override { return schema().fields(); }

    Result<ExercisePtr> generate(const QJsonObject &values, const Request &request) const override
    {
        const Settings settings = schema().read(values);
        const Result<Style> style = styleOf(settings, request.area);
        if (!style)
            return style.error();
        return std::make_shared<const PenControlSheet>(settings, *style, request);
    }
};

} // namespace

const Generator &generator()
{
    static const PenControlGenerator instance;
    return instance;
}

} // namespace ws::tracing
