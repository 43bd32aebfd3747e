#!/usr/bin/env bash
# Tunes the numbers of the search, the solver and the clock: dozens at once, in one run.
#
#   bench/run tune FOLDER play MILLISECONDS SECONDS   pairs of games, with this clock for each game
#   bench/run tune FOLDER solve EMPTIES SECONDS       solves of positions with this many empties
#
# FOLDER is a copy of include/. Where a number is used in it, write its name, its value and two
# values to try, as in tuned<"cost_of_reply", 40, 30, 50>. Each trial draws every number at random
# for two engines. After SECONDS, a table gives what each value gains or costs.
#
# Some 5,000 trials show a quarter of a disc, or 1% of the time. Among dozens of values a few look
# good by chance, so confirm a change with `bench/run versus` or `bench/run beside`. SEED picks other
# positions, and CXX the compiler.
set -euo pipefail
# shellcheck source=bench/common.sh
source "$(dirname "$0")/../common.sh"

[[ $# == 4 && $2 =~ ^(play|solve)$ && "$3 $4 ${SEED:=1}" =~ ^[1-9][0-9]{0,5}\ [0-9]{1,7}\ [0-9]{1,9}$ ]] ||
    fail 2 "usage: [SEED=N] bench/run tune FOLDER play MILLISECONDS SECONDS, or FOLDER solve EMPTIES SECONDS"
[[ $2 == play ]] || (($3 <= 30)) || fail 2 "a trial can solve at most 30 empties"
[[ -f $1/reversi/engine.hpp ]] || fail 2 "$1 is not a copy of include/"

"$compiler" -std=c++20 -O2 -DNDEBUG -pthread -I"$1" -include "$root/bench/make/tune/tuned.hpp" \
    "$root/bench/make/tune/tune.cpp" -o "$work/tune.exe"
"$work/tune.exe" "${@:2}" "$SEED"
