# shellcheck shell=bash
# What the tool's test scripts share. Each is given the tool's path, and runs in an empty folder.
set -euo pipefail

export reversi=$1
data=$(cd "$(dirname "${BASH_SOURCE[0]}")/../data" && pwd)
export data
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

skip() {
    echo "skipped: $1"
    exit 77
}

# expect DESCRIPTION COMMAND...
expect() {
    "${@:2}" && return
    echo "failed: $1"
    head -n 20 -- *
    exit 1
}

lacks() {
    ! grep -q "$@"
}

# positions BOOK
positions() {
    "$reversi" book probe --book "$1" --json | sed -E 's/.*"positions":([0-9]+).*/\1/'
}
