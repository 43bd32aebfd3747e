#!/usr/bin/env bash
# How one search scales: on simulated cores, and on this machine's own as a check of those.
#
#   bench/run cores [COUNT...]   on so many simulated cores; by default 2, 8 and 16
#
# With FFO set to the file of the French Othello Federation's positions 40 to 59, it solves too.
set -euo pipefail
# shellcheck source=bench/common.sh
source "$(dirname "$0")/../common.sh"

# compile NAME FLAG...
compile() {
    "$compiler" -std=c++20 -O2 -DNDEBUG -pthread -I"$root/include" -I"$root/tests" \
        '-DREVERSI_TEST_DATA=""' "$root/bench/measure/cores/cores.cpp" "${@:2}" -o "$work/$1.exe"
}

(($#)) || set -- 2 8 16
compile simulated
compile real -DREAL_CORES
say "Simulated cores"
"$work/simulated.exe" "$@"
say "Real cores"
"$work/real.exe" "$jobs"
