#include "core/job/class_set.h"

#include "core/base/tr.h"
#include "core/job/class_warnings.h"
#include "core/job/job_dealer.h"
#include "core/job/sheet_code.h"
#include "core/page/text.h"

namespace ws {

namespace {

class Builder
{
public:
    Builder(const JobSpec &spec, Orders orders, const Progress &progress)
        : m_spec(spec), m_orders(std::move(orders)), m_progress(progress),
          m_dealer(spec, m_orders.deals, progress), m_sheets(m_orders.sheets.size())
    {
    }

    Result<ClassWork> build(Purpose purpose)
    {
        if (const Status planned = m_dealer.plan(); !planned)
            return planned.error();

        // The first booklet goes ahead, so that a refusal or too many pages is reported at once.
        const int first = static_cast<int>(m_orders.booklets.first().sheets.size());
        if (const Status made = makeSheets(0, first); !made)
            return made.error();
        qsizetype pages = 0;
        for (int index = 0; index < first; ++index)
            pages += m_sheets[index].body->pageCount() * m_orders.booklets.size();
        if (purpose == Purpose::Pages && pages > maxPages)
            return tooManyPages(pages);
        if (const Status made = makeSheets(first, static_cast<int>(m_sheets.size())); !made)
            return made.error();

        // Pupils are left out last, so that the others' sheets stay as they were.
        ClassWork work{{m_sheets.begin(), m_sheets.end()}, m_orders.booklets};
        work.booklets.removeIf([](const Booklet &b) { return b.pupil && !b.pupil->included; });
        if (work.booklets.isEmpty())
            return badSetting(Tr::tr("No pupil is ticked. Tick at least one in the class list."));
        work.warnings = warningsOf(work);
        return work;
    }

private:
    /// Deals what these sheets need and earlier ones have not, then composes them.
    Status makeSheets(int begin, int end)
    {
        int deals = 0;
        for (int index = begin; index < end; ++index)
            deals = std::max(deals, std::ranges::max(m_orders.sheets.at(index).deals) + 1);
        if (Status dealt = m_dealer.dealUpTo(deals); !dealt)
            return dealt;
        return inParallel(begin, end, m_progress.stop, [this](int index) -> Status {
            auto sheet = compose(m_orders.sheets.at(index));
            if (!sheet)
                return sheet.error();
            m_sheets[index] = std::move(*sheet);
            return {};
        });
    }

    Result<Sheet> compose(const SheetOrder &order) const
    {
        QList<Section> sections;
        QList<Origin> origins;
        QByteArray identity;
        for (const int index : order.deals) {
            origins.append(m_orders.deals.at(index).origin);
            const Request whose{.pupil = origins.last().key.pupil};
            Section &section = sections.emplaceBack(m_dealer.sectionOf(origins.last()));
            section.dealt = m_dealer.at(index).dealt;
            section.heading = withPupilName(section.heading, whose);
            section.instruction = withPupilName(section.instruction, whose);
            identity += m_dealer.at(index).identity;
        }
        const auto [entry, key] = origins.first();
        int faulty = 0;
        auto body = Composition::make(sections, m_dealer.rulesOf(entry), &faulty);
        if (!body && !order.printed)
            body =
                Composition::make({m_dealer.sectionOf(origins.first())}, m_dealer.rulesOf(entry));
        if (!body)
            return attributed(body.error(), m_spec, origins[faulty]);
        origins.resize((*body)->sections().size());
        return Sheet{entry, key.version, key.day, *body, sheetCode(identity), *body, origins};
    }

    QStringList warningsOf(const ClassWork &work) const
    {
        QStringList everyone;
        QHash<int, QStringList> holders;
        for (const Booklet &booklet : work.booklets) {
            for (const int sheet : booklet.pupil ? booklet.sheets : QList<int>())
                holders[sheet].append(booklet.pupil->name);
            if (booklet.pupil)
                everyone.append(booklet.pupil->name);
        }
        ClassWarnings warnings(everyone);
        for (int index = 0; index < m_orders.sheets.size(); ++index) {
            if (m_orders.sheets.at(index).printed)
                warnings.add(sheetWarnings(index), holders.value(index));
        }
        warnings.add(missingCharacterWarnings(headerText(work)));
        for (const Booklet &booklet : work.booklets) {
            if (const auto &pupil = booklet.pupil)
                warnings.add(
                    missingCharacterWarnings(pupil->name + pupil->number + pupil->className),
                    {pupil->name});
        }
        return warnings.all();
    }

    QStringList sheetWarnings(int index) const
    {
        const SheetOrder &order = m_orders.sheets.at(index);
        const Sheet &sheet = m_sheets[index];
        QStringList warnings;
        for (int section = 0; section < order.deals.size(); ++section) {
            auto [title, hasKey, own] = sheet.body->outcomeOf(section);
            // Paper with nothing to solve is meant to be the same each time.
            if (m_dealer.at(order.deals[section]).isTwin && hasKey)
                own.append(Tr::tr("Some sheets are alike, because these settings allow no more."));
            for (const QString &warning : std::as_const(own))
                warnings.append(attributed(warning, m_spec, sheet.origins[section].entry));
        }
        for (const QString &warning : sheet.body->ownWarnings())
            warnings.append(m_spec.isMixed() ? warning : attributed(warning, m_spec, sheet.entry));
        return warnings;
    }

    /// Every word of the teacher's own that a header or a cover may print.
    QString headerText(const ClassWork &work) const
    {
        QString text = m_spec.pupils.className + (m_spec.book ? m_spec.book->title : QString());
        for (const Entry &entry : m_spec.entries)
            text += entry.sheet.title + entry.sheet.school + entry.sheet.subtitle;
        QSet<QString> titles;
        for (const Sheet &sheet : work.sheets) {
            if (m_spec.entries[sheet.entry].sheet.title.isEmpty())
                titles.insert(sheet.body->title());
        }
        QStringList sorted = titles.values();
        sorted.sort();
        return text + sorted.join(QString());
    }

    const JobSpec &m_spec;
    const Orders m_orders;
    const Progress &m_progress;
    JobDealer m_dealer;
    std::vector<Sheet> m_sheets;
};

} // namespace

Result<ClassWork> generateClassWork(const JobSpec &spec, Purpose purpose, const Progress &progress)
{
    if (spec.entries.isEmpty()) {
        return badSetting(spec.isMixed()
                              ? Tr::tr("The page is empty. Add a section to it.")
                              : Tr::tr("The workbook is empty. Add a sheet to it from any tab."));
    }
    auto orders = ordersOf(spec);
    if (!orders)
        return orders.error();
    return Builder(spec, std::move(*orders), progress).build(purpose);
}

} // namespace ws
