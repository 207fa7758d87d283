#pragma once

#include <QObject>
#include <QThreadPool>

#include <stop_token>

namespace ws::ui {

/// Runs work off the GUI thread, one piece at a time. Starting a piece stops the one before and
/// discards its result, so a stale result never replaces a newer one.
class Worker : public QObject
{
public:
    explicit Worker(QObject *parent = nullptr);
    ~Worker() override;

    /// `work` takes a std::stop_token. `done` gets what it returns, on the GUI thread.
    template <typename Work, typename Done>
    void start(const Work &work, const Done &done)
    {
        cancel();
        m_stop = {};
        m_busy = true;
        m_pool.clear();
        m_pool.start([=, this, stop = m_stop.get_token(), serial = ++m_serial] {
            QMetaObject::invokeMethod(this, [=, this, result = work(stop)] {
                if (serial != m_serial)
                    return;
                m_busy = false;
                done(result);
            });
        });
    }

    /// Asks the running piece to stop. Its result still arrives.
    void cancel() { m_stop.request_stop(); }

    bool isBusy() const { return m_busy; }

private:
    QThreadPool m_pool;
    std::stop_source m_stop;
    int m_serial = 0;
    bool m_busy = false;
};

} // namespace ws::ui
