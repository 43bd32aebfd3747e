"""The values that the library takes and gives.

The compiled module depends on the order here: each `Literal` lists a C++ enum, and it fills each
dataclass field by field. So do stored pickles: a new field goes last, and has a default.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._pickling import pickled

Color = Literal["black", "white"]
Outcome = Literal["black_wins", "white_wins", "draw"]
Start = Literal["fixed", "open"]
Shape = Literal["octagon", "cross"]
Goal = Literal["most", "fewest"]
Passes = Literal["automatic", "manual"]
Scoring = Literal["discs", "tournament"]
Level = Literal["easy", "medium", "hard", "expert"]
Proof = Literal["margin", "outcome"]
ScoreKind = Literal["estimate", "win_rate", "win", "loss", "draw", "exact"]
StopReason = Literal["running", "finished", "depth", "nodes", "time", "stopped"]
Grade = Literal["best", "good", "inaccuracy", "mistake", "blunder"]
Ending = Literal["played", "resignation", "timeout", "agreement", "forfeit"]
Format = Literal[
    "transcript", "board", "obf", "ggf", "pgn", "sgf", "wthor", "saved", "svg", "numbers"
]
Symmetry = Literal[
    "identity",
    "mirror_columns",
    "mirror_rows",
    "rotate_180",
    "transpose",
    "rotate_clockwise",
    "rotate_counterclockwise",
    "anti_transpose",
]

Size = int | tuple[int, int] | _core.Variant
"""A side, a width and a height, or a whole variant."""

Model = Callable[[NDArray[np.float32], NDArray[np.bool_]], tuple[ArrayLike, ArrayLike]]
"""A network: from a batch of observations and legal masks to priors and values."""


class Error(ValueError):
    """Something that the library refused, in its own words."""


class IllegalMoveError(Error):
    """A move or an action that cannot be played."""


@pickled
@dataclass(frozen=True, slots=True)
class RatedMove:
    """A move, its worth to the player who makes it, and the play expected from it on."""

    move: str
    score: _core.Score
    line: list[str]
    visits: int
    """This and the next two are from `Mcts` only."""
    prior: float
    mean_value: float


@pickled
@dataclass(frozen=True, slots=True)
class SearchResult:
    """A searcher's choice, and the work that went into it."""

    move: str | None
    """None only if the game is over."""
    score: _core.Score
    line: list[str]
    depth: int
    nodes: int
    time: float
    """In seconds."""
    reason: StopReason
    moves: list[RatedMove]
    """The moves that were rated, best first."""
    from_book: bool
    turn: Color | None = None
    """The side to move, whose move and scores these are."""


@pickled
@dataclass(frozen=True, slots=True)
class Reason:
    """Something that goes wrong in a move's line of play, and not in the best move's."""

    kind: str
    """Such as 'gave_up_corner'."""
    text: str
    """A sentence in English."""
    square: str | None
    count: int
    best_count: int


@pickled
@dataclass(frozen=True, slots=True)
class MoveReview:
    """The verdict on one move."""

    ply: int
    """Its place in `Game.moves`."""
    mover: Color
    played: RatedMove
    best: RatedMove
    grade: Grade
    discs_lost: float | None
    black_lead: float
    is_forced: bool
    changed_result: bool
    reasons: list[Reason]
    reply: str | None = None
    """For a mistake or a blunder, the opponent's answer that punishes it."""
    black_chance: float | None = None
    """Black's chance to win after the move, from 0 to 1."""


@pickled
@dataclass(frozen=True, slots=True)
class Review:
    """The verdicts on a game's moves, passes aside."""

    moves: list[MoveReview]
    accuracy: dict[Color, float | None]
    """From 0 to 100. None for a player who never had a choice."""


@pickled
@dataclass(frozen=True, slots=True)
class Puzzle:
    """A position in which exactly one move wins."""

    board: str
    move: str
    score: int
    """The exact margin."""
    line: list[str]

    def game(self) -> _core.Game:
        return _core.Game.from_board(self.board)


@pickled
@dataclass(slots=True)
class RecordedMove:
    """One ply of a record."""

    move: str
    score: float | None = None
    """In discs, for the player who made the move."""
    seconds: float | None = None
    comment: str = ""


@pickled
@dataclass(slots=True)
class StatedResult:
    """The result that a record claims. It may differ from the board's, through komi or a clock."""

    outcome: Outcome
    margin: float | None = None
    """Black's lead in discs."""
    ending: Ending = "played"


@pickled
@dataclass(slots=True)
class Record:
    """A game or a position, with what a file says about it."""

    start: str = field(default_factory=lambda: _core.Game().board_string())
    """The first position, as a board string."""
    moves: list[RecordedMove] = field(default_factory=list)
    black: str = ""
    white: str = ""
    event: str = ""
    date: str = ""
    comment: str = ""
    result: StatedResult | None = None
    scores: list[tuple[str | None, float]] = field(default_factory=list)
    """OBF's scores for the last position: a move's, or with no move the position's."""
    tags: list[tuple[str, str]] = field(default_factory=list)
    """All else, under the file's own names."""
    dealt_moves: int = 0
    """How many plies at the start were dealt, as in an XOT game, and not chosen by the players."""

    @staticmethod
    def from_game(game: _core.Game, scoring: Scoring = "discs") -> Record:
        """The start and the moves so far, and the result if the game is over."""
        return _core.to_record(game, scoring)

    def game(self, passes: Passes = "automatic") -> _core.Game:
        """The game at its last move. A bare position keeps its side to move, as in `from_board`."""
        if not self.moves:
            return _core.Game.from_board(self.start, passes=passes)
        return _core.to_game(self, passes)

    def to_text(self, format: Format) -> str:
        """Text that ends a line. A file of many records is their texts in a row."""
        return _core.write_record(self, format)


@pickled
@dataclass(frozen=True, slots=True)
class MatchResult:
    """A match, from the first player's side."""

    wins: int
    draws: int
    losses: int
    score: float
    """The share of the points, a draw counting half."""
    elo: float
    """Infinite if one player took every point."""
    elo_interval: tuple[float, float]
    """At 95%."""
    mean_discs: float
