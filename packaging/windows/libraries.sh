#!/usr/bin/env bash
# Builds Qt and the other libraries for Windows, once, into a cache outside the checkout.
#   libraries.sh          build whatever the cache lacks
#   libraries.sh ready    only tell, by the exit status, whether it lacks nothing
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/worksheet-studio/windows
prefix=$cache/prefix
mode=${1:-build}

pinned() { awk -v name="$1" -v column="$2" '$1 == name { print $column }' "$here/sources.txt"; }

# apt with a list of its own, on the mirror that this system uses, so that nothing needs root.
private_apt() {
    local folder=$cache/apt
    local options=(-qq -o "Dir::Etc::SourceList=$folder/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$folder/lists" -o "Dir::Cache=$folder" -o "APT::Sandbox::User=$(id -un)")
    if [ -z "${apt_is_updated:-}" ]; then
        local mirror key='[signed-by=/usr/share/keyrings/debian-archive-keyring.gpg]'
        # shellcheck disable=SC2016 # apt fills in the format.
        mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
        mkdir -p "$folder/lists/partial"
        printf '%s\n' "deb-src $key $mirror trixie main" "deb $key $mirror bookworm main" \
            >"$folder/sources.list"
        apt-get "${options[@]}" update
        apt_is_updated=yes
    fi
    apt-get "${options[@]}" "$@"
}

# Unpacks a package of sources.txt into the folder $source.
unpack() {
    local file
    file=$(pinned "$1" 2)
    mkdir -p "$cache/downloads" "$source"
    cd "$cache/downloads"
    if [ ! -f "$file" ]; then
        case $file in
        *.deb) private_apt download "$1/bookworm" ;;
        *) private_apt source --download-only --tar-only --only-source "$1" ;;
        esac
    fi
    sha256sum --check --quiet <<<"$(pinned "$1" 3)  $file"
    case $file in
    *.deb) dpkg-deb --extract "$file" "$source" ;;
    *) tar --extract --file "$file" --strip-components 1 --directory "$source" ;;
    esac
}

cross_build() {
    cmake -S "$source" -B "$work/build" -G Ninja -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_INSTALL_PREFIX="$prefix" "$@"
    cmake --build "$work/build"
    cmake --install "$work/build" --strip
}

# Qt's code generators must run here, and be of the same version.
build_host_tools() {
    unpack qt6-base
    rm -rf "$cache/host"
    cmake -S "$source" -B "$cache/host" -G Ninja -DCMAKE_INSTALL_PREFIX="$cache/host" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_FLAGS=-w -DQT_UNITY_BUILD=ON \
        -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON -DCMAKE_{C,CXX}_FLAGS_RELEASE=-O0 \
        -DINPUT_opengl=no -DFEATURE_{androiddeployqt,concurrent,dbus,glib,icu,network}=OFF \
        -DFEATURE_{printsupport,qmake,sql,testlib,xcb,xml,zstd}=OFF
    cmake --build "$cache/host" --target host_tools
}

# Qt's support of screen readers needs these newer than Debian 12 has them.
take_headers() {
    unpack mingw-w64
    install -D -t "$cache/headers" "$source"/mingw-w64-headers/include/uiautomation*.h
}

# Debian's archive lacks the header for graphics tablets; its MinGW, those of Direct2D 1.1.
# That compiler also crashes on -fstack-clash-protection, which Windows has no need of.
build_qtbase() {
    unpack qt6-base
    CPLUS_INCLUDE_PATH=$cache/headers cross_build --toolchain "$here/mingw.cmake" -DQT_HOST_PATH="$cache/host" \
        -DQT_QMAKE_TARGET_MKSPEC=win32-g++ -DQT_UNITY_BUILD=ON -DBUILD_WITH_PCH=ON \
        -DINPUT_opengl=no -DFEATURE_{androiddeployqt,concurrent,dbus,direct2d1_1,network}=OFF \
        -DFEATURE_{qmake,sql,stack_clash_protection,tabletevent,xml}=OFF \
        -DFEATURE_system_{doubleconversion,freetype,harfbuzz,jpeg,pcre2,png,zlib}=OFF
}

build_qt_module() {
    unpack "$1"
    cross_build --toolchain "$prefix/lib/cmake/Qt6/qt.toolchain.cmake"
}

build_qt_translations() {
    unpack qt6-translations
    mkdir -p "$prefix/translations"
    /usr/lib/qt6/bin/lrelease -silent "$source/translations/qtbase_zh_CN.ts" \
        -qm "$prefix/translations/qtbase_zh_CN.qm"
}

build_zlib() {
    unpack zlib
    (cd "$source" && CHOST=x86_64-w64-mingw32 ./configure --static --prefix="$prefix" && make install)
    install -D "$source/LICENSE" "$prefix/licences/zlib.txt"
}

build_libzip() {
    unpack libzip
    cross_build --toolchain "$prefix/lib/cmake/Qt6/qt.toolchain.cmake" \
        -DBUILD_{DOC,EXAMPLES,OSSFUZZ,REGRESS,TOOLS}=OFF \
        -DENABLE_{BZIP2,GNUTLS,LZMA,MBEDTLS,OPENSSL,WINDOWS_CRYPTO,ZSTD}=OFF
    install -D "$source/LICENSE" "$prefix/licences/libzip.txt"
}

# Its reader of HTML alone, with no way to the network.
build_libxml2() {
    unpack libxml2
    cross_build --toolchain "$prefix/lib/cmake/Qt6/qt.toolchain.cmake" \
        -DLIBXML2_WITH_{C14N,CATALOG,DEBUG,DOCB,FTP,HTTP,ICONV,LZMA,MODULES,PATTERN,PROGRAMS}=OFF \
        -DLIBXML2_WITH_{PYTHON,READER,REGEXPS,SCHEMAS,SCHEMATRON,TESTS,VALID,WRITER,XINCLUDE}=OFF \
        -DLIBXML2_WITH_{XPATH,XPTR,ZLIB}=OFF
    install -D "$source/Copyright" "$prefix/licences/libxml2.txt"
}

# Its stream library is four files, which need Boost's headers.
build_librevenge() {
    source=$work/boost unpack libboost1.74-dev
    unpack librevenge
    x86_64-w64-mingw32-g++-posix -O2 -w -shared -s -DDLL_EXPORT -DLIBREVENGE_STREAM_BUILD \
        -I"$source/inc" -I"$work/boost/usr/include" -I"$prefix/include" \
        "$source"/src/lib/RVNG{StreamImplementation,DirectoryStream,OLEStream,ZipStream}.cpp \
        "$prefix/lib/libz.a" -o "$prefix/bin/librevenge-stream-0.0.dll" \
        -Wl,--out-implib,"$prefix/lib/librevenge-stream-0.0.dll.a"
    cp -r "$source"/inc/librevenge{,-stream} "$prefix/include"
    install -D "$source/COPYING.MPL" "$prefix/licences/librevenge.txt"
}

# Takes the package, the name of its licence's file, and its font files.
take_fonts() {
    local file
    unpack "$1"
    install -D "$source/usr/share/doc/$1/copyright" "$prefix/licences/$2.txt"
    for file in "${@:3}"; do
        install -D -t "$prefix/fonts" "$source"/usr/share/fonts/truetype/*/"$file"
    done
}

write_qt_notices() {
    local package
    for package in qt6-base qt6-svg qt6-5compat; do
        source=$work/$package
        unpack $package
    done
    python3 "$here/qt_notices.py" "$work"/qt6-* >"$prefix/licences/qt-third-party.txt"
    cat "$work"/qt6-base/LICENSES/{LGPL,GPL}-3.0-only.txt >"$prefix/licences/qt-lgpl.txt"
}

# Runs a step, unless it has run with the same code and sources after the same steps.
step() {
    local name=$1
    shift
    history=$({ echo "${history:-} $*" && declare -f "$1" && pinned "${name%.*}" 3; } | sha256sum)
    [ "$(cat "$cache/done/$name" 2>/dev/null)" != "$history" ] || return 0
    [ "$mode" = build ] || exit 1
    echo "Building $name for Windows" >&2
    work=$cache/work/$name source=$cache/work/$name/source
    rm -rf "$work"
    "$@"
    mkdir -p "$cache/done"
    echo "$history" >"$cache/done/$name"
}

step qt6-base.host build_host_tools
step mingw-w64 take_headers
history+=$(cat "$here/mingw.cmake")
step qt6-base build_qtbase
step qt6-svg build_qt_module qt6-svg
step qt6-5compat build_qt_module qt6-5compat
step qt6-translations build_qt_translations
step zlib build_zlib
step libzip build_libzip
step fonts-sil-andika take_fonts fonts-sil-andika andika Andika-{Regular,Bold}.ttf
step fonts-lxgw-wenkai take_fonts fonts-lxgw-wenkai lxgw-wenkai LXGWWenKai-{Regular,Bold}.ttf
step fonts-arphic-ukai take_fonts fonts-arphic-ukai arphic-ukai ukai.ttc
step qt6-base.notices write_qt_notices
step libxml2 build_libxml2
step librevenge build_librevenge
rm -rf "$cache/work"
