#!/usr/bin/env bash
# Makes the built-in book, include/reversi/book/book_8x8.hpp, from nothing but the engine's search.
#
#   bench/run make-book [DEPTH [POSITIONS [THREADS]]]   the defaults made the one that is there
#
# Each ply of DEPTH takes about twice the time. 60,000 positions about fill the 500 KB that the header
# may have. The work is kept in .build/book, or in $BOOK_FOLDER, so a run that was stopped goes on
# where it was. Empty that folder when the engine has changed.
set -euo pipefail
export LC_ALL=C

depth=${1:-12}
positions=${2:-21000}
threads=${3:-1}
root=$(dirname "$0")/../..
folder=${BOOK_FOLDER:-$root/.build/book}
book=$folder/depth-$depth.book
header=$root/include/reversi/book/book_8x8.hpp
mkdir -p "$folder"

"$REVERSI" book build "$book" --positions "$positions" --depth "$depth" --threads "$threads"

# Six bits to a character, as core/embedded.hpp reads them.
{
    printf '%s\n' '// The built-in book. Written by bench/run make-book; do not edit.' '#pragma once' '' \
        'namespace reversi::inline v1::detail {' '' '// clang-format off' \
        'inline constexpr const char* book_8x8[] = { // NOLINT(*-avoid-c-arrays)'
    od -An -v -tu1 "$book" | awk '
        function put(six) { printf "%c", six == 28 ? 99 : six == 57 ? 100 : 35 + six }
        {
            for (i = 1; i <= NF; ++i) {
                bits += $i * 2 ^ held
                for (held += 8; held >= 6; held -= 6) {
                    put(bits % 64)
                    bits = int(bits / 64)
                }
            }
        }
        END { if (held > 0) put(bits); print "" }' | fold -w 16000 | sed 's/.*/"&",/'
    printf '%s\n' '};' '// clang-format on' '' '} // namespace reversi::inline v1::detail'
} >"$folder/header"

bytes=$(wc -c <"$folder/header")
if ((bytes > 500000)); then
    echo "the header would have $bytes bytes, which is more than 500 KB; ask for fewer positions" >&2
    exit 1
fi
mv "$folder/header" "$header"
echo "wrote include/reversi/book/book_8x8.hpp, of $bytes bytes"
