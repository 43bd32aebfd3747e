#!/usr/bin/env bash
# Times 1,000 balanced starts of eight moves, which must take under five minutes, and checks each by
# a search of its own.
#
#   bench/run starts [DISCS]   the margin; 2 by default
set -euo pipefail
export LC_ALL=C

within=${1:-2}
SECONDS=0
starts=$("$REVERSI" openings --count 1000 --moves 8 --within "$within" --seed 1)
seconds=$SECONDS

# The least of each position's eight images.
distinct=$("$REVERSI" convert - --to board <<<"$starts" | awk '{
    least = $1
    for (image = 1; image < 8; ++image) {
        cells = ""
        for (i = 0; i < 64; ++i) {
            row = image % 2 ? 7 - int(i / 8) : int(i / 8)
            column = int(image / 2) % 2 ? 7 - i % 8 : i % 8
            cells = cells substr($1, 1 + (image < 4 ? 8 * row + column : 8 * column + row), 1)
        }
        least = cells < least ? cells : least
    }
    print least, $2
}' | sort -u | wc -l)

balanced=$(while read -r start; do
    "$REVERSI" search "$start" --moves 1 --depth 10 --json
done <<<"$starts" | sed -E 's/^[^[]*"score":-?([0-9.]+),.*/\1/' | awk -v most="$within" '$1 <= most + 0' | wc -l)

echo "1,000 starts in $seconds s: $distinct distinct, $balanced within $within discs"
((seconds < 300 && distinct == 1000 && balanced == 1000))
