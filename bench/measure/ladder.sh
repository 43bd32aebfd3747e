#!/usr/bin/env bash
# Plays every tenth strength of the dial against the one below. On 8x8 each must score 72 to 92%,
# and on other sizes at least 60%.
#
#   bench/run ladder [SIZES [STEPS [GAMES]]]   as in: bench/run ladder 8 "90 100" 200
#
# SIZES are "8 6 10" by default, and GAMES is 400. A step is named by its upper strength, and the
# default is all ten. The step `levels` finds where easy, medium and hard lie on the dial.
#
# Every 20 games are added to a file in .build/ladder that is named for the tool's checksum, or to
# $LADDER. So a run that was stopped goes on where it was, runs of different steps can go side by
# side, and another engine starts afresh.
set -euo pipefail
export LC_ALL=C
# shellcheck source=bench/measure/ladder/results.sh
source "$(dirname "$0")/ladder/results.sh"

games=${3:-400}
missed=0

# Plays what is missing of a match: play SIZE A B, for two levels or strengths.
play() {
    local size=$1 round points players=()
    for player in "$2" "$3"; do
        [[ $player == [a-z]* ]] || player=engine,strength=$player
        players+=("$player")
    done
    for ((round = 1; 20 * (round - 1) < games; ++round)); do
        ! grep -q "^$size $2 $3 $round " "$results" || continue
        points=$("$REVERSI" match "${players[@]}" --size "$size" --games 20 --opening-moves 4 \
            --seed $round --json | sed -nE 's/^\{"games":20,"wins":([0-9]+),"draws":([0-9]+),.*/\1 \2/p')
        [[ -n $points ]] || exit 1
        echo "$size $2 $3 $round 20 $points" >>"$results"
    done
}

step() {
    local size=$1 high=$2 low=$(($2 - 10)) least=60 most=100 verdict=ok played score
    ((size != 8)) || least=72 most=92
    play "$size" "$high" $low
    read -r played score _ < <(result "$size" "$high" $low)
    if ! awk "BEGIN { exit !($score >= $least && $score <= $most) }"; then
        verdict=MISSED
        missed=1
    fi
    printf '%5s  %3d against %2d  %5.1f%% of %4d games  (%d to %d)  %s\n' "${size}x$size" "$high" $low \
        "$score" "$played" $least $most $verdict
}

# Closes in on the strength that scores 50% against a level, taking a strength to be 27 Elo.
place() {
    local size=$1 level=$2 strength=$3 played score elo
    for _ in 1 2 3; do
        play "$size" "$level" "$strength"
        read -r played score elo < <(result "$size" "$level" "$strength")
        printf '%5s  %-6s against %2d  %5.1f%% of %4d games\n' "${size}x$size" "$level" "$strength" \
            "$score" "$played"
        ((elo / 27 != 0)) || break
        strength=$((strength + elo / 27))
    done
}

for size in ${1:-8 6 10}; do
    for high in ${2:-10 20 30 40 50 60 70 80 90 100}; do
        if [[ $high == levels ]]; then
            place "$size" easy 7
            place "$size" medium 41
            place "$size" hard 73
        else
            step "$size" "$high"
        fi
    done
done
exit $missed
