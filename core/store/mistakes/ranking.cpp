#include "core/store/mistakes/ranking.h"

namespace ws {

QList<const Mistake *> ownMistakes(const PupilRecord &record)
{
    QList<const Mistake *> mistakes;
    for (const OpenMistake &open : openMistakes(record))
        mistakes.append(open.mistake);
    return mistakes;
}

QList<const Mistake *> commonestMistakes(const QList<PupilRecord> &records)
{
    QList<OpenMistake> all;
    QHash<QuestionId, qsizetype> places;
    QHash<QString, int> bySkill;
    for (const PupilRecord &record : records) {
        const int weight = record.isWholeClass() ? static_cast<int>(records.size()) : 1;
        for (const OpenMistake &open : openMistakes(record)) {
            const qsizetype place = places.value(open.mistake->id, all.size());
            if (place == all.size())
                all.append({open.mistake, 0, open.latest});
            places.insert(open.mistake->id, place);
            all[place].times += weight;
            all[place].latest = std::max(all[place].latest, open.latest);
            bySkill[open.mistake->skill] += weight;
        }
    }
    std::ranges::stable_sort(all, std::greater(), [&](const OpenMistake &open) {
        return std::tuple(open.times, bySkill[open.mistake->skill], open.latest);
    });
    QList<const Mistake *> mistakes;
    for (const OpenMistake &open : std::as_const(all))
        mistakes.append(open.mistake);
    return mistakes;
}

QStringList latestSources(const QList<PupilRecord> &records)
{
    const MarkedPaper *latest = nullptr;
    for (const PupilRecord &record : records) {
        if (!record.papers.isEmpty() && (!latest || record.papers.last().time >= latest->time))
            latest = &record.papers.last();
    }
    QStringList sources = latest ? latest->sources : QStringList();
    sources.removeDuplicates();
    return sources;
}

} // namespace ws
