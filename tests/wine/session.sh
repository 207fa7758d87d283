#!/usr/bin/env bash
# Runs a command with a fresh Wine prefix, a display and the private print server.
# Wine sees none of this computer's fonts, and of its files only S: (the checkout), T: (the outside
# test data) and P: (the print server's folder).
# Usage: session.sh COMMAND [ARGUMENT...]
set -euo pipefail
if [ -z "${ON_OWN_DISPLAY:-}" ]; then
    ON_OWN_DISPLAY=1 exec xvfb-run --auto-servernum --server-args='-screen 0 1920x1080x24' "$0" "$@"
fi
root=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
printing=$(mktemp -d)
finish() {
    wineserver --kill || true
    jobs -p | xargs -r kill
    wait
    rm -rf "$scratch" "$printing"
}
trap finish EXIT

export WINEPREFIX=$scratch/prefix WINEDEBUG=-all LC_ALL=C.UTF-8
# Otherwise Wine tries to download, writes to this computer's menus, and hangs on a crash.
export WINEDLLOVERRIDES='mscoree=;mshtml=;winemenubuilder.exe=;winedbg.exe='
export WINEQT_FORCE_STDERR_LOGGING=1 CUPS_SERVER=$printing/sock

"$root/tests/printing/print_server.sh" "$printing" &
mkdir -p "$WINEPREFIX/drive_c/host-tools" "$WINEPREFIX/dosdevices" "$scratch/home"
python3 "$root/tests/wine/host_tools.py" &
timeout 60 sh -c "until [ -e '$printing/ready' ]; do sleep 0.1; done"

ln -s ../drive_c "$WINEPREFIX/dosdevices/c:"
ln -s "$root" "$WINEPREFIX/dosdevices/s:"
ln -s "$printing" "$WINEPREFIX/dosdevices/p:"
if [ -n "${WORKSHEET_TEST_DATA:-}" ]; then
    ln -s "$WORKSHEET_TEST_DATA" "$WINEPREFIX/dosdevices/t:"
    export WORKSHEET_TEST_DATA=T:/
fi
# Wine's own dialogs crash without its stand-ins for the fonts of Windows.
install -D -t "$WINEPREFIX/drive_c/windows/Fonts" /usr/share/wine/fonts/*
echo '<fontconfig/>' >"$scratch/fonts.conf"
export FONTCONFIG_FILE=$scratch/fonts.conf WORKSHEET_PRINT_SERVER=P:/
# Wine links Documents and Desktop to those of the home folder.
export HOME=$scratch/home

wineserver --persistent
wine wineboot --init 2>/dev/null
wine winecfg -v win10
cd "$root"
"$@"
