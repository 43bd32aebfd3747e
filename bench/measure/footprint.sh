#!/usr/bin/env bash
# What the library adds to a program: its stripped size, its peak memory, and its time from start to end.
#
#   bench/run footprint
set -euo pipefail
# shellcheck source=bench/common.sh
source "$(dirname "$0")/../common.sh"

printf '%-16s %8s %10s %6s\n' program KB 'memory MB' ms
for program in standard rules alpha_beta engine engine_dynamic; do
    "$compiler" -std=c++20 -O2 -DNDEBUG -s -pthread -I"$root/include" \
        "$root/bench/measure/compile-time/$program.cpp" -o "$work/program"
    for ((round = 0; round < 10 * rounds; ++round)); do
        start=$EPOCHREALTIME
        env time -f %M -o "$work/memory" "$work/program" >/dev/null
        awk "BEGIN { print 1000 * ($EPOCHREALTIME - $start) }"
    done | median >"$work/time"
    printf '%-16s %8d %10d %6.0f\n' "$program" $(($(wc -c <"$work/program") / 1024)) \
        $(($(<"$work/memory") / 1024)) "$(<"$work/time")"
done
