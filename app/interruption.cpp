#include "app/interruption.h"

#include <array>
#include <atomic>
#include <csignal>

namespace ws::app {

namespace {

constexpr std::array endingSignals{SIGINT, SIGTERM};

std::atomic<int> caughtSignal = 0;

void noteSignal(int number)
{
    caughtSignal = number;
    // A second one ends the program at once.
    std::signal(number, SIG_DFL);
}

/// One that the caller has set to be ignored stays so.
void handleSignals(void (*handler)(int))
{
    for (const int number : endingSignals) {
        if (std::signal(number, handler) == SIG_IGN)
            std::signal(number, SIG_IGN);
    }
}

} // namespace

Interruption::Interruption()
{
    handleSignals(noteSignal);
}

Interruption::~Interruption()
{
    handleSignals(SIG_DFL);
    if (caughtSignal != 0)
        std::raise(caughtSignal);
}

Progress Interruption::progress() const
{
    // A signal handler may do no more than set a flag.
    return {m_stop.get_token(), [stop = m_stop](int, int) mutable {
                if (caughtSignal != 0)
                    stop.request_stop();
            }};
}

} // namespace ws::app
