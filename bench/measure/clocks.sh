#!/usr/bin/env bash
# Plays the engine against itself on every square size from 6 to 16, with a clock of 5 ms for each
# move of the game, and fails if a game is lost on time.
#
#   bench/run clocks [GAMES]   on each size; the default is 34, for 204 in all
set -euo pipefail

lost=0
for size in 6 8 10 12 14 16; do
    player=engine,clock=$((5 * (size * size - 4) / 2))ms
    late=$("$REVERSI" match "$player" "$player" --size $size --games "${1:-34}" --opening-moves 4 \
        --seed 1 --json | tail -n 1 | grep -oE '"forfeits": ?[0-9]+' |
        awk -F: '{ sum += $2 } END { if (NR != 2) exit 1; print sum }')
    echo "${size}x$size, $player: $late lost on time"
    lost=$((lost + late))
done
((lost == 0))
