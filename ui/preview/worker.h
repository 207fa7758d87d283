#pragma once

#include "core/base/thread.h"

#include <QObject>

#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <stop_token>

namespace ws::ui {

/// Runs work off the GUI thread, one piece at a time. Starting a piece stops the one before and
/// discards its result, so a stale result never replaces a newer one.
class Worker : public QObject
{
    Q_OBJECT

public:
    explicit Worker(QObject *parent = nullptr);
    ~Worker() override;

    /// `work` takes a std::stop_token. `done` gets what it returns, on the GUI thread.
    template <typename Work, typename Done>
    void start(const Work &work, const Done &done)
    {
        submit([work, done](const std::stop_token &stop) -> Ending {
            return [done, result = work(stop)] { done(result); };
        });
    }

    /// Asks the running piece to stop. Its result still arrives.
    void cancel() { m_stop.request_stop(); }

    bool isBusy() const { return m_busy; }

Q_SIGNALS:
    void ended(QPrivateSignal);

private:
    using Ending = std::function<void()>;
    using Piece = std::function<Ending(const std::stop_token &)>;

    void submit(Piece piece);
    void serve(const std::stop_token &quit);
    void deliver();

    bool m_busy = false;

    // Data changes threads only under this lock. The thread sanitizer cannot see Qt's own locks.
    std::mutex m_mutex;
    std::condition_variable_any m_submitted;
    std::stop_source m_stop;
    Piece m_next;
    Ending m_ending;

    std::stop_source m_quit;
    std::optional<Thread> m_thread; ///< Last, so that it is joined before the rest is destroyed.
};

} // namespace ws::ui
