# shellcheck shell=bash
# Real games against GRhino, which refuses to be told of a pass.
# shellcheck source=tests/tool/common.sh
source "$(dirname "$0")/common.sh"
PATH=$PATH:/usr/games
command -v gtp-rhino >/dev/null || skip "gtp-rhino is not installed"

# Black must pass after the first opening. The second has the open start, and so needs a set-up.
printf '%s\n' d3c3b3b2f5a3a1c1 d4e4d5e5 f5d6c3d3 >openings
"$reversi" match engine,depth=2 'gtp:gtp-rhino --level=1' --openings openings --save games.ggf \
    --json --verbose >results 2>traffic

expect "six games are played" grep -q '^{"games":6,' results
expect "every game is played out" lacks '"reason"' results
expect "GRhino was sent a pass" grep -q '< play black pass' traffic
expect "GRhino was given a position" grep -q '< grhino-setup_board' traffic
expect "the saved games have passes" grep -q 'B\[PA\]' games.ggf
"$reversi" solve games.ggf --json >ends
expect "the saved games are whole" test "$(grep -c '"move":null' ends)" = 6
