#!/usr/bin/env bash
# Times the loading of the browser game on a slow line, up to the computer's first move.
#
#   bench/run page [SITE...]   beside other built sites; needs Emscripten, Node.js and Chromium
set -euo pipefail
# shellcheck source=examples/web/build.sh
source "$(dirname "$0")/../../examples/web/build.sh"

run_in_chromium "$web/bench/load.js" "$@"
