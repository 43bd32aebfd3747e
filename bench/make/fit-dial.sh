#!/usr/bin/env bash
# Makes the steps of the strength dial equal, from the games that `bench/run ladder` has played.
#
#   bench/run fit-dial [SIZES]   "8 6" by default; each has a curve in engine/dial.hpp
#
# The two ends of a curve stay. Each setting between them slides along the curve, to where its share
# of the whole range in Elo is. Play the ladder again afterwards. A hundred games of a dear step are
# enough to fit by.
set -euo pipefail
export LC_ALL=C
# shellcheck source=bench/measure/ladder/results.sh
source "$(dirname "$0")/../measure/ladder/results.sh"

dial=$root/include/reversi/engine/dial.hpp

for size in ${1:-8 6}; do
    steps=
    for high in 10 20 30 40 50 60 70 80 90 100; do
        read -r played _ elo < <(result "$size" $high $((high - 10)))
        if ((played == 0)); then
            echo "the step to $high has not been played; run: bench/run ladder $size $high" >&2
            exit 1
        fi
        steps+=" $((elo > 1 ? elo : 1))"
    done

    fitted=$(awk -v name="curve_${size}x$size" -v steps="$steps" '
        BEGIN {
            split(steps, gain, " ")
            for (i = 1; i <= 10; ++i)
                elo[i] = elo[i - 1] + gain[i]
        }
        $0 ~ "Curve " name { row = 0; is_in_curve = 1; print; next }
        !is_in_curve { print; next }
        {
            split($0, numbers, /[^0-9]+/)
            work[row] = numbers[2]
            lapse[row] = numbers[3]
            if (++row <= 10)
                next
            for (i = low = 0; i <= 10; ++i) {
                while (low < 9 && elo[low + 1] < elo[10] * i / 10)
                    ++low
                part = (elo[10] * i / 10 - elo[low]) / gain[low + 1]
                # As setting_of goes between two settings.
                printf "    {%.0f, %.0f},\n", work[low] * (1 - part) + work[low + 1] * part,
                    1 / ((1 - part) / lapse[low] + part / lapse[low + 1])
            }
            is_in_curve = 0
            printf "%s: each step should now score %.1f%%\n", name,
                100 / (1 + 10 ^ (-elo[10] / 4000)) >"/dev/stderr"
        }' "$dial")
    printf '%s\n' "$fitted" >"$dial"
done
