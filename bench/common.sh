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

# Puts the tools of today's tree and of the commit in $work, as today.exe and earlier.exe. The
# commit's is built once, and kept in the user's cache folder.
build_tools() {
    unpack_commit
    hash=$(git -C "$root" rev-parse --short=12 "$commit^{commit}")
    local kept=${XDG_CACHE_HOME:-$HOME/.cache}/reversi/$hash
    if [[ ! -d $kept ]]; then
        mkdir -p "$(dirname "$kept")"
        mv "$work/earlier" "$kept"
    fi
    REVERSI_BUILD_DIR=$kept/.build "$kept/examples/run" --version >/dev/null
    "$root/examples/run" --version >/dev/null

    # Copies, so that a build meanwhile changes nothing.
    cp "$builds/examples/bin/reversi" "$work/today.exe"
    cp "$kept/.build/examples/bin/reversi" "$work/earlier.exe"
}

# The median of the numbers on standard input.
median() {
    sort -g | awk '{ numbers[NR] = $1 } END { print numbers[int((NR + 1) / 2)] }'
}

# median_ratio FILE FILE: of the first numbers of two files, line by line.
median_ratio() {
    paste <(cut -d' ' -f1 "$1") <(cut -d' ' -f1 "$2") | awk '{ print $1 / $2 }' | median
}
