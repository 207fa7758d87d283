#include "core/base/thread.h"

#include <QThread>

namespace ws {

#ifdef __MINGW32__
namespace {

/// Qt keeps the stack of compiled regular expressions in a thread_local. MinGW frees its storage
/// before its destructor runs, which crashes the thread or hangs the program's exit.
const bool compilingIsOff = qputenv("QT_ENABLE_REGEXP_JIT", "0");

} // namespace
#endif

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
