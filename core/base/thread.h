#pragma once

#include <atomic>
#include <functional>
#include <memory>

class QThread;

namespace ws {

/// Runs `work`, and waits for it when destroyed. Use it in place of std::jthread: on Windows, Qt
/// frees the fonts of a thread that is not its own from another thread, and crashes. For a like
/// reason under MinGW, keep what has a destructor in QThreadStorage, and never thread_local.
class Thread
{
public:
    explicit Thread(std::function<void()> work);
    ~Thread();

    Thread(const Thread &) = delete;
    Thread &operator=(const Thread &) = delete;

private:
    std::atomic<bool> m_ended = false;
    std::unique_ptr<QThread> m_thread;
};

} // namespace ws
