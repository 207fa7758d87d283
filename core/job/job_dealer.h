// Deals the sections of a job: each day after the one before, and no two alike.
#pragma once

#include "core/job/orders.h"

#include <QSet>

#include <atomic>
#include <map>

namespace ws {

/// Runs `work` for each index on all cores. The error is that of the first index that has one.
Status inParallel(int begin, int end, const std::stop_token &stop,
                  const std::function<Status(int)> &work);

/// In a workbook, a message says which sheet or section it is about.
QString attributed(const QString &message, const JobSpec &spec, int entry);
Error attributed(Error error, const JobSpec &spec, const Origin &origin);

/// Adds a section to what its series has used.
void addUse(Usage &used, const Entry &entry, const DealKey &key, const Questions &questions);

/// New questions for a section, around the kept ones of `old`.
Result<Dealt> dealSection(const Entry &entry, int day, const Questions &old,
                          const Request &request);

class JobDealer
{
public:
    struct Deal
    {
        Dealt dealt;
        QByteArray
            identity; ///< Of the questions alone, so that other paper keeps the sheet's code.
        bool isHeld = false;
        bool isTwin = false;
    };

    JobDealer(const JobSpec &spec, const QList<DealOrder> &orders, const Progress &progress);

    /// Refuses a header that leaves no room.
    Status plan();
    /// Deals the orders before `end` that are still open. They must be those of whole booklets.
    Status dealUpTo(int end);

    const Deal &at(int order) const { return m_deals[order]; }
    const PageRules &rulesOf(int entry) const { return m_plans[entry].rules; }
    /// Without questions.
    Section sectionOf(const Origin &origin) const;

private:
    /// What all the sections of one entry have in common.
    struct EntryPlan
    {
        PageRules rules;
        Room room;
        QByteArray digest; ///< Of its settings. With a deal's identity, it tells twins.
        int twinsInARow = 0;
    };

    /// The orders that one pupil gets of one entry, day by day.
    using Series = QList<int>;

    const Series &seriesOf(int order) const;
    Usage usedBefore(int order) const;
    Status dealFrom(int first);
    Result<Deal> deal(int order, const Usage &used, std::optional<int> attempt = {}) const;
    bool isUnticked(const QString &name) const;
    Status replaceTwin(int order);

    const JobSpec &m_spec;
    const QList<DealOrder> &m_orders;
    const Progress &m_progress;
    std::vector<EntryPlan> m_plans;
    std::map<std::tuple<int, int, QString>, Series> m_series; ///< By entry, version and pupil.
    std::vector<Deal> m_deals;
    int m_dealt = 0;
    QSet<QByteArray> m_seen;
    std::atomic<int> m_done = 0;
};

} // namespace ws
