"""Many positions or games in one call, and games from the arrays that stand for positions."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._core import Game, Variant
from ._learning import observe
from ._values import Color, Error, Scoring, Size, Start

_MEMORY = 16 << 20


class Solutions(NamedTuple):
    margins: NDArray[np.int16]
    """Under perfect play, for the side to move."""
    actions: NDArray[np.int16]
    """A best one, or -1 if the game is over."""


class RandomGames(NamedTuple):
    actions: NDArray[np.int16]
    """A row a game: its actions, passes included, and then -1."""
    margins: NDArray[np.int16]
    """Black's final lead."""


def _planes(boards: ArrayLike) -> NDArray[np.int8]:
    """Observations, from those or from bitboards of 8x8."""
    array = np.asarray(boards)
    if array.dtype == np.uint64 and array.shape[1:] == (2,):
        octets = np.ascontiguousarray(array, "<u8").view(np.uint8)
        array = np.unpackbits(octets, bitorder="little").reshape(-1, 2, 8, 8)
    if array.ndim != 4 or array.shape[1] != 2:
        raise Error(
            "boards must have the shape (count, 2, height, width), or be uint64 of the shape "
            f"(count, 2), not {array.dtype} of the shape {array.shape}"
        )
    discs = np.ascontiguousarray(array == 1)
    for wrong, cause in (
        (~discs & (array != 0), "a number that is not 0 or 1"),
        (discs[:, 0] & discs[:, 1], "a square with discs of both sides"),
    ):
        if wrong.any():
            raise Error(f"board {np.argwhere(wrong)[0, 0]} has {cause}")
    return discs.view(np.int8)


def solve_many(
    boards: ArrayLike,
    *,
    variant: Variant | None = None,
    threads: int = 1,
    scoring: Scoring = "discs",
    memory: int = _MEMORY,
) -> Solutions:
    """Solves observations, or pairs of 8x8 bitboards with the mover's discs first."""
    planes = _planes(boards)
    solutions = Solutions(np.empty(len(planes), np.int16), np.empty(len(planes), np.int16))
    _core.solve_into(planes, variant, scoring, threads, memory, *solutions)
    return solutions


def analyze_many(
    boards: ArrayLike,
    depth: int = 0,
    *,
    variant: Variant | None = None,
    threads: int = 1,
    scoring: Scoring = "discs",
    memory: int = _MEMORY,
) -> NDArray[np.float32]:
    """A score in discs for every action, and NaN where it is illegal. Depth 0 is the evaluator."""
    planes = _planes(boards)
    count, _, height, width = planes.shape
    scores = np.empty((count, width * height + 1), np.float32)
    _core.analyze_into(planes, variant, depth, scoring, threads, memory, scores)
    return scores


def random_games(
    count: int,
    size: Size = 8,
    *,
    seed: int = 0,
    handicap: int = 0,
    start: Start = "fixed",
    threads: int = 1,
    scoring: Scoring = "discs",
) -> RandomGames:
    """Games of uniformly random moves. Each depends only on the seed and its place."""
    if count < 0:
        raise Error(f"count must not be negative, as {count} is")
    game = Game(size, handicap=handicap, start=start, passes="manual")
    plies = 2 * game.empty_count()
    games = RandomGames(np.empty((count, plies), np.int16), np.empty(count, np.int16))
    _core.play_into(game, seed, scoring, threads, *games)
    return games


def to_game(board: ArrayLike, turn: Color = "black", *, variant: Variant | None = None) -> Game:
    """A game at the position of one observation, or of one pair of 8x8 bitboards."""
    if isinstance(board, tuple | list) and all(isinstance(bits, int) for bits in board):
        board = np.array(board, np.uint64)
    return _core.game_of_planes(_planes(np.asarray(board)[np.newaxis]), variant, turn)


def to_bitboards(game: Game) -> NDArray[np.uint64]:
    """The discs of the side to move and of the other, on 8x8. Square a1 is the lowest bit."""
    if game.size != (8, 8):
        raise Error("only 8x8 has bitboards")
    return np.packbits(observe(game)[0], bitorder="little").view("<u8").astype(np.uint64)
