#include "core/job/class_set.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/job/class_warnings.h"
#include "core/job/frame.h"
#include "core/job/orders.h"
#include "core/job/sheet_code.h"
#include "core/page/text.h"

#include <QCryptographicHash>
#include <QJsonDocument>

#include <atomic>

namespace ws {

namespace {

/// How often a section that equals an earlier one is dealt again.
constexpr int redeals = 12;
/// After this many sections in a row that stay twins, the settings are taken to allow no more.
constexpr int patience = 3;

constexpr QSizeF smallestBodyMm(40, 30);

QByteArray digestOf(const QByteArray &bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
}

QByteArray identityOf(const Entry &entry, const Dealt &dealt)
{
    return digestOf(entry.generator->id().toUtf8() + entry.generator->identityOf(dealt.questions));
}

/// What all the sections of one entry have in common.
struct EntryPlan
{
    Section section; ///< Without questions.
    PageRules rules;
    QByteArray digest; ///< Of its settings. With a deal's identity, it tells twins.
    int twinsInARow = 0;
};

struct Deal
{
    Dealt dealt;
    QByteArray identity; ///< Of the questions alone, so that other paper keeps the sheet's code.
    bool isHeld = false;
    bool isTwin = false;
};

class Builder
{
public:
    Builder(const JobSpec &spec, Orders orders, const Progress &progress)
        : m_spec(spec), m_orders(std::move(orders)), m_progress(progress),
          m_deals(m_orders.deals.size()), m_sheets(m_orders.sheets.size())
    {
    }

    Result<ClassWork> build(Purpose purpose)
    {
        if (const Status planned = planEntries(); !planned)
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
    Status planEntries()
    {
        for (const Entry &entry : m_spec.entries) {
            const SheetSettings &sheet = entry.sheet;
            const Section section{entry.generator, entry.values,      {},
                                  entry.heading,   sheet.instruction, sheet.points};
            const PageRules rules{Frame(m_spec, sheet).body().size(), m_spec.isMixed(),
                                  sheet.scoreTable, sheet.onePage};
            const QSizeF area = roomFor(section, rules).area;
            if (area.width() < smallestBodyMm.width() || area.height() < smallestBodyMm.height()) {
                return badSetting(Tr::tr("The margins and header leave no room on this paper. "
                                         "Choose a larger paper or a smaller margin."));
            }
            m_plans.push_back({section, rules,
                               digestOf(entry.generator->id().toUtf8()
                                        + QJsonDocument(entry.values).toJson(QJsonDocument::Compact)
                                        + QByteArray::number(qRound(area.width())) + ' '
                                        + QByteArray::number(qRound(area.height())))});
            // A pupil who joins must not get the sheet of one who is held further down.
            for (const Held &held : entry.held) {
                if (held.whole)
                    m_seen.insert(m_plans.back().digest + identityOf(entry, held.dealt));
            }
        }
        return {};
    }

    /// Deals what these sheets need and earlier ones have not, then composes them.
    Status makeSheets(int begin, int end)
    {
        const int firstDeal = m_dealt;
        for (int index = begin; index < end; ++index)
            m_dealt = std::max(m_dealt, std::ranges::max(m_orders.sheets.at(index).deals) + 1);
        const Status dealt = inParallel(firstDeal, m_dealt, [this](int index) {
            m_progress.step(m_done++, static_cast<int>(m_deals.size()));
            return store(m_deals[index], deal(m_orders.deals.at(index)));
        });
        if (!dealt)
            return dealt;
        for (int index = firstDeal; index < m_dealt; ++index)
            replaceTwin(index);
        return inParallel(begin, end, [this](int index) {
            return store(m_sheets[index], compose(m_orders.sheets.at(index)));
        });
    }

    template <typename Value>
    static Status store(Value &place, Result<Value> result)
    {
        if (!result)
            return result.error();
        place = std::move(*result);
        return {};
    }

    /// The error is that of the first index that has one.
    Status inParallel(int begin, int end, const std::function<Status(int)> &work)
    {
        std::vector<Status> results(end - begin);
        std::atomic<bool> failed = false;
        forEachInParallel(end - begin, [&](int offset) {
            if (failed)
                return;
            results[offset] = m_progress.stop.stop_requested() ? cancelled() : work(begin + offset);
            if (!results[offset])
                failed = true;
        });
        const auto error = std::ranges::find_if(results, [](const Status &s) { return !s; });
        return error == results.end() ? Status() : *error;
    }

    Result<Deal> deal(const DealOrder &order, std::optional<int> attempt = {}) const
    {
        const auto &[index, key] = order.origin;
        const Entry &entry = m_spec.entries.at(index);
        const EntryPlan &plan = m_plans.at(index);
        const Held held = entry.held.value(key, {.whole = false});
        Result<Dealt> dealt = held.dealt;
        if (!held.whole) {
            const Seed seed = held.seed.value_or(order.seed);
            const Room room = roomFor(plan.section, plan.rules);
            dealt = entry.generator->deal(entry.values,
                                          {attempt ? subSeed(seed, *attempt) : seed, room.area,
                                           key.pupil, m_progress.stop, room.mixed});
            if (dealt)
                dealt->questions = withKept(dealt->questions, held.dealt.questions);
        }
        // A name that cannot be drawn must not stop the class once its pupil is unticked.
        if (!dealt && isUnticked(key.pupil))
            return Deal{.isHeld = true};
        if (!dealt)
            return attributed(dealt.error(), order.origin);
        return Deal{*dealt, identityOf(entry, *dealt), held.whole};
    }

    bool isUnticked(const QString &name) const
    {
        return !name.isEmpty()
               && std::ranges::none_of(m_spec.pupils.pupils, [&](const auto &pupil) {
                      return pupil.name == name && pupil.included;
                  });
    }

    void replaceTwin(int index)
    {
        const DealOrder &order = m_orders.deals.at(index);
        Deal &made = m_deals[index];
        if (!order.leading || made.isHeld)
            return;
        EntryPlan &plan = m_plans[order.origin.entry];
        const auto isSeen = [&] { return m_seen.contains(plan.digest + made.identity); };
        const bool hopeless = plan.twinsInARow >= patience;
        for (int attempt = 0; attempt < redeals && !hopeless && isSeen(); ++attempt) {
            if (const auto again = deal(order, attempt))
                made = *again;
        }
        made.isTwin = isSeen();
        if (!hopeless)
            plan.twinsInARow = made.isTwin ? plan.twinsInARow + 1 : 0;
        m_seen.insert(plan.digest + made.identity);
    }

    Result<Sheet> compose(const SheetOrder &order) const
    {
        QList<Section> sections;
        QList<Origin> origins;
        QByteArray identity;
        for (const int index : order.deals) {
            origins.append(m_orders.deals.at(index).origin);
            const Request whose{.pupil = origins.last().key.pupil};
            Section &section = sections.emplaceBack(m_plans[origins.last().entry].section);
            section.dealt = m_deals[index].dealt;
            section.heading = withPupilName(section.heading, whose);
            section.instruction = withPupilName(section.instruction, whose);
            identity += m_deals[index].identity;
        }
        const auto [entry, key] = origins.first();
        int faulty = 0;
        auto body = Composition::make(sections, m_plans[entry].rules, &faulty);
        if (!body && !order.printed)
            body = Composition::make({m_plans[entry].section}, m_plans[entry].rules);
        if (!body)
            return attributed(body.error(), origins[faulty]);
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
            if (m_deals[order.deals[section]].isTwin && hasKey)
                own.append(Tr::tr("Some sheets are alike, because these settings allow no more."));
            for (const QString &warning : std::as_const(own))
                warnings.append(attributed(warning, sheet.origins[section].entry));
        }
        for (const QString &warning : sheet.body->ownWarnings())
            warnings.append(m_spec.isMixed() ? warning : attributed(warning, sheet.entry));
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

    /// In a workbook, a message says which sheet or section it is about.
    QString attributed(const QString &message, int entry) const
    {
        if (!m_spec.book)
            return message;
        return (m_spec.isMixed() ? Tr::tr("Section %1 (%2): %3") : Tr::tr("Sheet %1 (%2): %3"))
            .arg(QString::number(entry + 1), m_spec.entries.at(entry).generator->name(), message);
    }

    Error attributed(Error error, const Origin &origin) const
    {
        if (!origin.key.pupil.isEmpty())
            error.message = Tr::tr("%1: %2").arg(origin.key.pupil, error.message);
        error.message = attributed(error.message, origin.entry);
        return error;
    }

    const JobSpec &m_spec;
    const Orders m_orders;
    const Progress &m_progress;
    std::vector<EntryPlan> m_plans;
    std::vector<Deal> m_deals;
    std::vector<Sheet> m_sheets;
    int m_dealt = 0;
    QSet<QByteArray> m_seen;
    std::atomic<int> m_done = 0;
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
