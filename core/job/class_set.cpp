#include "core/job/class_set.h"

#include "core/base/parallel.h"
#include "core/job/frame.h"
#include "core/job/sheet_code.h"
#include "core/page/text.h"
#include "core/tr.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QSet>

#include <atomic>

namespace ws {

namespace {

/// How often a sheet that equals an earlier one is drawn again.
constexpr int redraws = 12;
/// After this many sheets in a row that stay twins, the settings allow no more.
constexpr int patience = 3;

constexpr QSizeF smallestBodyMm(40, 30);

QByteArray compact(const QJsonObject &object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

/// Whether a setting that is in force holds {name}.
bool usesName(const Fields &fields, const QJsonObject &values)
{
    return std::ranges::any_of(fields, [&](const Field &field) {
        return (!field.applies || field.applies(values))
               && compact({{field.key, values[field.key]}}).contains("{name}");
    });
}

/// What all the sheets of one entry have in common.
struct EntryPlan
{
    QSizeF area;
    QByteArray identity;
    bool personal = false; ///< It holds {name}, so each pupil needs an exercise of their own.
};

/// A sheet that is still to be generated.
struct Order
{
    Sheet sheet;
    Seed seed = 0;
    QString pupil;
    bool leading = true; ///< False for a further pupil's copy of a personal version.
    bool printed = true; ///< False for an unticked pupil's personal sheet.
};

class Builder
{
public:
    Builder(const JobSpec &spec, const Progress &progress) : m_spec(spec), m_progress(progress) {}

    Result<ClassWork> build(Purpose purpose)
    {
        if (const Status planned = planEntries(); !planned)
            return planned.error();
        if (const Status ordered = orderSheets(); !ordered)
            return ordered.error();
        if (const Status made = generateAll(purpose); !made)
            return made.error();
        replaceTwins();
        if (m_progress.stop.stop_requested())
            return cancelled();

        // Pupils are left out last, so that the others' sheets stay as they were.
        m_work.booklets.removeIf([](const Booklet &b) { return b.pupil && !b.pupil->included; });
        if (m_work.booklets.isEmpty())
            return badSetting(Tr::tr("No pupil is ticked. Tick at least one in the class list."));
        for (const Order &order : m_orders)
            m_work.sheets.append(order.sheet);
        collectWarnings();
        return m_work;
    }

private:
    Status planEntries()
    {
        if (m_spec.entries.isEmpty())
            return badSetting(Tr::tr("The workbook is empty. Add a sheet to it from any tab."));
        for (const Entry &entry : m_spec.entries) {
            const QSizeF area = Frame(m_spec, entry.sheet).body().size();
            if (area.width() < smallestBodyMm.width() || area.height() < smallestBodyMm.height()) {
                return badSetting(Tr::tr("The margins and header leave no room on this paper. "
                                         "Choose a larger paper or a smaller margin."));
            }
            const QByteArray values = compact(entry.values);
            const QByteArray identity = entry.generator->id().toUtf8() + values
                                        + QByteArray::number(qRound(area.width())) + ' '
                                        + QByteArray::number(qRound(area.height()));
            m_plans.append({area, QCryptographicHash::hash(identity, QCryptographicHash::Sha256),
                            !m_spec.pupils.pupils.isEmpty()
                                && usesName(entry.generator->fields(), entry.values)});
        }
        return {};
    }

    Status orderSheets()
    {
        const QList<lists::Pupil> &pupils = m_spec.pupils.pupils;
        const int versions = m_spec.pupils.versionCount();
        const int count = pupils.isEmpty() ? versions : static_cast<int>(pupils.size());
        qsizetype perBooklet = 0;
        for (const Entry &entry : m_spec.entries)
            perBooklet += entry.repeat * days();
        if (perBooklet * count > maxSheets)
            return tooManyPages(perBooklet * count);

        for (int place = 0; place < count; ++place) {
            Booklet booklet{std::nullopt, place, place % versions};
            if (!pupils.isEmpty())
                booklet.pupil = pupils[place];
            for (int day = 0; day < days(); ++day)
                orderDay(booklet, day);
            m_work.booklets.append(booklet);
        }
        return {};
    }

    void orderDay(Booklet &booklet, int day)
    {
        const bool leading = booklet.place == booklet.version;
        for (int index = 0; index < m_spec.entries.size(); ++index) {
            const Entry &entry = m_spec.entries[index];
            const bool personal = m_plans[index].personal;
            for (int repeat = 0; repeat < entry.repeat; ++repeat) {
                if (!leading && !personal) {
                    const Booklet &leader = m_work.booklets[booklet.version];
                    booklet.sheets.append(leader.sheets[booklet.sheets.size()]);
                    continue;
                }
                const Seed seed =
                    subSeed(subSeed(subSeed(entry.seed, booklet.version), day), repeat);
                booklet.sheets.append(static_cast<int>(m_orders.size()));
                m_orders.push_back({{index, booklet.version, day},
                                    seed,
                                    personal ? booklet.pupil->name : QString(),
                                    leading,
                                    !personal || booklet.pupil->included});
            }
        }
    }

    Result<Sheet> generate(const Order &order, Seed seed) const
    {
        const Entry &entry = m_spec.entries.at(order.sheet.entry);
        const EntryPlan &plan = m_plans.at(order.sheet.entry);
        const auto exercise = entry.generator->generate(
            entry.values, {seed, plan.area, order.pupil, m_progress.stop});
        // A name that cannot be drawn must not stop the class once its pupil is unticked.
        if (!exercise && !order.printed)
            return generate({order.sheet, seed}, seed);
        if (!exercise) {
            Error error = exercise.error();
            if (!order.pupil.isEmpty())
                error.message = Tr::tr("%1: %2").arg(order.pupil, error.message);
            error.message = attributed(error.message, order.sheet.entry);
            return error;
        }
        Sheet sheet = order.sheet;
        sheet.exercise = *exercise;
        sheet.code = sheetCode(plan.identity + compact(sheet.exercise->content()));
        return sheet;
    }

    /// The first booklet goes ahead, so that a refusal or too many pages is reported at once.
    Status generateAll(Purpose purpose)
    {
        const int first = static_cast<int>(m_work.booklets.first().sheets.size());
        if (const Status made = generateRange(0, first); !made)
            return made;
        qsizetype pages = 0;
        for (int index = 0; index < first; ++index)
            pages += m_orders[index].sheet.exercise->pageCount() * m_work.booklets.size();
        if (purpose == Purpose::Pages && pages > maxPages)
            return tooManyPages(pages);
        return generateRange(first, static_cast<int>(m_orders.size()));
    }

    Status generateRange(int begin, int end)
    {
        std::vector<std::optional<Error>> errors(end - begin);
        std::atomic<bool> failed = false;
        forEachInParallel(end - begin, [&](int offset) {
            if (failed)
                return;
            Order &order = m_orders[begin + offset];
            const bool wanted = m_progress.step(m_done++, static_cast<int>(m_orders.size()));
            const auto sheet = wanted ? generate(order, order.seed) : cancelled();
            if (sheet) {
                order.sheet = *sheet;
            } else {
                errors[offset] = sheet.error();
                failed = true;
            }
        });
        for (const auto &error : errors) {
            if (error)
                return *error;
        }
        return {};
    }

    void replaceTwins()
    {
        QSet<QString> seen;
        QList<int> misses(m_spec.entries.size());
        for (Order &order : m_orders) {
            if (!order.leading)
                continue;
            int &missed = misses[order.sheet.entry];
            for (int attempt = 0;
                 attempt < redraws && missed < patience && seen.contains(order.sheet.code);
                 ++attempt) {
                if (const auto sheet = generate(order, subSeed(order.seed, attempt)))
                    order.sheet = *sheet;
            }
            const bool twin = seen.contains(order.sheet.code);
            if (twin || missed < patience)
                missed = twin ? missed + 1 : 0;
            // Paper with nothing to solve is meant to be the same each time.
            if (twin && order.sheet.exercise->keyPageCount() > 0) {
                m_work.warnings.append(attributed(
                    Tr::tr("Some sheets are alike, because these settings allow no more."),
                    order.sheet.entry));
            }
            seen.insert(order.sheet.code);
        }
    }

    void collectWarnings()
    {
        QString printed = m_spec.pupils.className + (m_spec.book ? m_spec.book->title : QString());
        for (const Entry &entry : m_spec.entries)
            printed += entry.sheet.title;
        QSet<int> seen;
        for (const Booklet &booklet : std::as_const(m_work.booklets)) {
            if (booklet.pupil)
                printed += booklet.pupil->name + booklet.pupil->number + booklet.pupil->className;
            for (const int index : booklet.sheets) {
                if (seen.contains(index))
                    continue;
                seen.insert(index);
                const Sheet &sheet = m_work.sheets[index];
                if (m_spec.entries[sheet.entry].sheet.title.isEmpty())
                    printed += sheet.exercise->title();
                for (const QString &warning : sheet.exercise->warnings())
                    m_work.warnings.append(attributed(warning, sheet.entry));
            }
        }
        m_work.warnings += missingCharacterWarnings(printed);
        m_work.warnings.removeDuplicates();
    }

    /// In a workbook, a message says which sheet it is about.
    QString attributed(const QString &message, int entry) const
    {
        if (!m_spec.book)
            return message;
        return Tr::tr("Sheet %1 (%2): %3")
            .arg(QString::number(entry + 1), m_spec.entries.at(entry).generator->name(), message);
    }

    int days() const { return m_spec.book ? m_spec.book->days : 1; }

    const JobSpec &m_spec;
    const Progress &m_progress;
    QList<EntryPlan> m_plans;
    std::vector<Order> m_orders;
    std::atomic<int> m_done = 0;
    ClassWork m_work;
};

} // namespace

Result<ClassWork> generateClassWork(const JobSpec &spec, Purpose purpose, const Progress &progress)
{
    return Builder(spec, progress).build(purpose);
}

} // namespace ws
