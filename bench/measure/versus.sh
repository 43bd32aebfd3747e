#!/usr/bin/env bash
# Plays today's tree (A) against an earlier commit (B), at equal time a move.
#
#   bench/run versus [TIME] [OPTION...]   TIME is 20ms by default; the options are those of `match`
#
#   examples/run openings --count 500 --moves 8 --within 2 >starts.txt
#   bench/run versus 20ms --games 1000 --openings starts.txt
#   COMMIT=HEAD~1 bench/run versus 5ms --size 10 --sprt 0,10
#
# COMMIT picks the commit, and CXX the compiler. Both sides are built by their own examples/run,
# and both play from a process of their own over GTP. Each times its own search, so the protocol
# takes from neither.
set -euo pipefail
# shellcheck source=bench/common.sh
source "$(dirname "$0")/../common.sh"

time=20ms
if [[ ${1-} == [0-9]* ]]; then
    time=$1
    shift
fi

build_tools

# player NAME PROGRAM
player() {
    "$2" search --time "$time" --depth 1 >/dev/null || fail 2 "$1 cannot think for '$time'"
    echo "gtp,name=$1:'$2' gtp --time $time"
}

a=$(player today "$work/today.exe")
b=$(player "$hash" "$work/earlier.exe")
"$work/today.exe" match "$a" "$b" "$@"
