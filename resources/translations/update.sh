#!/usr/bin/env bash
# Brings the .ts files up to date with the source. Each folder that holds a tr.h has one, for
# itself and the folders below it that have no tr.h of their own.
# Usage: update.sh [FOLDER...]    (default: all; OUTPUT_DIR writes the files elsewhere)
set -euo pipefail
cd "$(dirname "$0")/../.."
lupdate=${LUPDATE:-/usr/lib/qt6/bin/lupdate}
output=${OUTPUT_DIR:-resources/translations}

folders=("$@")
[ $# -gt 0 ] || mapfile -t folders < <(find app core ui -name tr.h -printf '%h\n')

for folder in "${folders[@]}"; do
    mapfile -t sources < <(find "$folder" -mindepth 1 \
        -type d -exec test -e '{}/tr.h' ';' -prune -o '(' -name '*.cpp' -o -name '*.h' ')' -print |
        LC_ALL=C sort)
    name=${folder#core/generators/}
    name=${name#core/}
    "$lupdate" -silent -I . -locations none -no-obsolete -source-language en \
        -target-language zh_CN "${sources[@]}" -ts "$output/${name//\//_}_zh_CN.ts"
done
