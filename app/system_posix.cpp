#include "app/system.h"

#include <csignal>
#include <span>

namespace ws::app {

QStringList startProcess(int argc, char **argv)
{
    // Past a file size limit, a write should fail with a message and not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
    QStringList arguments;
    for (const char *argument : std::span(argv, argc).subspan(1))
        arguments.append(QString::fromLocal8Bit(argument));
    return arguments;
}

bool hasDisplay()
{
    return !qEnvironmentVariableIsEmpty("DISPLAY")
           || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")
           || !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

bool writeUtf8(FILE *stream, const QByteArray &text)
{
    const auto size = static_cast<size_t>(text.size());
    return std::fwrite(text.constData(), 1, size, stream) == size && std::fflush(stream) == 0;
}

bool hasErrorStream()
{
    return true;
}

} // namespace ws::app
