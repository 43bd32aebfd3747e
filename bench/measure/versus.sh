#!/usr/bin/env bash
# Plays today's tree (A) against an earlier commit (B), at equal time a move.
#
#   bench/run versus [TIME] [OPTION...]   TIME is 20ms by default; the options are those of `match`
#
#   examples/run openings --count 500 --moves 8 --within 2 >starts.txt
#   bench/run versus 20ms --games 1000 --openings starts.txt
#   COMMIT=HEAD~1 bench/run versus 5ms --size 10 --sprt 0,10
#
# COMMIT picks the commit, and CXX the compiler. Its tool is built once, and kept in the user's
# cache folder. Both sides are built by their own examples/run, and both play from a process of
# their own over GTP. Each times its own search, so the protocol takes from neither.
set -euo pipefail
# shellcheck source=bench/common.sh
source "$(dirname "$0")/../common.sh"

time=20ms
if [[ ${1-} == [0-9]* ]]; then
    time=$1
    shift
fi

unpack_commit
hash=$(git -C "$root" rev-parse --short=12 "$commit^{commit}")
kept=${XDG_CACHE_HOME:-$HOME/.cache}/reversi/$hash
if [[ ! -d $kept ]]; then
    mkdir -p "$(dirname "$kept")"
    mv "$work/earlier" "$kept"
fi
REVERSI_BUILD_DIR=$kept/.build "$kept/examples/run" --version >/dev/null
"$root/examples/run" --version >/dev/null

# Copies, so that a build during the match changes nothing.
cp "$builds/examples/bin/reversi" "$work/today.exe"
cp "$kept/.build/examples/bin/reversi" "$work/earlier.exe"

# player NAME PROGRAM
player() {
    "$2" search --time "$time" --depth 1 >/dev/null || fail 2 "$1 cannot think for '$time'"
    echo "gtp,name=$1:'$2' gtp --time $time"
}

a=$(player today "$work/today.exe")
b=$(player "$hash" "$work/earlier.exe")
"$work/today.exe" match "$a" "$b" "$@"
