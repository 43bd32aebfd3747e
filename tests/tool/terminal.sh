# shellcheck shell=bash
# Colors and progress appear on a terminal, and nowhere else.
# shellcheck source=tests/tool/common.sh
source "$(dirname "$0")/common.sh"
script --version 2>/dev/null | grep util-linux >/dev/null || skip "util-linux's script is not installed"
export TERM=xterm
unset NO_COLOR

# The shell that `script` starts finds the tool's path in the environment.
on_terminal() {
    SHELL=/bin/sh script -qec "\"\$reversi\" $1" /dev/null
}

printf 'f5\nquit\n' | on_terminal 'play --two-players' >shown
expect "play has colors" grep -q $'\e\\[38;5;' shown
expect "play gives the screen back" grep -q $'\e\\[?1049l' shown

printf 'f5\nquit\n' | NO_COLOR=1 on_terminal 'play --two-players' >shown
expect "NO_COLOR leaves the plain board" grep -q 'X(X)' shown
expect "NO_COLOR is heeded" lacks $'\e' shown

on_terminal 'match random random --games 2 >results' >shown </dev/null
expect "a match shows progress" grep -q 'game 2 of 2' shown
expect "progress is not among the results" lacks 'game 2 of 2' results

"$reversi" match random random --games 2 >results 2>errors
expect "with no terminal there is no progress" test ! -s errors
