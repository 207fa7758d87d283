#pragma once

#include "core/base/progress.h"

namespace ws::app {

/// While this lives, Ctrl+C or a request to end cancels the work, which then tidies up after
/// itself. The program ends as it was asked to when this goes.
class Interruption
{
public:
    Interruption();
    ~Interruption();
    Interruption(const Interruption &) = delete;
    Interruption &operator=(const Interruption &) = delete;

    Progress progress() const;

private:
    std::stop_source m_stop;
};

} // namespace ws::app
