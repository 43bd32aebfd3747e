#!/usr/bin/env bash
# Prints hard solved positions for `bench/run hard`, in about two hours.
#
#   bench/run make-hard >bench/hard/positions.obf
set -euo pipefail
# shellcheck source=bench/beside/commit.sh
source "$(dirname "$0")/beside/commit.sh"

unpack_commit

# A position is picked for misleading one evaluator, so today's tree and the earlier commit pick half each.
trees=("$root" "$work/earlier")
for half in 0 1; do
    "$compiler" -std=c++20 -O2 -DNDEBUG -pthread -I"${trees[half]}/include" "$root/bench/hard/make.cpp" \
        -o "$work/make-$half"
done
echo "% Hard positions from close games, by bench/run make-hard. Tournament scoring; the best move is first."
for empties_and_count in 24:40 25:20 26:10 27:5 28:3 29:2 30:1; do
    empties=${empties_and_count%:*}
    for half in 0 1; do
        "$work/make-$half" "$empties" "${empties_and_count#*:}" "$empties${half}00000"
    done
done
