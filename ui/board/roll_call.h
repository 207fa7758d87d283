#pragma once

#include "core/base/random.h"

#include <QSet>
#include <QStringList>

namespace ws::ui {

/// Calls on pupils at random: each once before any twice, and none twice running.
class RollCall
{
public:
    explicit RollCall(Seed seed) : m_random(seed) {}

    /// `names` must not be empty, and may differ from call to call.
    QString next(const QStringList &names);

private:
    Random m_random;
    QSet<QString> m_called;
    QString m_last;
};

} // namespace ws::ui
