# shellcheck shell=bash disable=SC2034 # The scripts that source this use its variables.
# What the scripts share that compile programs of their own, or compare with an earlier commit.

# shellcheck source=.cmake/build.sh
source "$(dirname "${BASH_SOURCE[0]}")/../.cmake/build.sh"
export LC_ALL=C

# Release 1.1.0, unless COMMIT names another.
commit=${COMMIT:-c677e45}
compiler=${CXX:-c++}
rounds=${ROUNDS:-5}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Unpacks the commit into $work/earlier.
unpack_commit() {
    git -C "$root" rev-parse --quiet --verify "$commit^{commit}" >/dev/null ||
        fail 1 "this clone has no commit '$commit'"
    mkdir "$work/earlier"
    git -C "$root" archive "$commit" | tar -x -C "$work/earlier"
}

# The median of the numbers on standard input.
median() {
    sort -g | awk '{ numbers[NR] = $1 } END { print numbers[int((NR + 1) / 2)] }'
}

# median_ratio FILE FILE: of the first numbers of two files, line by line.
median_ratio() {
    paste <(cut -d' ' -f1 "$1") <(cut -d' ' -f1 "$2") | awk '{ print $1 / $2 }' | median
}
