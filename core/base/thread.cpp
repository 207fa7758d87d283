#include "core/base/thread.h"

#include <QThread>

namespace ws {

Thread::Thread(std::function<void()> work)
    : m_thread(QThread::create([this, work = std::move(work)] {
          work();
          m_ended = true;
      }))
{
    m_thread->start();
}

Thread::~Thread()
{
    m_thread->wait();
    // The thread sanitizer cannot see Qt's wait, but sees this.
    Q_ASSERT(m_ended);
}

} // namespace ws
