#!/usr/bin/env bash
# Solves 6x6 from the fixed start, which black loses by 4, or from the open start, by 2.
#
#   bench/run six-by-six [fixed|open] [TOOL-OPTION...]
set -euo pipefail

position='--------------OX----XO-------------- X; -4;'
case ${1-} in
open)
    position='------------------------------------ X; -2;'
    shift
    ;;
fixed) shift ;;
esac
(($#)) || set -- --threads 2 --memory 256MB
"$REVERSI" solve - "$@" <<<"$position"
