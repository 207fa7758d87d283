// QProcess starts a child that shares its parent's memory. The thread sanitizer takes that for a
// fork, and stops on its own broken state. So under it the child gets a copy, as from a real fork.
#include <QtGlobal>

#if __has_feature(thread_sanitizer)

#include <cstdarg>
#include <sched.h>

extern "C" int __interceptor_clone(int (*run)(void *), void *stack, int flags, void *argument, ...);

extern "C" int clone(int (*run)(void *), void *stack, int flags, void *argument, ...) noexcept
{
    va_list rest;
    va_start(rest, argument);
    int *pidFile = va_arg(rest, int *);
    va_end(rest);
    return __interceptor_clone(run, stack, flags & ~(CLONE_VM | CLONE_VFORK), argument, pidFile,
                               nullptr, nullptr);
}

#endif
