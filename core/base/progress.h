#pragma once

#include <functional>
#include <stop_token>

namespace ws {

/// The link between long work and whoever waits for it. Both members may be left unset.
struct Progress
{
    std::stop_token stop;
    std::function<void(int done, int total)> report; ///< May be called from any thread.

    /// Reports a step, and tells whether to go on.
    bool step(int done, int total) const
    {
        if (report)
            report(done, total);
        return !stop.stop_requested();
    }
};

} // namespace ws
