# shellcheck shell=bash
# Ctrl-C and the other signals that end a program keep what is finished.
# shellcheck source=tests/tool/common.sh
source "$(dirname "$0")/common.sh"

signal=INT

# interrupt FILE PATTERN ARGUMENT...
# Runs the tool until a file that matches FILE shows the pattern, and then sends it `signal`.
interrupt() {
    local file=$1 pattern=$2 status=0 tries
    rm -f out
    "$reversi" "${@:3}" <&0 >out 2>err &
    for ((tries = 0; tries < 1200; ++tries)); do
        find . -name "$file" -exec grep -l -- "$pattern" {} + | grep . >/dev/null && break
        sleep 0.05
    done
    kill "-$signal" $!
    wait $! || status=$?
    expect "$3 ends as interrupted" test "$status" = $((128 + $(kill -l "$signal")))
}

interrupt out '^    2 ' search --time 1h
expect "search gives its best move so far" grep -q '^Best move for black' out

{
    sed -n 2p "$data/end14.obf"
    echo f5d6
} >positions
interrupt out '"check":"ok"' solve positions --json
expect "solve streams the first result, and gives no other" test "$(wc -l <out)" -eq 1
expect "solve gives its totals" grep -q '^1 position solved' err

interrupt games.ggf 'GM' match random "gtp:'$reversi' gtp --searcher random" --games 2000 \
    --save games.ggf --json
games=$(grep -c '^{"game":' out)
expect "match sums up the finished games" grep -q "^{\"games\":$games," out
expect "no engine forfeits for it" lacks '"reason"' out
expect "match has saved them" test "$("$reversi" convert games.ggf --to board | wc -l)" -eq "$games"

interrupt out '"line"' puzzles --count 100000 --json
expect "puzzles keeps whole lines" test "$(tail -c 3 out)" = ']}'

"$reversi" learn stage --size 5 --games 100M --json >out 2>err &
for ((tries = 0; tries < 1200; ++tries)); do
    [[ ! -e stage.reversi.lock ]] || break
    sleep 0.05
done
kill -INT $!
wait $! || true
expect "learn says that it was stopped" grep -q '"reason":"stopped"' out
expect "learn keeps its weights" "$reversi" search --size 5 --depth 2 --weights stage

for _ in {1..50}; do cat "$data/openings.txt"; done >many
for signal in HUP PIPE TERM INT; do
    # A signal that the tests' own caller ignores is meant to stay ignored.
    [[ $signal == INT || -z $(trap -p "$signal") ]] || continue
    echo old >report
    rm -f report.partial
    interrupt 'report.*.tmp' 'Record 1' analyze many --depth 5 --memory 64KB -o report
    expect "analyze leaves the old file" test "$(cat report)" = old
    expect "analyze keeps its work beside it" grep -q 'Record 1' report.partial
    expect "no temporary file is left" test -z "$(find . -name '*.tmp')"
done

mkfifo .keyboard
exec 3<>.keyboard
echo f5 >&3
interrupt out 'White>' play --two-players <&3
expect "play says how to go on" grep -q 'To go on: reversi play f5 ' out
