# shellcheck shell=bash
# The games of the dial's ladder. Each line has a size, two players, a round, and its games, wins and
# draws.

root=$(dirname "${BASH_SOURCE[0]}")/../../..
results=${LADDER:-$root/.build/ladder/$(cksum <"$REVERSI" | cut -d ' ' -f 1)}
mkdir -p "$(dirname "$results")"
touch "$results"

# result SIZE A B gives the games played, A's score in percent, and A's lead in Elo.
result() {
    awk -v key="$1 $2 $3 " '
        index($0, key) == 1 && !seen[$4]++ { games += $5; points += $6 + $7 / 2 }
        END {
            # Half a point more for each side keeps a clean sweep finite.
            elo = 400 * log((points + 0.5) / (games - points + 0.5)) / log(10)
            printf "%d %.2f %.0f\n", games, games ? 100 * points / games : 0, elo
        }' "$results"
}
