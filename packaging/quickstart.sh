#!/usr/bin/env bash
# Installs what is missing on Debian 12, builds Worksheet Studio, and starts it.
#   quickstart.sh [ARGUMENT...]   start the program with these arguments
#   quickstart.sh test            run the tests instead
#   quickstart.sh package         build the .deb instead
#   quickstart.sh windows         build the Windows installer and portable zip instead
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=packaging/debian-packages.sh
source "$root/packaging/debian-packages.sh"

# Standard output is left to the program, which may write JSON there.
build() {
    (cd "$root" && cmake --preset release && cmake --build --preset release "$@") >&2
}

case "${1:-}" in
test)
    install_missing "${build_packages[@]}" "${test_packages[@]}"
    build
    cd "$root"
    exec ctest --preset release
    ;;
package)
    install_missing "${build_packages[@]}" dpkg-dev file
    build --target worksheet-studio
    cd "$root"
    exec cpack --preset release
    ;;
windows)
    install_missing "${build_packages[@]}" "${windows_packages[@]}"
    cd "$root"
    packaging/windows/libraries.sh
    packaging/windows/configure.sh
    cmake --build build/windows --target worksheet-studio
    rm -f build/windows/*-setup.exe build/windows/*.zip
    cpack --config build/windows/CPackConfig.cmake -B build/windows
    # It holds a second copy of each package.
    rm -r build/windows/_CPack_Packages
    ;;
*)
    install_missing "${build_packages[@]}"
    build --target worksheet-studio
    exec "$root/build/release/bin/worksheet-studio" "$@"
    ;;
esac
