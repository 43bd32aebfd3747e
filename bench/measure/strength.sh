#!/usr/bin/env bash
# Plays the matches that the searchers and the levels must win, 200 seeded games each.
#
#   bench/run strength [PATTERN]   only the matches whose description contains PATTERN
set -euo pipefail
export LC_ALL=C

only=${1-}
missed=0

# Plays A against B on a size, and checks that A's score in percent is from LEAST to MOST.
play() {
    local a=$1 b=$2 size=$3 least=$4 most=$5 score verdict=ok
    local description="$a against $b on ${size}x$size"
    [[ $description == *"$only"* ]] || return 0
    score=$("$REVERSI" match "$a" "$b" --size "$size" --games 200 --opening-moves 4 --seed 1 --json |
        tail -n 1 | sed -E 's/.*"score": ?([0-9.]+).*/\1/' | awk '{ print 100 * $1 }')
    if ! awk -v score="$score" -v least="$least" -v most="$most" \
        'BEGIN { exit !(score >= least && score <= most) }'; then
        verdict=MISSED
        missed=1
    fi
    printf '%-62s %5.1f%%  (%d to %d)  %s\n' "$description" "$score" "$least" "$most" $verdict
}

for size in 6 8 10; do
    for baseline in random most-flips; do
        play alpha-beta,depth=4 $baseline $size 95 100
        play mcts,nodes=10000 $baseline $size 90 100
    done
done
for size in 8 10; do
    play easy random $size 60 90
    play medium easy $size 75 100
    play hard medium $size 75 100
    play expert hard $size 75 100
done
play mcts-trained,time=10ms mcts,time=10ms 8 90 100
exit $missed
