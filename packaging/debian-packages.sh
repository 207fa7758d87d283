# shellcheck shell=bash disable=SC2034 # The scripts that source this file use the lists.
# The Debian packages that the project needs, and a function that installs them.

build_packages=(
    ca-certificates ccache cmake g++ libcups2-dev libgl-dev librevenge-dev libxml2-dev libzip-dev
    ninja-build npm pkgconf python3 python3-jieba unicode-data qt6-5compat-dev qt6-base-dev
    qt6-l10n-tools qt6-qpa-plugins qt6-svg-dev
    qt6-translations-l10n fonts-arphic-ukai fonts-lxgw-wenkai fonts-sil-andika
)
test_packages=(bzip2 cups cups-client cups-filters fonts-droid-fallback fonts-noto-core ghostscript
    libreoffice-calc libreoffice-math libreoffice-writer fonts-liberation2 poppler-utils qqwing)
windows_packages=(bzip2 debian-archive-keyring dpkg-dev g++-mingw-w64-x86-64-posix make nsis xz-utils)
# Without its preloader, Wine now and then finds its fixed address taken and fails to start.
wine_packages=(fonts-wine unzip wine wine64 wine64-preloader xauth xdotool xvfb)
lint_packages=(clang-22 clang-format-19 clang-tidy-22 flake8 git mypy shellcheck)

install_missing() {
    local package missing=() as_root=()
    for package in "$@"; do
        # Any npm will do, and Debian's conflicts with the one from Node's own packages.
        if [ "$package" = npm ] && command -v npm >/dev/null; then
            continue
        fi
        if [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" != installed ]; then
            missing+=("$package")
        fi
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian, so check that you have the equivalents of: ${missing[*]}" >&2
        return 0
    fi
    [ "$(id -u)" -eq 0 ] || as_root=(sudo)
    echo "Installing: ${missing[*]}" >&2
    "${as_root[@]}" apt-get update >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install --yes --no-install-recommends "${missing[@]}" >&2
}
