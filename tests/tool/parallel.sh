# shellcheck shell=bash
# The manual's way to share a file among processes gives what one process gives.
# shellcheck source=tests/tool/common.sh
source "$(dirname "$0")/common.sh"
parallel --version 2>/dev/null | grep '^GNU parallel' >/dev/null || skip "GNU parallel is not installed"
export PARALLEL_HOME=$scratch/.parallel

scores() {
    sed 's/{"position":\([0-9]*\),.*"score":\([-0-9]*\),.*"check":"ok".*/\1 \2/' | sort -n
}

head -n 21 "$data/end14.obf" >positions.obf
"$reversi" solve positions.obf --json | scores >alone
parallel -q "$reversi" solve positions.obf --json --shard '{}/3' ::: 1 2 3 | scores >shared
expect "all 20 positions are solved and checked" test "$(grep -c '^[0-9]* [-0-9]*$' shared)" = 20
expect "the shards agree with one process" cmp alone shared

sed '3s/:[-+][0-9]*;/:+63;/' positions.obf >wrong.obf
failed=0
parallel -q "$reversi" solve wrong.obf --shard '{}/3' ::: 1 2 3 >output 2>&1 || failed=$?
expect "a wrong score fails just its own shard" test "$failed" = 1
