#!/usr/bin/env bash
# The trainer reads all of the games and weights that release 1.0.0 wrote, and goes on with them.
# Usage: stored.sh TRAINER
set -euxo pipefail
trainer=$1
stored=$(cd "$(dirname "$0")/../stored/1.0.0" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
cp "$stored"/4x4.{games,weights} .

# The counts of positions follow from the moves and from which were random, and the errors from the
# values.
"$trainer" fit new.weights 4x4.games --iterations 20 >table
grep -E ' 1 - +6 +189 +1\.9[0-9] ' table
grep -E ' 7 - +12 +525 +(1\.9[7-9]|2\.0[0-7]) ' table

"$trainer" play 4x4.games --depth 2 --exact 8 --seed 7 --games 1 | grep ' 200 games'
"$trainer" play 4x4.games --depth 2 --exact 8 --seed 7 --games 203 | grep ' 203 games'
cmp -n "$(wc -c <"$stored/4x4.games")" "$stored/4x4.games" 4x4.games

# Calibrating writes the newest version, which plays the same games.
"$trainer" calibrate 4x4.weights --games 10 --depth 5 --exact 10
"$trainer" play before.games --depth 1 --exact 0 --games 50 --weights "$stored/4x4.weights"
"$trainer" play after.games --depth 1 --exact 0 --games 50 --weights 4x4.weights
cmp -i 16 before.games after.games
