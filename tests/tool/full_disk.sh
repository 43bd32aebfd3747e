# shellcheck shell=bash
# A full disk tears no game, and loses none. A limit on the size of files stands for it.
# shellcheck source=tests/tool/common.sh
source "$(dirname "$0")/common.sh"

moves() {
    sed -n 's/^{"game":.*"moves":"\([^"]*\)".*/\1/p'
}

for file in games.pgn games.ggf games.sgf games.transcript; do
    match=("$reversi" match random random --json --save "$file")
    status=0
    (ulimit -f 4 && exec "${match[@]}" --games 100 2>err) | cat >out || status=$?
    expect "the match fails" test "$status" = 1
    expect "it names the file" grep -q "cannot write $file" err
    expect "it gives the game that did not fit" grep -q "$(moves <out | tail -n 1)" err
    expect "it sums up" grep -q '^{"games":' out

    moves <out | sed '$d' >expected
    "${match[@]}" --games 2 --seed 1 | moves >>expected
    "$reversi" convert "$file" --to transcript >saved
    expect "$file has every other game, and those of the next match" cmp expected saved
done
