#include "ui/board/roll_call.h"

namespace ws::ui {

QString RollCall::next(const QStringList &names)
{
    QStringList waiting = names;
    waiting.removeIf([this](const QString &name) { return m_called.contains(name); });
    if (waiting.isEmpty()) {
        m_called -= QSet(names.begin(), names.end());
        waiting = names;
        if (waiting.size() > 1)
            waiting.removeOne(m_last);
    }
    m_last = m_random.pick(waiting);
    m_called.insert(m_last);
    return m_last;
}

} // namespace ws::ui
