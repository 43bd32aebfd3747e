#!/usr/bin/env python3
"""Rates every move of a position, then searches deeper until another thread stops it.

usage: hints.py LIBRARY [RECORD]     as in: hints.py ./libreversi.so f5d6c3
"""

import ctypes
import sys
import threading
from ctypes import (
    POINTER,
    byref,
    c_char,
    c_char_p,
    c_int,
    c_int32,
    c_int64,
    c_size_t,
    c_uint32,
    c_uint64,
    c_void_p,
)

# From reversi/c/reversi.h.
MAX_SQUARES = 256
NO_MOVE = -2
START_FIXED = 0
SCORE_ESTIMATE, SCORE_EXACT, SCORE_WIN, SCORE_LOSS = range(4)


class Error(ctypes.Structure):
    _fields_ = [
        ("status", c_int32),
        ("line", c_int32),
        ("column", c_int32),
        ("message", c_char * 500),
    ]


class Limits(ctypes.Structure):
    _fields_ = [
        ("struct_size", c_uint32),
        ("depth", c_int32),
        ("nodes", c_int64),
        ("microseconds", c_int64),
    ]


class Result(ctypes.Structure):
    _fields_ = [
        ("struct_size", c_uint32),
        ("move", c_int32),
        ("kind", c_int32),
        ("score", c_int32),
        ("depth", c_int32),
        ("stopped", c_int32),
        ("nodes", c_uint64),
    ]


class ReversiError(Exception):
    pass


def load(path):
    """Opens the shared library, and declares the functions that this program calls."""
    library = ctypes.CDLL(path)
    search = [c_void_p, c_void_p, POINTER(Limits), POINTER(Result)]
    error = POINTER(Error)
    for name, result, arguments in [
        ("game_create", c_int32, [c_int, c_int, POINTER(c_void_p), error]),
        ("game_load", c_int32, [c_void_p, c_char_p, c_size_t, c_int, error]),
        ("game_width", c_int, [c_void_p]),
        ("game_destroy", None, [c_void_p]),
        ("engine_create", c_int32, [c_void_p, POINTER(c_void_p), error]),
        ("engine_search", c_int32, [*search, error]),
        ("engine_analyze", c_int32, [*search, c_int, POINTER(c_int), error]),
        ("engine_stop", None, [c_void_p]),
        ("engine_destroy", None, [c_void_p]),
    ]:
        function = getattr(library, "reversi_" + name)
        function.restype, function.argtypes = result, arguments
    return library


def call(function, *arguments):
    """Calls a function that can fail, and raises what it reports."""
    error = Error()
    if function(*arguments, byref(error)) != 0:
        raise ReversiError(error.message.decode(errors="replace"))


def square_name(square, width):
    row, column = divmod(square, width)
    return f"{chr(ord('a') + column)}{row + 1}"


def score_text(result):
    if result.kind in (SCORE_WIN, SCORE_LOSS):
        return "win" if result.kind == SCORE_WIN else "loss"
    return format(result.score / 100, "+.0f" if result.kind == SCORE_EXACT else "+.2f")


def print_hints(library, engine, game):
    limits = Limits(struct_size=ctypes.sizeof(Limits), depth=6)
    hints = (Result * MAX_SQUARES)()
    hints[0].struct_size = ctypes.sizeof(Result)
    count = c_int()
    call(library.reversi_engine_analyze, engine, game, limits, hints, len(hints), count)
    for hint in hints[: count.value]:
        print(square_name(hint.move, library.reversi_game_width(game)), score_text(hint))


def think_until_stopped(library, engine, game):
    limits = Limits(struct_size=ctypes.sizeof(Limits), depth=MAX_SQUARES)
    best = Result(struct_size=ctypes.sizeof(Result))
    # ctypes lets other threads run during a call.
    timer = threading.Timer(0.2, library.reversi_engine_stop, [engine])
    timer.start()
    try:
        call(library.reversi_engine_search, engine, game, limits, best)
    finally:
        timer.cancel()
        timer.join()
    if best.move == NO_MOVE:
        print("The game is over")
    else:
        name = square_name(best.move, library.reversi_game_width(game))
        ending = "Stopped" if best.stopped else "Finished"
        print(f"{ending} at depth {best.depth}, with {name} the best move")


def main(path, record=None):
    library = load(path)
    game, engine = c_void_p(), c_void_p()
    try:
        call(library.reversi_game_create, 8, START_FIXED, game)
        if record is not None:
            text = record.encode(errors="replace")
            call(library.reversi_game_load, game, text, len(text), 0)
        call(library.reversi_engine_create, None, engine)
        print_hints(library, engine, game)
        think_until_stopped(library, engine, game)
    finally:
        library.reversi_engine_destroy(engine)
        library.reversi_game_destroy(game)


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    try:
        main(*sys.argv[1:])
    except (OSError, ReversiError) as problem:
        sys.exit(str(problem))
