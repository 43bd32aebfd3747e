# shellcheck shell=bash
# While one command has a file, another that would write it is refused. Matches take turns.
# shellcheck source=tests/tool/common.sh
source "$(dirname "$0")/common.sh"

refused() {
    local status=0
    "$reversi" "$@" </dev/null >out 2>err || status=$?
    expect "$1 is refused" test "$status" = 1
    expect "$1 says why" grep -q 'another command is writing it' err
}

# beside_others SIGN ARGUMENT...
# Runs a long command that writes `file`, and tries the others once it has made the file SIGN.
beside_others() {
    rm -f file
    "$reversi" "${@:2}" <&3 >first 2>&1 &
    local first=$!
    trap 'kill $first; rm -rf "$scratch"' EXIT
    until [[ -e $1 ]]; do
        kill -0 $first
        sleep 0.05
    done
    refused book build file f5f6 --positions 1 --depth 1
    refused book merge built-in -o ./file
    refused convert game --to pgn -o "$PWD/file"
    refused analyze game --depth 1 -o file
    refused play --save file
    kill -TERM $first
    wait $first || true
    trap 'rm -rf "$scratch"' EXIT
    expect "$2 leaves nothing behind" test -z "$(find . -name 'file.reversi.*')"
}

echo f5d6 >game
mkfifo .keyboard
exec 3<>.keyboard

beside_others file book build file f5d6 --positions 1M --depth 4
"$reversi" book probe f5d6 --book file >out
expect "the first build is kept" grep -q '^Book move' out

beside_others file play f5f4 --two-players --save file
expect "the first game is kept" test "$("$reversi" convert file --to transcript)" = f5f4

"$reversi" match random random --games 300 --save many.transcript >out
beside_others file.reversi.tmp analyze many.transcript --depth 12 -o file

for seed in 1 2; do
    "$reversi" match random random --games 500 --seed $seed --save apart.pgn >out
done
"$reversi" match random random --games 500 --seed 1 --save together.pgn >first &
"$reversi" match random random --games 500 --seed 2 --save together.pgn >out
wait $!
for name in apart together; do
    "$reversi" convert $name.pgn --to transcript | sort >$name
done
expect "two matches keep all their games in one file" cmp apart together
