#!/usr/bin/env bash
# Plays many room games at once on loopback, and fails if any move is lost or any game differs.
#
#   bench/run rooms [ROOMS]   200 by default; needs Emscripten and Node.js
set -euo pipefail
# shellcheck source=examples/web/build.sh
source "$(dirname "$0")/../../examples/web/build.sh"

install_packages
build_site
exec node "$web/bench/rooms.js" "$site" "${1:-200}"
