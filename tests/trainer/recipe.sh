#!/usr/bin/env bash
# Trains 4x4 from nothing. Usage: recipe.sh TRAINER CHECKER
set -euo pipefail
trainer=$1
checker=$2
# shellcheck source=tests/tool/stops.sh
source "$(dirname "$0")/../tool/stops.sh"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# Expects a command to fail, with a message that contains the first argument.
refused() {
    local words=$1 output
    shift
    if output=$("$@" 2>&1) || [[ $output != *"$words"* ]]; then
        echo "expected a refusal with '$words' from: $*; got: $output"
        exit 1
    fi
}

play=("$trainer" play --depth 2 --exact 8)
"${play[@]}" all.games --games 2000

echo "A run that was stopped in the middle of a game resumes to the same file."
head -c 30001 all.games >resumed.games
"${play[@]}" resumed.games --games 2000
cmp all.games resumed.games
refused "other settings" "${play[@]}" resumed.games --games 2100 --seed 1
cmp all.games resumed.games

echo "A second trainer on one file is refused, until the first has gone."
"${play[@]}" busy.games --games 1000000000 &
first=$!
trap 'kill $first; rm -rf "$work"' EXIT
until [[ -s busy.games ]]; do
    kill -0 $first
    sleep 0.05
done
refused "another command" "${play[@]}" busy.games --games 2000
refused "another command" "$trainer" fit busy.games all.games
refused "another command" "$trainer" calibrate busy.games
refused "another command" "$trainer" embed any.weights busy.games
refused "another command" "$trainer" extract any.hpp busy.games
kill -KILL $first
wait $first || true
trap 'rm -rf "$work"' EXIT
"${play[@]}" busy.games --games 2000
cmp -n "$(wc -c <all.games)" all.games busy.games

echo "Shards hold the same games between them."
"${play[@]}" 1.games --games 2000 --shard 1/2
"${play[@]}" 2.games --games 2000 --shard 2/2
bytes() { tail -q -c +17 "$@" | od -An -v -tu1 | tr -s ' ' '\n' | sort | uniq -c; }
[[ $(bytes 1.games 2.games) == "$(bytes all.games)" ]]
refused "from 1 to N" "${play[@]}" 3.games --shard 3/2

echo "Fitting learns the game."
"$trainer" fit first.weights 1.games 2.games --blend 1 --iterations 10
"${play[@]}" next.games --games 1000 --weights first.weights --seed 1
"$trainer" fit next.weights next.games --start first.weights --iterations 10
"$trainer" calibrate next.weights --games 10 --depth 5 --exact 10
"$checker" next.weights
"$trainer" embed next.weights weights.hpp
grep -q weights_4x4 weights.hpp
"$trainer" extract weights.hpp again.weights
cmp next.weights again.weights

echo "Calibrating without solves keeps the fit for the endgame."
"$trainer" calibrate again.weights --games 10 --depth 4 --exact 0
diff <("$checker" next.weights) <("$checker" again.weights)

echo "A step that is stopped at any moment leaves a whole file, or games to go on from."
can_go_on() { is_start_of old "$1" && is_start_of "$1" whole; }
"${play[@]}" stopped.games --games 10
stop_at_random stopped.games can_go_on "${play[@]}" stopped.games --games 2000
cmp all.games stopped.games
cp first.weights stopped.weights
stop_at_random stopped.weights is_old_or_whole "$trainer" fit stopped.weights next.games --iterations 2
stop_at_random stopped.weights is_old_or_whole \
    "$trainer" calibrate stopped.weights --games 10 --depth 4 --exact 0
stop_at_random stopped.weights is_old_or_whole "$trainer" extract weights.hpp stopped.weights
stop_at_random weights.hpp is_old_or_whole "$trainer" embed first.weights weights.hpp

echo "Wrong files are refused, and nothing is written."
refused "not a file of self-play games" "$trainer" fit out.weights next.weights
refused "not a weights file" "$trainer" fit out.weights all.games --start all.games
refused "not a weights file" "$trainer" extract all.games out.weights
refused "cannot read missing.games" "$trainer" fit out.weights missing.games
{ head -c 16 all.games && printf '\001\000\000\000'; } >illegal.games
refused "illegal move" "$trainer" fit out.weights illegal.games
head -c 16 all.games >empty.games
refused "no games" "$trainer" fit out.weights empty.games
[[ ! -e out.weights ]]
