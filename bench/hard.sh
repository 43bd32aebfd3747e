#!/usr/bin/env bash
# The discs lost a move on hard solved positions, beside an earlier commit at equal time.
#
#   bench/run hard [MILLISECONDS...]   the time for a move; 20 and 100 by default
#
# The positions are bench/hard/positions.obf, or the file in POSITIONS. A move that the file does not
# list is solved on the spot. COMMIT picks the commit, and CXX the compiler.
set -euo pipefail
# shellcheck source=bench/beside/commit.sh
source "$(dirname "$0")/beside/commit.sh"

positions=${POSITIONS:-$root/bench/hard/positions.obf}
[[ -f $positions ]] || fail 2 "there is no file $positions"
(($#)) || set -- 20 100
[[ "$* " =~ ^([1-9][0-9]{0,5}\ )+$ ]] || fail 2 "usage: bench/run hard [MILLISECONDS...]"
unpack_commit

# compile NAME TREE
compile() {
    "$compiler" -std=c++20 -O2 -DNDEBUG -pthread -I"$2/include" -I"$root/tests" \
        "-DREVERSI_TEST_DATA=\"$root/tests/data\"" "$root/bench/hard/play.cpp" -o "$work/$1.exe"
}
compile today "$root"
compile earlier "$work/earlier"

# The two take turns, twenty positions at a time.
grep -v '^%' "$positions" | split -l 20 - "$work/part-"
printf '%6s %8s %10s %8s %8s %6s\n' ms empties positions today "$commit" ratio
for time in "$@"; do
    for name in today earlier; do
        : >"$work/$name.lost"
    done
    for part in "$work"/part-*; do
        for name in today earlier; do
            "$work/$name.exe" "$part" "$time" >>"$work/$name.lost"
        done
    done
    for range in 24-25 26-27 28-30 24-30; do
        paste "$work"/{today,earlier}.lost | awk -v time="$time" -v range="$range" '
            $1 >= substr(range, 1, 2) + 0 && $1 <= substr(range, 4) + 0 { ++n; a += $2; b += $4 }
            END {
                if (n)
                    printf "%6d %8s %10d %8.3f %8.3f %6s\n", time, range, n, a / n, b / n,
                        b ? sprintf("%.2f", a / b) : "-"
            }'
    done
done
