#!/usr/bin/env bash
# Compile time and object size of small programs, beside one that only includes <iostream>,
# <vector> and <algorithm>. Each is the median of several rounds, taken in turn.
#
#   bench/run compile-time [FLAG...]   the default is -O2; CXX picks the compiler, ROUNDS the rounds
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
(($#)) || set -- -O2
compiler=${CXX:-c++}
rounds=${ROUNDS:-5}
programs=(standard rules alpha_beta engine)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

LC_ALL=C
TIMEFORMAT='%U %S'
for ((round = 0; round < rounds; ++round)); do
    for program in "${programs[@]}"; do
        { time "$compiler" -std=c++20 "$@" -I"$here/../include" -c \
            "$here/compile-time/$program.cpp" -o "$work/$program.o" 2>&3; } \
            3>&2 2>>"$work/$program.times"
    done
done

median() {
    awk '{ print $1 + $2 }' "$work/$1.times" | sort -n | sed -n "$(((rounds + 1) / 2))p"
}

echo "$("$compiler" --version | sed -n 1p), $*"
printf '%-12s %8s %6s %10s\n' program seconds ratio 'object KB'
for program in "${programs[@]}"; do
    # Each program checks its own answer.
    "$compiler" "$@" -pthread "$work/$program.o" -o "$work/$program"
    "$work/$program"
    echo "$program $(median "$program") $(median standard) $(wc -c <"$work/$program.o")" |
        awk '{ printf "%-12s %8.2f %6.2f %10d\n", $1, $2, $2 / $3, $4 / 1024 }'
done
