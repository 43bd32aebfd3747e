#!/usr/bin/env bash
# How far the coach, the chance to win and a search on many threads can be trusted.
#
#   bench/run verdicts coach FILE [GAMES [DEPTH]]   grades and reasons, on a file of 8x8 games
#   bench/run verdicts chances [FILE]               chances against results: our own games, or a file's
#   bench/run verdicts chances check|fit [WxH]      the first on one size; the table for win_chance.hpp
#   bench/run verdicts threads [SEARCHES]           the nodes of deep searches on 8 and 16 threads
set -euo pipefail
# shellcheck source=bench/common.sh
source "$(dirname "$0")/../common.sh"

source=$root/bench/measure/verdicts/${1-}.cpp
[[ -f $source ]] || fail 2 "usage: bench/run verdicts coach|chances|threads [ARGUMENT...]"
"$compiler" -std=c++20 -O2 -DNDEBUG -DREVERSI_LINKS_ENGINE -pthread -I"$root/include" "$source" \
    "$(dirname "$REVERSI")/../libreversi_engine.a" -o "$work/verdicts.exe"
"$work/verdicts.exe" "${@:2}"
