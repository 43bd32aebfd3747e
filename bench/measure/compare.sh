#!/usr/bin/env bash
# Times the tool beside another program, by turns, and gives the median ratio.
#
#   bench/run compare [--rounds N] [--time PATTERN] [--expect TEXT] TOOL-ARGUMENT... -- COMMAND...
#
# The tool's time is the sum of the seconds that it reports. COMMAND's is its wall time or, with
# --time, the first group of the extended regular expression PATTERN in the last line of its output
# that matches, as seconds or as minutes:seconds. With --expect, its output must contain TEXT.
set -euo pipefail
# shellcheck source=.cmake/build.sh
source "$(dirname "$0")/../../.cmake/build.sh"
export LC_ALL=C

rounds=3
pattern=
expected=
while (($# > 1)); do
    case $1 in
    --rounds) rounds=$2 ;;
    --time) pattern=$2 ;;
    --expect) expected=$2 ;;
    *) break ;;
    esac
    shift 2
done
ours=()
while (($#)) && [[ $1 != -- ]]; do
    ours+=("$1")
    shift
done
[[ $rounds =~ ^[1-9][0-9]{0,2}$ ]] || fail 2 "--rounds takes a number from 1 to 999"
((${#ours[@]} && $# > 1)) || fail 2 "usage: bench/run compare [OPTION...] TOOL-ARGUMENT... -- COMMAND..."
shift

our_seconds() {
    local output
    output=$("$REVERSI" "${ours[@]}" --json) || fail 1 "the tool failed"
    grep -oE '"seconds": ?[0-9.e+-]+' <<<"$output" | awk -F: '{ sum += $2 } END { print sum }'
}

peer_seconds() {
    local start=$EPOCHREALTIME output line found=
    output=$("$@" 2>&1) || fail 1 "$1 failed: $output"
    local end=$EPOCHREALTIME
    [[ $output == *"$expected"* ]] || fail 1 "the output of $1 does not contain '$expected'"
    if [[ -z $pattern ]]; then
        awk -v start="$start" -v end="$end" 'BEGIN { print end - start }'
        return
    fi
    while IFS= read -r line; do
        if [[ $line =~ $pattern ]]; then
            found=${BASH_REMATCH[1]-}
        fi
    done <<<"$output"
    [[ $found =~ ^[0-9][0-9:.]*$ ]] || fail 1 "'$pattern' finds no time in the output of $1"
    awk -F: '{ for (i = 1; i <= NF; ++i) sum = 60 * sum + $i; print sum }' <<<"$found"
}

ratios=()
for ((round = 1; round <= rounds; ++round)); do
    our_time=$(our_seconds)
    peer_time=$(peer_seconds "$@")
    ratios+=("$(awk -v ours="$our_time" -v peer="$peer_time" 'BEGIN { printf "%.2f", peer / ours }')")
    printf 'round %d: reversi %.3f s, the other %.3f s, ratio %s\n' \
        "$round" "$our_time" "$peer_time" "${ratios[-1]}"
done
median=$(printf '%s\n' "${ratios[@]}" | sort -g | sed -n "$(((rounds + 1) / 2))p")
echo "reversi is $median times as fast, by the median"
