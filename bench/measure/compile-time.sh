#!/usr/bin/env bash
# Compile time and peak memory of small programs, by turns with those of an earlier commit. Each
# figure is a median. It needs GNU time.
#
#   bench/run compile-time [FLAG...]   the default is -O2
#
# COMMIT picks the commit, CXX the compiler, and ROUNDS the rounds.
set -euo pipefail
# shellcheck source=bench/common.sh
source "$(dirname "$0")/../common.sh"

(($#)) || set -- -O2
programs=(standard rules alpha_beta engine engine_dynamic)
unpack_commit

# compile NAME PROGRAM FLAG...
compile() {
    command time -f '%U %S %M' -o "$work/used" "$compiler" -std=c++20 "${@:3}" -c \
        "$root/bench/measure/compile-time/$2.cpp" -o "$work/$1.o"
    awk '{ print $1 + $2, $3 / 1024 }' "$work/used" >>"$work/$1"
}

for ((round = 0; round < rounds; ++round)); do
    for program in "${programs[@]}"; do
        compile "$program" "$program" "$@" -I"$root/include"
        compile "$program.earlier" "$program" "$@" -I"$work/earlier/include"
        compile "$program.linked" "$program" "$@" -I"$root/include" -DREVERSI_LINKS_ENGINE
    done
done

echo "$("$compiler" --version | sed -n 1p), $*"
printf '%-16s %8s %6s %12s %16s %14s\n' program seconds MB "of $commit" 'linked: seconds' 'of rules.hpp'
for program in "${programs[@]}"; do
    # Each program checks its own answer.
    for name in "$program" "$program.linked"; do
        "$compiler" "$@" -pthread "$work/$name.o" "$(dirname "$REVERSI")/../libreversi_engine.a" \
            -o "$work/program"
        "$work/program"
    done
    printf '%-16s %8.2f %6.0f %12.2f %16.2f %14.2f\n' "$program" "$(median <"$work/$program")" \
        "$(cut -d' ' -f2 "$work/$program" | median)" \
        "$(median_ratio "$work/$program" "$work/$program.earlier")" \
        "$(median <"$work/$program.linked")" "$(median_ratio "$work/$program.linked" "$work/rules")"
done
