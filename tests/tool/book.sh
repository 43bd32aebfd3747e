# shellcheck shell=bash
# A build of a book that is interrupted, or killed, goes on from what it has saved.
# shellcheck source=tests/tool/common.sh
source "$(dirname "$0")/common.sh"

"$reversi" book build my.book --positions 1M --depth 8 >out 2>err &
builder=$!
for ((tries = 0; tries < 1200; ++tries)); do
    [[ ! -e my.book ]] || break
    sleep 0.05
done
cp my.book early.book
saved=$(positions early.book)
expect "the book is saved as it grows" test "$saved" -gt 0

sleep 0.2
kill -TERM $builder
status=0
wait $builder || status=$?
expect "the build ends as interrupted" test "$status" = 143
expect "it says what it has" grep -q '^my.book has' out
kept=$(positions my.book)
expect "it keeps what came after the last save" test "$kept" -gt $((saved + 1))
expect "no temporary file is left" test -z "$(find . -name '*.tmp')"

"$reversi" book build my.book --positions $((kept + 5)) --depth 2 >out
expect "it goes on from there" test "$(positions my.book)" = $((kept + 5))
