#!/usr/bin/env bash
# Times the search in WebAssembly with SIMD against the same code without, in Node and in Chromium.
#
#   bench/run wasm   needs Emscripten, Node.js and Chromium
set -euo pipefail
# shellcheck source=examples/web/build.sh
source "$(dirname "$0")/../examples/web/build.sh"

install_packages
build_site
REVERSI_BROWSER_PATH=$(command -v chromium) || fail 1 "there is no chromium on the PATH"
export REVERSI_BROWSER=chromium REVERSI_BROWSER_PATH REVERSI_SITE=$site
exec node "$web/bench/search.js" "$site"
