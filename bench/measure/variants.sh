#!/usr/bin/env bash
# How well the engine plays variants. NAMES is "all", or some of
# "octagon,cross,7x7,9x9,fewest,12x12,holes,plain".
#
#   bench/run variants [NAMES [GAMES]]     untrained against random, and learned against untrained
#   bench/run variants NAMES GAMES TOP     each tenth strength up to TOP against the one below
set -euo pipefail
# shellcheck source=bench/common.sh
source "$(dirname "$0")/../common.sh"

"$compiler" -std=c++20 -O2 -DNDEBUG -DREVERSI_LINKS_ENGINE -pthread -I"$root/include" \
    "$root/bench/measure/variants/variants.cpp" "$(dirname "$REVERSI")/../libreversi_engine.a" \
    -o "$work/variants.exe"
"$work/variants.exe" "$@"
