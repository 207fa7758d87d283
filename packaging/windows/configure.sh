#!/usr/bin/env bash
# Configures build/windows against the libraries that libraries.sh has built.
set -euo pipefail
cd "$(dirname "$0")/../.."
prefix=${XDG_CACHE_HOME:-$HOME/.cache}/worksheet-studio/windows/prefix
exec cmake --preset release -B build/windows --toolchain "$prefix/lib/cmake/Qt6/qt.toolchain.cmake" \
    -DQT_CHAINLOAD_TOOLCHAIN_FILE="$PWD/packaging/windows/mingw.cmake" \
    -DCMAKE_CROSSCOMPILING_EMULATOR=wine
