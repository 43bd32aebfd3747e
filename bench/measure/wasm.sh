#!/usr/bin/env bash
# Times the search in WebAssembly with SIMD against the same code without, in Node and in Chromium.
#
#   bench/run wasm   needs Emscripten, Node.js and Chromium
set -euo pipefail
# shellcheck source=examples/web/build.sh
source "$(dirname "$0")/../../examples/web/build.sh"

run_in_chromium "$web/bench/search.js"
