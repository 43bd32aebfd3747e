#!/usr/bin/env bash
# Plays the engine with a book against itself without, on equal clocks from the start. The book must
# score 55%.
#
#   bench/run book [GAMES [CLOCK [VARIETY [BOOK]]]]   by default 400, 500ms, 1 and built-in
#
# Both sides vary their play by VARIETY discs, and every pair of games has a seed of its own.
set -euo pipefail
export LC_ALL=C

games=${1:-400}
player=engine,clock=${2:-500ms},variety=${3:-1}

for ((seed = 1; 2 * seed <= games; ++seed)); do
    "$REVERSI" match "$player,book=${4:-built-in}" "$player" --games 2 --opening-moves 0 \
        --seed $seed --json
done | awk -v wanted=$((games / 2 * 2)) -v player="$player" '
    function field(key) {
        match($0, "\"" key "\":[^,}]*")
        return substr($0, RSTART + length(key) + 3, RLENGTH - length(key) - 3)
    }
    /^\{"game":/ {
        points = field("winner") == "\"a\"" ? 1 : field("winner") == "null" ? 0.5 : 0
        games += 1; sum += points; squares += points ^ 2; discs += field("discs")
        distinct += !seen[field("moves")]++
        forfeits += /"reason"/
    }
    END {
        if (games != wanted || games == 0)
            exit 1
        score = sum / games
        printf "%s: the book scores %.1f%% (95%% interval +-%.1f) and %+.2f discs a game\n", player,
            100 * score, 196 * sqrt((squares / games - score ^ 2) / games), discs / games
        printf "%d games, %d distinct, %d forfeited  %s\n", games, distinct, forfeits,
            (score >= 0.55 ? "ok" : "MISSED")
        exit (score < 0.55)
    }'
