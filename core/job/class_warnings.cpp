#include "core/job/class_warnings.h"

#include "core/base/literals.h"
#include "core/base/tr.h"

#include <QSet>

#include <algorithm>

namespace ws {

namespace {

QString someOf(const QStringList &items, qsizetype most, const QString &separator)
{
    const QString shown = items.mid(0, most).join(separator);
    return items.size() > most
               ? Tr::tr("%1, and %2 more").arg(shown, QString::number(items.size() - most))
               : shown;
}

} // namespace

void ClassWarnings::add(const QStringList &warnings, const QStringList &pupils)
{
    for (const QString &warning : warnings) {
        if (!m_pupils.contains(warning))
            m_order.append(warning);
        m_pupils[warning] += pupils.isEmpty() ? m_everyone : pupils;
    }
}

QStringList ClassWarnings::all() const
{
    const qsizetype classSize = QSet(m_everyone.begin(), m_everyone.end()).size();
    QStringList general;
    QStringList leads;
    QHash<QString, QStringList> details;
    for (const QString &warning : m_order) {
        QStringList pupils = m_pupils[warning];
        pupils.removeDuplicates();
        if (pupils.size() >= classSize) {
            general.append(warning);
            continue;
        }
        const qsizetype colon = warning.lastIndexOf(u": ");
        const qsizetype end = std::max(colon < 0 ? 0 : colon + 2, warning.lastIndexOf(u'：') + 1);
        if (!details.contains(warning.left(end)))
            leads.append(warning.left(end));
        details[warning.left(end)].append(
            Tr::tr("%1 (%2)").arg(warning.sliced(end), someOf(pupils, 10, Tr::tr(", "))));
    }
    for (const QString &lead : std::as_const(leads)) {
        if (lead.isEmpty())
            general += details[lead];
        else
            general.append(lead + someOf(details[lead], 60, Tr::tr("; ")));
    }
    return general;
}

} // namespace ws
