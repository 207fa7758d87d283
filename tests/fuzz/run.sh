#!/usr/bin/env bash
# Fuzzes each parser with libFuzzer. Findings and the grown corpus are left in build/fuzz.
# Usage: run.sh [SECONDS [TARGET...]]    (default: 600 seconds for each target)
set -euo pipefail
cd "$(dirname "$0")/../.."
seconds=${1:-600}
targets=("${@:2}")
[ ${#targets[@]} -gt 0 ] || mapfile -t targets < <(ls tests/fuzz/cases)

cmake --preset fuzz
cmake --build --preset fuzz
export LSAN_OPTIONS=suppressions=$PWD/tests/fuzz/leaks.txt
status=0
for target in "${targets[@]}"; do
    mkdir -p "build/fuzz/corpus/$target"
    WORKSHEET_FUZZ=$target build/fuzz/bin/fuzz -max_total_time="$seconds" -timeout=10 \
        -artifact_prefix="build/fuzz/$target-" \
        "build/fuzz/corpus/$target" "tests/fuzz/cases/$target" || status=1
done
exit "$status"
