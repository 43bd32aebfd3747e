#!/usr/bin/env bash
# Times today's tree beside an earlier commit, by turns, and gives the median ratios.
#
#   bench/run beside [PATTERN]   only the work whose name matches the regular expression
#
# COMMIT picks the commit, CXX the compiler, and ROUNDS the rounds. With FFO set to the file of the
# French Othello Federation's positions 40 to 59, it solves the first ten too.
set -euo pipefail
# shellcheck source=bench/common.sh
source "$(dirname "$0")/../common.sh"

unpack_commit

# compile NAME FLAG...
compile() {
    "$compiler" -std=c++20 -pthread -I"$root/tests" "-DREVERSI_TEST_DATA=\"$root/tests/data\"" \
        "$root/bench/measure/beside/work.cpp" "${@:2}" -o "$work/$1.exe"
}

say "Compiling the work for today's tree and for $commit"
compile today -O2 -DNDEBUG -I"$root/include" &
compile earlier -O2 -DNDEBUG -I"$work/earlier/include"
compile debug -O0 -g -I"$root/include" -DREVERSI_LINKS_ENGINE \
    "$(dirname "$REVERSI")/../libreversi_engine.a"
compile as-msvc -O2 -DNDEBUG -DREVERSI_NO_GNU_EXTENSIONS -I"$root/include"
wait $!

# compare WORK BUILD BUILD
compare() {
    rm -f "$work"/{first,second}
    for ((round = 0; round < rounds; ++round)); do
        "$work/$2.exe" "$1" >>"$work/first"
        "$work/$3.exe" "$1" >>"$work/second"
    done
    printf '%-34s %-8s %9.4g %-8s %9.4g %-10s %7.2fx\n' "$1" "$2" "$(median <"$work/first")" "$3" \
        "$(median <"$work/second")" "$(head -n 1 "$work/first" | cut -d' ' -f2)" \
        "$(median_ratio "$work/first" "$work/second")"
}

for name in $("$work/today.exe" | grep -E "${1-}"); do
    compare "$name" today earlier
    # An unoptimized program that links reversi::engine.
    [[ $name != midgame/avx2 && $name != end14/avx2 && $name != nodes/12x12 ]] || compare "$name" debug today
    [[ $name != */avx2 ]] || compare "$name" as-msvc today
done

# A user's own loop, from plain -O2 and with the flags of a newer CPU.
for flags in -O2 -march=x86-64-v3; do
    [[ $flags == -O2 ]] || grep -qw avx2 /proc/cpuinfo || continue
    for tree in today:"$root" earlier:"$work/earlier"; do
        "$compiler" -std=c++20 -O2 "$flags" -DNDEBUG -I"${tree#*:}/include" \
            "$root/bench/measure/beside/own_loop.cpp" -o "$work/${tree%%:*}$flags.exe"
    done
    for name in $("$work/today$flags.exe" | grep -E "${1-}"); do
        compare "$name" "today$flags" "earlier$flags"
    done
done
