#include "app/system.h"

#include <windows.h>

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

namespace ws::app {

namespace {

HANDLE handleOf(FILE *stream)
{
    return GetStdHandle(stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

} // namespace

QStringList startProcess(int /*argc*/, char ** /*argv*/)
{
    // Scripts get the same bytes as on any other system.
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);

    // argv has lost whatever the ANSI code page lacks.
    int count = 0;
    wchar_t **words = CommandLineToArgvW(GetCommandLineW(), &count);
    QStringList arguments;
    for (int index = 1; index < count; ++index)
        arguments.append(QString::fromWCharArray(words[index]));
    LocalFree(static_cast<void *>(words));
    return arguments;
}

bool hasDisplay()
{
    return true;
}

bool writeUtf8(FILE *stream, const QByteArray &text)
{
    if (DWORD mode = 0; GetConsoleMode(handleOf(stream), &mode)) {
        const std::wstring wide = QString::fromUtf8(text).toStdWString();
        DWORD written = 0;
        return WriteConsoleW(handleOf(stream), wide.data(), static_cast<DWORD>(wide.size()),
                             &written, nullptr);
    }
    const auto size = static_cast<size_t>(text.size());
    return std::fwrite(text.constData(), 1, size, stream) == size && std::fflush(stream) == 0;
}

bool hasErrorStream()
{
    return GetFileType(handleOf(stderr)) != FILE_TYPE_UNKNOWN;
}

} // namespace ws::app
