# shellcheck shell=bash
# A command that is stopped at any moment leaves its file whole, with all that it held before.
# shellcheck source=tests/tool/stops.sh
source "$(dirname "$0")/stops.sh"
# shellcheck source=tests/tool/common.sh
source "$(dirname "$0")/common.sh"

"$reversi" match random random --games 2000 --save games.transcript >out

echo old >games.pgn
stop_at_random games.pgn is_old_or_whole "$reversi" convert games.transcript -o games.pgn

head -n 4 games.transcript >few
echo old >report
stop_at_random report is_old_or_whole "$reversi" analyze few --depth 2 --memory 64KB -o report

has_every_position() {
    local count
    count=$(positions "$1") && ((count >= $(positions old)))
}
"$reversi" book build my.book --positions 300 --depth 1 --memory 64KB >out
stop_at_random my.book has_every_position \
    "$reversi" book build my.book --positions 3k --depth 1 --memory 64KB
stop_at_random my.book is_old_or_whole "$reversi" book merge my.book built-in -o my.book

has_every_game() {
    "$reversi" convert "$1" --to transcript >kept &&
        "$reversi" convert whole --to transcript >all &&
        is_start_of old "$1" && is_start_of kept all &&
        (($(wc -l <kept) >= 2 + $(grep -c '^{"game":' out)))
}
"$reversi" match random random --games 2 --seed 1 --save match.ggf >out
stop_at_random match.ggf has_every_game \
    "$reversi" match engine engine --depth 2 --memory 64KB --games 30 --json --save match.ggf

has_every_move() {
    local moves
    moves=$("$reversi" convert "$1" --to transcript) && [[ $moves == "${game:0:8}"* && $game == "$moves"* ]]
}
game=$(head -n 1 games.transcript)
echo "${game:0:8}" >game.txt
fold -w 2 <<<"${game:8}" >input
stop_at_random game.txt has_every_move "$reversi" play --two-players --load game.txt --save game.txt
