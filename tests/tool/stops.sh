# shellcheck shell=bash
# Stopping a command at random moments, for the tool's tests and the trainer's.

# stop_after MILLISECONDS SIGNAL COMMAND...
# A signal may come before the forked shell has become the command, and that shell would then run
# the caller's EXIT trap. So this is a subshell, which has none.
stop_after() (
    set -m # Otherwise a background job ignores SIGINT.
    "${@:3}" <&0 &
    sleep "$(($1 / 1000)).$(printf %03d $(($1 % 1000)))"
    kill "-$2" $! || true
    wait $! || true
)

# stop_at_random FILE CHECK COMMAND...
# Runs the command, which writes FILE, to its end, and keeps that result as `whole`. Then it runs it
# again and again from FILE as it was, kept as `old`, stops it by SIGINT or SIGKILL, and calls CHECK.
# Standard input is the file `input`, if there is one.
stop_at_random() {
    local file=$1 check=$2 length signal delay round TIMEFORMAT=%3R
    cp "$file" old
    touch input
    { time "${@:3}" <input >out 2>err; } 2>seconds
    length=$((10#$(tr -cd 0-9 <seconds)))
    mv "$file" whole
    RANDOM=1
    for round in {1..10}; do
        signal=KILL
        ((round % 2 == 0)) || signal=INT
        delay=$((length * (RANDOM % 1000) / 1000))
        cp old "$file"
        stop_after $delay $signal "${@:3}" <input >out 2>err
        if ! "$check" "$file"; then
            echo "failed: $check, after SIG$signal at $delay of $length ms: ${*:3}"
            exit 1
        fi
    done
    "${@:3}" <input >out
    if compgen -G "$file.reversi.*"; then
        echo "failed: the next run does not clear up after a killed one: ${*:3}"
        exit 1
    fi
    rm input
}

is_old_or_whole() {
    cmp -s "$1" old || cmp -s "$1" whole
}

# is_start_of PART FILE
is_start_of() {
    head -c "$(wc -c <"$1")" "$2" | cmp -s "$1" -
}
