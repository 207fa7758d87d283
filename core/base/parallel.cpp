#include "core/base/parallel.h"

#include "core/base/thread.h"

#include <QThread>

#include <atomic>
#include <list>

namespace ws {

void forEachInParallel(int count, const std::function<void(int)> &work)
{
    // An inner call finds every core taken by the outer one.
    thread_local bool nested = false;
    const int threads = nested ? 1 : std::min(count, QThread::idealThreadCount());

    std::atomic<int> next = 0;
    const auto drain = [&] {
        const bool outer = std::exchange(nested, nested || threads > 1);
        for (int index = next++; index < count; index = next++)
            work(index);
        nested = outer;
    };
    std::list<Thread> helpers;
    for (int thread = 1; thread < threads; ++thread)
        helpers.emplace_back(drain);
    drain();
}

} // namespace ws
