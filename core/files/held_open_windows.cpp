#include "core/files/held_open.h"

#include <QDir>

#include <windows.h>

namespace ws {

bool isHeldOpen(const QString &path)
{
    // Asking to have it alone fails if anyone else has it at all.
    HANDLE file = CreateFileW(QDir::toNativeSeparators(path).toStdWString().c_str(), GENERIC_READ,
                              0, nullptr, OPEN_EXISTING, 0, nullptr);
    if (file == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_SHARING_VIOLATION;
    CloseHandle(file);
    return false;
}

} // namespace ws
