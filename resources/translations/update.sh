#!/usr/bin/env bash
# Brings the .ts files up to date with the source: one each for core, ui and app.
# OUTPUT_DIR writes them elsewhere, and LUPDATE names the tool.
set -euo pipefail
cd "$(dirname "$0")/../.."

for library in core ui app; do
    mapfile -t sources < <(find $library -name '*.cpp' -o -name '*.h' | LC_ALL=C sort)
    "${LUPDATE:-/usr/lib/qt6/bin/lupdate}" -silent -I . -locations none -no-obsolete \
        -source-language en -target-language zh_CN "${sources[@]}" \
        -ts "${OUTPUT_DIR:-resources/translations}/${library}_zh_CN.ts"
done
