// What the other days of a workbook have asked, so that a list is gone through before it repeats.
#pragma once

#include <QHash>
#include <QStringList>

namespace ws {

class Usage
{
public:
    /// `turn` counts the sections of the series.
    void add(const QStringList &topics, int turn);

    bool isEmpty() const { return m_uses.isEmpty(); }
    int timesOf(const QString &topic) const { return m_uses.value(topic).times; }

    /// Sorts `order`, whose numbers are places in `topics`: what has come least often first, then
    /// what came longest ago. Otherwise the order stays.
    void putDueFirst(QList<int> &order, const QStringList &topics) const;

private:
    struct Use
    {
        int times = 0;
        int lastTurn = -1;
    };

    QHash<QString, Use> m_uses;
};

/// 0, 1, 2 and so on, below `count`.
QList<int> placesBelow(qsizetype count);

} // namespace ws
