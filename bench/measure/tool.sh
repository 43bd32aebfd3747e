#!/usr/bin/env bash
# The tool on work in bulk, on two threads against one and beside an earlier commit, by turns.
#
#   bench/run tool   COMMIT picks the commit, and ROUNDS the rounds
set -euo pipefail
# shellcheck source=bench/common.sh
source "$(dirname "$0")/../common.sh"

build_tools
cd "$work"
./today.exe match random random --games 20000 --save games.ggf >/dev/null
./today.exe match easy easy --games 20 --save few.ggf >/dev/null
cp "$root/tests/data/end14.obf" positions.obf

# seconds FILE COMMAND: adds its time to FILE, and leaves what it printed in FILE.out.
seconds() {
    local start=$EPOCHREALTIME
    eval "$2" >"$1.out" 2>/dev/null
    awk "BEGIN { print $EPOCHREALTIME - $start }" >>"$1"
}

# compare NAME PATTERN COMMAND COMMAND: how many times as fast the first is. Both must print the same
# matches of PATTERN, and at least one.
compare() {
    rm -f first second
    for ((round = 0; round < rounds; ++round)); do
        seconds first "$3"
        seconds second "$4"
    done
    grep -oE "$2" first.out >expected || fail 1 "$1: no answer"
    grep -oE "$2" second.out | cmp -s expected || fail 1 "$1: the answers differ"
    printf '%-36s %8.4f s %8.4f s %6.2fx\n' "$1" "$(median <first)" "$(median <second)" \
        "$(median_ratio second first)"
}

for job in "solve positions.obf" "analyze few.ggf --depth 6" "match hard hard --games 200"; do
    compare "${job%% *}, two threads against one" '"(score|margin|grade|discs)":[^,]*' \
        "./today.exe $job --json --threads 2" "./today.exe $job --json"
done

# beside NAME PATTERN ARGUMENTS
beside() {
    compare "$1, against $hash" "$2" "./today.exe $3" "./earlier.exe $3"
}

beside "match easy easy" 'in [0-9,]+ games' "match easy easy --games 4000"
beside "convert --to json" '"moves":[^]]*' "convert games.ggf --to json"
rounds=$((10 * rounds))
beside "a first hard move" '"depth":[0-9]+' "search f5d6 --level hard --json"
