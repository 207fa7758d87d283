#include "core/generators/staff/staff.h"

#include "core/base/tr.h"
#include "core/generators/staff/engraver.h"
#include "core/generators/staff/heading.h"
#include "core/generators/staff/plan.h"

namespace ws::staff {
namespace {

class StaffPaper final : public Exercise
{
public:
    StaffPaper(const Settings &settings, QSizeF area)
        : m_settings(settings), m_widthMm(area.width()), m_system(systemOf(settings)),
          m_heading(headingOf(settings, area)),
          m_plan(planPages(m_system, settings, area, m_heading.heightMm))
    {
    }

    QString title() const override
    {
        switch (m_settings.kind) {
        case Kind::GuitarTab:
        case Kind::StaffAndGuitarTab:
            return Tr::tr("Guitar tablature");
        case Kind::UkuleleTab:
        case Kind::StaffAndUkuleleTab:
            return Tr::tr("Ukulele tablature");
        case Kind::Rhythm:
            return Tr::tr("Rhythm");
        case Kind::Numbered:
            return Tr::tr("Numbered notation");
        default:
            return Tr::tr("Staff paper");
        }
    }

    int pageCount() const override { return m_settings.pages; }
    int keyPageCount() const override { return 0; }

    Drawing page(int index) const override
    {
        Drawing drawing = index == 0 ? m_heading.drawing : Drawing();
        int number = systemsBefore(index);
        for (const double top : index == 0 ? m_plan.firstPage : m_plan.laterPages) {
            drawing.place(
                engrave(m_system, m_settings, roleOf(number++), m_plan.staffMm / 4, m_widthMm),
                {0, top});
        }
        return drawing;
    }

    QJsonObject content() const override
    {
        return {{u"systems"_s, m_plan.firstPage.size()},
                {u"staff_mm"_s, m_plan.staffMm},
                {u"bars"_s, m_settings.bars},
                {u"pages"_s, m_settings.pages}};
    }

    QStringList warnings() const override
    {
        if (m_plan.staffMm == m_settings.staffMm)
            return {};
        return {Tr::tr("The staves shrank from %1 mm to %2 mm to fit the page. For the full size, "
                       "choose fewer systems or bars, or larger paper.")
                    .arg(m_settings.staffMm)
                    .arg(m_plan.staffMm)};
    }

private:
    int systemsBefore(int pageIndex) const
    {
        return pageIndex == 0 ? 0
                              : static_cast<int>(m_plan.firstPage.size()
                                                 + (pageIndex - 1) * m_plan.laterPages.size());
    }

    SystemRole roleOf(int number) const
    {
        const bool each = m_settings.finalBarline == FinalBarline::Each;
        const bool last = number + 1 == systemsBefore(m_settings.pages);
        return {.opens = each || number == 0,
                .closes = each || (last && m_settings.finalBarline == FinalBarline::Last),
                .firstBar = 1 + number * m_settings.bars};
    }

    Settings m_settings;
    double m_widthMm;
    System m_system;
    Heading m_heading;
    Plan m_plan;
};

class StaffGenerator final : public Generator
{
public:
    QString id() const override { return u"staff"_s; }
    QString name() const override { return Tr::tr("Staff paper"); }
    Fields fields() const override { return schema().fields(); }

    Result<ExercisePtr> generate(const QJsonObject &values, const Request &request) const override
    {
        return std::make_shared<const StaffPaper>(schema().read(values), request.area);
    }
};

} // namespace

const Generator &generator()
{
    static const StaffGenerator instance;
    return instance;
}

} // namespace ws::staff
