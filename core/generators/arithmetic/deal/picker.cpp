#include "core/generators/arithmetic/deal/picker.h"

namespace ws::arithmetic {

qint64 Picker::between(qint64 low, qint64 high)
{
    Q_ASSERT(!m_exhausted && low <= high && high - low < qint64{1} << 32);
    int node = 0;
    if (!m_path.empty()) {
        Branch &from = branch(m_path.back());
        if (from.node == unvisited)
            from.node = static_cast<int>(m_open.size());
        node = from.node;
    }
    if (node == std::ssize(m_open))
        m_open.push_back(high - low + 1);
    m_path.push_back({node, m_random.below(m_open[node])});
    return low + branch(m_path.back()).offset;
}

void Picker::endWalk()
{
    m_exhausted = true;
    for (; !m_path.empty() && m_exhausted; m_path.pop_back()) {
        const Turn turn = m_path.back();
        const qint64 left = --m_open[turn.node];
        const Branch last = branch({turn.node, left});
        branch(turn) = last;
        m_exhausted = left == 0;
    }
    m_path.clear();
}

Picker::Branch &Picker::branch(Turn turn)
{
    const quint64 key = static_cast<quint64>(turn.node) << 32 | static_cast<quint64>(turn.slot);
    return m_branches.try_emplace(key, Branch{turn.slot}).first->second;
}

} // namespace ws::arithmetic
