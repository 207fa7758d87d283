// One entry point for each parser of users' text, shared by libFuzzer and the test that replays
// the cases in cases/NAME.
#pragma once

#include <QByteArray>

#include <span>

namespace ws::fuzz {

struct Target
{
    const char *name;
    /// Whether the input was accepted. Any input is allowed; none may crash or hang.
    bool (*parse)(const QByteArray &bytes);
};

std::span<const Target> targets();

} // namespace ws::fuzz
