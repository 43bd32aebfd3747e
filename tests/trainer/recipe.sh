#!/usr/bin/env bash
# Trains 4x4 from nothing. Usage: recipe.sh TRAINER CHECKER
set -euo pipefail
trainer=$1
checker=$2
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
refused "another trainer" "${play[@]}" busy.games --games 2000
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

echo "Wrong files are refused, and nothing is written."
refused "not a file of self-play games" "$trainer" fit out.weights next.weights
refused "not a weights file" "$trainer" fit out.weights all.games --start all.games
refused "not a weights file" "$trainer" extract all.games out.weights
refused "cannot be read" "$trainer" fit out.weights missing.games
{ head -c 16 all.games && printf '\001\000\000\000'; } >illegal.games
refused "illegal move" "$trainer" fit out.weights illegal.games
head -c 16 all.games >empty.games
refused "no games" "$trainer" fit out.weights empty.games
[[ ! -e out.weights ]]
