#!/usr/bin/env bash
# Times `pip install` of the Python package from source, and then the package beside Pgx and
# OpenSpiel, which it installs into a virtual environment in .build/.
#
#   bench/run python
set -euo pipefail
# shellcheck source=examples/python/tools.sh
source "$(dirname "$0")/../../examples/python/tools.sh"

peers=$builds/python/peers
make_environment "$peers" "$package/bench/requirements.txt"

start=$SECONDS
CCACHE_DISABLE=1 "$peers/bin/pip" install --quiet --force-reinstall --no-deps "$package"
echo "pip install from source: $((SECONDS - start)) s with $jobs jobs"
"$peers/bin/python" "$package/bench/speed.py"
"$peers/bin/python" "$package/bench/bulk.py" "$root/tests/data/end14.obf"
