import os
import types
from collections.abc import Callable, Sequence
from typing import Annotated

import numpy
from numpy.typing import NDArray

import reversi._values

version: str = "1.2.0"

class Variant:
    """The rules of a game. It may stand wherever a size does."""

    def __init__(
        self,
        size: int | tuple[int, int] | Variant = 8,
        *,
        shape: reversi._values.Shape | None = None,
        blocked: Sequence[str] = (),
        goal: reversi._values.Goal | None = None,
    ) -> None: ...
    @property
    def size(self) -> tuple[int, int]:
        """The width and the height."""

    @property
    def blocked(self) -> list[str]:
        """The squares that nobody may play, row by row."""

    @property
    def goal(self) -> reversi._values.Goal: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    def __str__(self) -> str: ...
    def __repr__(self) -> str: ...
    def __getstate__(self) -> tuple[tuple[int, int], list[str], reversi._values.Goal]: ...
    def __setstate__(
        self, arg: tuple[tuple[int, int], Sequence[str], reversi._values.Goal], /
    ) -> None: ...
    def __reduce_ex__(self, protocol: object, /) -> tuple: ...

class Game:
    """A board of any variant, with its history."""

    def __init__(
        self,
        size: int | tuple[int, int] | Variant = 8,
        *,
        shape: reversi._values.Shape | None = None,
        blocked: Sequence[str] = (),
        goal: reversi._values.Goal | None = None,
        handicap: int = 0,
        start: reversi._values.Start = "fixed",
        passes: reversi._values.Passes = "automatic",
    ) -> None: ...
    @staticmethod
    def parse(
        text: str,
        *,
        size: int | tuple[int, int] | Variant | None = None,
        handicap: int = 0,
        start: reversi._values.Start | None = None,
        passes: reversi._values.Passes = "automatic",
    ) -> Game:
        """Reads a transcript, such as 'f5d6', or a saved game."""

    @staticmethod
    def from_board(text: str, *, passes: reversi._values.Passes = "automatic") -> Game:
        """
        A game at the position of a board string, even if its side to move must pass.
        """

    def copy(self) -> Game:
        """A copy, with the whole history."""

    def __eq__(self, other: object, /) -> bool: ...

    __hash__: None = None

    def __getstate__(self) -> str: ...
    def __setstate__(self, arg: str, /) -> None: ...
    def __reduce_ex__(self, protocol: object, /) -> tuple: ...
    def play(self, move: str) -> None:
        """
        Plays a move such as 'f5' or 'pass', or raises IllegalMoveError and changes nothing.
        """

    def legal_moves(self) -> list[str]:
        """
        What may be played: only 'pass' if that is forced, and nothing once the game is over.
        """

    def flips(self, square: str) -> list[str]:
        """The discs that a move would flip; none if it is illegal."""

    def undo(self, color: reversi._values.Color | None = None) -> bool:
        """
        Goes back one ply, which may be a pass, or to a color's last choice. False if there is none.
        """

    def redo(self) -> bool:
        """Plays an undone ply again. False if there is none."""

    @property
    def moves(self) -> list[str]:
        """The plies so far, passes included."""

    @property
    def size(self) -> tuple[int, int]:
        """The width and the height."""

    @property
    def variant(self) -> Variant:
        """The size, the blocked squares and the goal."""

    @property
    def turn(self) -> reversi._values.Color: ...
    def disc_at(self, square: str) -> reversi._values.Color | None: ...
    def disc_count(self, color: reversi._values.Color) -> int: ...
    def empty_count(self) -> int: ...
    def is_over(self) -> bool: ...
    def outcome(self) -> reversi._values.Outcome | None:
        """None while the game goes on."""

    def margin(
        self, color: reversi._values.Color, scoring: reversi._values.Scoring = "discs"
    ) -> int:
        """
        That color's lead if the game ended here. The winner's is positive, under either goal.
        """

    def transformed(self, symmetry: reversi._values.Symmetry) -> Game:
        """The same game, turned or mirrored. Blocked squares move with it."""

    def canonical(self) -> tuple[Game, reversi._values.Symmetry]:
        """
        The image whose position all mirror images share, and the symmetry that gives it.
        """

    def position_hash(self) -> int:
        """64 bits, of the discs and the turn. It may change between releases."""

    def transcript(self) -> str:
        """The moves so far, such as 'f5d6'."""

    def board_string(self) -> str:
        """The position, as `from_board` reads it."""

    def saved(self) -> str:
        """
        The whole game as one line, which `parse` reads in every later release.
        """

    def svg(self) -> str:
        """A picture of the position, with the legal moves and the last one."""

    def __str__(self) -> str: ...
    def __repr__(self) -> str: ...

def perft(game: Game, depth: int, *, threads: int = 1) -> int:
    """The leaves of the game tree, `depth` plies below the game's position."""

class FileRecords:
    def __init__(
        self,
        file: object,
        format: reversi._values.Format | None,
        size: int | tuple[int, int] | Variant | None,
        handicap: int,
        start: reversi._values.Start | None,
        players: bytes | None,
        tournaments: bytes | None,
    ) -> None: ...
    def next(self) -> reversi._values.Record | reversi._values.Error | None: ...

def parse_record(
    text: str,
    *,
    format: reversi._values.Format | None = None,
    size: int | tuple[int, int] | Variant | None = None,
    handicap: int = 0,
    start: reversi._values.Start | None = None,
) -> reversi._values.Record:
    """The one record of a text, in any format."""

def write_record(arg0: reversi._values.Record, arg1: reversi._values.Format, /) -> str: ...
def to_game(arg0: reversi._values.Record, arg1: reversi._values.Passes, /) -> Game: ...
def to_record(arg0: Game, arg1: reversi._values.Scoring, /) -> reversi._values.Record: ...

class Score:
    """What a position is worth to the side to move."""

    @property
    def kind(self) -> reversi._values.ScoreKind: ...
    @property
    def discs(self) -> float | None:
        """An estimate or an exact margin."""

    @property
    def expected_discs(self) -> float:
        """
        Any score in discs. A win or a loss gives the best that is known of its margin.
        """

    @property
    def margin(self) -> int | None:
        """The margin under perfect play, if known."""

    @property
    def win_rate(self) -> float | None:
        """From 0 to 1. An estimate has none."""

    def is_proven(self) -> bool: ...
    def is_win(self) -> bool: ...
    def is_loss(self) -> bool: ...
    def __neg__(self) -> Score: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __lt__(self, arg: Score, /) -> bool: ...
    def __le__(self, arg: Score, /) -> bool: ...
    def __hash__(self) -> int: ...
    def __str__(self) -> str: ...
    def __repr__(self) -> str: ...
    def __getstate__(self) -> tuple[int, float]: ...
    def __setstate__(self, arg: tuple[int, float], /) -> None: ...
    def __reduce_ex__(self, protocol: object, /) -> tuple: ...

class Book:
    """Openings of one variant, each with its best moves rated."""

    @staticmethod
    def built_in() -> Book:
        """The library's own book, for 8x8."""

    @staticmethod
    def load(path: str | os.PathLike) -> Book:
        """Reads a file that the command `reversi book build` made."""

    def moves(self, game: Game) -> list[reversi._values.RatedMove]:
        """
        The moves that it rates, best first; none if the position is not in it.
        """

    @property
    def size(self) -> tuple[int, int]: ...
    @property
    def variant(self) -> Variant: ...
    def __len__(self) -> int: ...
    def __getstate__(self) -> bytes: ...
    def __setstate__(self, arg: bytes, /) -> None: ...
    def __reduce_ex__(self, protocol: object, /) -> tuple: ...

def opening_name(game: Game) -> str | None:
    """The name of the game's last position that has one, such as 'Tiger'."""

def balanced_starts(
    count: int,
    *,
    moves: int = 8,
    within: float = 2.0,
    seed: int = 0,
    size: int | tuple[int, int] | Variant = 8,
    handicap: int = 0,
    start: reversi._values.Start = "fixed",
    scoring: reversi._values.Scoring = "discs",
    depth: int | None = None,
    nodes: int | None = None,
    stop: Callable[[], object] | None = None,
) -> list[Game]:
    """
    Short games that leave neither side more than `within` discs ahead, to begin matches with.
    """

class Weights:
    """What `learn` has learned of one variant, for an `Engine`."""

    @staticmethod
    def load(path: str | os.PathLike) -> Weights:
        """
        Reads a file that `save`, the command `reversi learn` or the trainer made.
        """

    def save(self, path: str | os.PathLike) -> None: ...
    @property
    def variant(self) -> Variant: ...
    def __repr__(self) -> str: ...
    def __getstate__(self) -> bytes: ...
    def __setstate__(self, arg: bytes, /) -> None: ...
    def __reduce_ex__(self, protocol: object, /) -> tuple: ...

def learn(
    game: Game,
    *,
    games: int | None = None,
    seed: int = 0,
    earlier: Weights | None = None,
    progress: Callable[[float], object] | None = None,
    stop: Callable[[], object] | None = None,
) -> Weights:
    """Learns to play a game's variant, by games from its position."""

class Searcher:
    """What every searcher can do."""

    def search(
        self,
        game: Game,
        *,
        depth: int | None = None,
        nodes: int | None = None,
        time: float | None = None,
        stop: Callable[[], object] | None = None,
        progress: Callable[[reversi._values.SearchResult], object] | None = None,
    ) -> reversi._values.SearchResult:
        """Chooses a move, within the first limit that it reaches."""

    def analyze(
        self,
        game: Game,
        count: int | None = None,
        *,
        depth: int | None = None,
        nodes: int | None = None,
        time: float | None = None,
        stop: Callable[[], object] | None = None,
        progress: Callable[[reversi._values.SearchResult], object] | None = None,
    ) -> reversi._values.SearchResult:
        """Rates the best `count` moves, or all of them."""

    def reset(self) -> None:
        """Forgets every earlier search."""

class Engine(Searcher):
    """The ready-made opponent."""

    def __init__(
        self,
        level: reversi._values.Level | None = None,
        *,
        strength: int | None = None,
        book: Book | None = None,
        weights: Weights | None = None,
        variety: float = 0.0,
        greed: int = 0,
        edges: int = 0,
        carelessness: int = 0,
        seed: int = 0,
        scoring: reversi._values.Scoring = "discs",
        memory: int = 16777216,
        threads: int = 1,
    ) -> None: ...
    @property
    def level(self) -> reversi._values.Level | None:
        """
        Of the level and the strength, the last to be set counts. With neither, it plays its best.
        """

    @level.setter
    def level(self, level: reversi._values.Level | None) -> None: ...
    @property
    def strength(self) -> int | None:
        """From 0, which is about a random mover, to 100, which is 'expert'."""

    @strength.setter
    def strength(self, arg: int, /) -> None: ...
    def solve(
        self,
        game: Game,
        count: int = 1,
        *,
        depth: int | None = None,
        nodes: int | None = None,
        time: float | None = None,
        stop: Callable[[], object] | None = None,
        progress: Callable[[reversi._values.SearchResult], object] | None = None,
    ) -> reversi._values.SearchResult:
        """Finds the exact margins of the best `count` moves, whatever the level."""

    def search_on_clock(
        self,
        game: Game,
        remaining: float,
        increment: float = 0.0,
        *,
        depth: int | None = None,
        nodes: int | None = None,
        time: float | None = None,
        stop: Callable[[], object] | None = None,
        progress: Callable[[reversi._values.SearchResult], object] | None = None,
    ) -> reversi._values.SearchResult:
        """Chooses a move, and manages a game clock given in seconds."""

class Mcts(Searcher):
    """Monte Carlo tree search, by random playouts or with a model."""

    def __init__(
        self,
        model: reversi._values.Model | None = None,
        *,
        seed: int = 0,
        exploration: float = 1.0,
        root_noise: float = 0.0,
        temperature: float = 0.0,
        batch_size: int = 16,
        scoring: reversi._values.Scoring = "discs",
        memory: int = 8388608,
        threads: int = 1,
    ) -> None: ...

def release_weights() -> None:
    """Frees the built-in weights, as soon as no searcher uses them."""

class Negamax(Searcher):
    """Looks at every move, with no tricks."""

    def __init__(self, *, scoring: reversi._values.Scoring = "discs") -> None: ...

class AlphaBeta(Searcher):
    """Finds Negamax's value, far sooner."""

    def __init__(
        self, *, scoring: reversi._values.Scoring = "discs", memory: int = 4194304, threads: int = 1
    ) -> None: ...

class Solver(Searcher):
    """Finds the result of perfect play."""

    def __init__(
        self,
        *,
        proof: reversi._values.Proof = "margin",
        scoring: reversi._values.Scoring = "discs",
        memory: int = 16777216,
        threads: int = 1,
    ) -> None: ...

def review(
    searcher: Searcher,
    game: Game,
    *,
    depth: int | None = None,
    nodes: int | None = None,
    time: float | None = None,
    solve_from: int = 16,
    dealt_moves: int = 0,
    stop: Callable[[], object] | None = None,
) -> reversi._values.Review:
    """Grades each move of a game. The limits are for each move's analysis."""

def win_chance(score: Score, game: Game) -> float:
    """From 0 to 1, for the side with this score at the game's position."""

def puzzles(
    count: int = 1,
    *,
    empties: int = 10,
    seed: int = 0,
    size: int | tuple[int, int] | Variant = 8,
    handicap: int = 0,
    start: reversi._values.Start = "fixed",
    scoring: reversi._values.Scoring = "discs",
    stop: Callable[[], object] | None = None,
) -> list[reversi._values.Puzzle]:
    """Endgames in which exactly one move wins."""

def solve_into(
    planes: Annotated[NDArray[numpy.int8], dict(order="C", device="cpu", writable=False)],
    variant: Variant | None,
    scoring: reversi._values.Scoring,
    threads: int,
    memory: int,
    margins: Annotated[NDArray[numpy.int16], dict(order="C", device="cpu")],
    actions: Annotated[NDArray[numpy.int16], dict(order="C", device="cpu")],
) -> None: ...
def analyze_into(
    planes: Annotated[NDArray[numpy.int8], dict(order="C", device="cpu", writable=False)],
    variant: Variant | None,
    depth: int,
    scoring: reversi._values.Scoring,
    threads: int,
    memory: int,
    scores: Annotated[NDArray[numpy.float32], dict(order="C", device="cpu")],
) -> None: ...
def play_into(
    arg0: Game,
    arg1: int,
    arg2: reversi._values.Scoring,
    arg3: int,
    arg4: Annotated[NDArray[numpy.int16], dict(order="C", device="cpu")],
    arg5: Annotated[NDArray[numpy.int16], dict(order="C", device="cpu")],
    /,
) -> None: ...
def game_of_planes(
    planes: Annotated[NDArray[numpy.int8], dict(order="C", device="cpu", writable=False)],
    variant: Variant | None,
    turn: reversi._values.Color,
) -> Game: ...

class Environment:
    def __init__(
        self,
        count: int,
        size: int | tuple[int, int] | Variant,
        start: reversi._values.Start,
        handicap: int,
    ) -> None: ...
    def step(
        self,
        arg0: tuple[
            Annotated[NDArray[numpy.int8], dict(order="C", device="cpu")]
            | Annotated[NDArray[numpy.float32], dict(order="C", device="cpu")],
            Annotated[NDArray[numpy.bool_], dict(order="C", device="cpu")],
            Annotated[NDArray[numpy.int8], dict(order="C", device="cpu")],
            Annotated[NDArray[numpy.int16], dict(order="C", device="cpu")],
        ],
        arg1: Annotated[NDArray[numpy.int64], dict(order="C", device="cpu", writable=False)],
        arg2: Annotated[NDArray[numpy.float32], dict(order="C", device="cpu")],
        arg3: Annotated[NDArray[numpy.bool_], dict(order="C", device="cpu")],
        /,
    ) -> None: ...
    def reset(
        self,
        arg: tuple[
            Annotated[NDArray[numpy.int8], dict(order="C", device="cpu")]
            | Annotated[NDArray[numpy.float32], dict(order="C", device="cpu")],
            Annotated[NDArray[numpy.bool_], dict(order="C", device="cpu")],
            Annotated[NDArray[numpy.int8], dict(order="C", device="cpu")],
            Annotated[NDArray[numpy.int16], dict(order="C", device="cpu")],
        ],
        /,
    ) -> None: ...
    def game(self, index: int) -> Game: ...
    def set_game(
        self,
        views: tuple[
            Annotated[NDArray[numpy.int8], dict(order="C", device="cpu")]
            | Annotated[NDArray[numpy.float32], dict(order="C", device="cpu")],
            Annotated[NDArray[numpy.bool_], dict(order="C", device="cpu")],
            Annotated[NDArray[numpy.int8], dict(order="C", device="cpu")],
            Annotated[NDArray[numpy.int16], dict(order="C", device="cpu")],
        ],
        index: int,
        game: Game,
    ) -> None: ...
    def board_strings(self) -> list[str]: ...
    def set_board_strings(
        self,
        views: tuple[
            Annotated[NDArray[numpy.int8], dict(order="C", device="cpu")]
            | Annotated[NDArray[numpy.float32], dict(order="C", device="cpu")],
            Annotated[NDArray[numpy.bool_], dict(order="C", device="cpu")],
            Annotated[NDArray[numpy.int8], dict(order="C", device="cpu")],
            Annotated[NDArray[numpy.int16], dict(order="C", device="cpu")],
        ],
        boards: Sequence[str],
    ) -> None: ...

class SelfPlay:
    def __init__(
        self,
        count: int,
        size: int | tuple[int, int] | Variant,
        start: reversi._values.Start,
        simulations: int,
        seed: int,
        exploration: float,
        root_noise: float,
        temperature: float,
        temperature_moves: int | None,
        memory: int,
        handicap: int,
        stored: tuple[
            Sequence[tuple[str, Sequence[tuple[str, Sequence[int], int]], int]],
            Sequence[tuple[str, Sequence[int], int]],
            int,
        ]
        | None,
    ) -> None: ...
    def stored(
        self,
    ) -> tuple[
        list[tuple[str, list[tuple[str, list[int], int]], int]],
        list[tuple[str, list[int], int]],
        int,
    ]: ...
    def observe(
        self,
        arg0: Annotated[NDArray[numpy.int8], dict(order="C", device="cpu")]
        | Annotated[NDArray[numpy.float32], dict(order="C", device="cpu")],
        arg1: Annotated[NDArray[numpy.bool_], dict(order="C", device="cpu")],
        /,
    ) -> None: ...
    def submit(
        self,
        arg0: Annotated[NDArray[numpy.float32], dict(order="C", device="cpu", writable=False)],
        arg1: Annotated[NDArray[numpy.float32], dict(order="C", device="cpu", writable=False)],
        /,
    ) -> None: ...
    def finished_games(self) -> int: ...
    def row_count(self) -> int: ...
    def write_rows(
        self,
        arg0: Annotated[NDArray[numpy.int8], dict(order="C", device="cpu")]
        | Annotated[NDArray[numpy.float32], dict(order="C", device="cpu")],
        arg1: Annotated[NDArray[numpy.bool_], dict(order="C", device="cpu")],
        arg2: Annotated[NDArray[numpy.int32], dict(order="C", device="cpu")],
        arg3: Annotated[NDArray[numpy.float32], dict(order="C", device="cpu")],
        /,
    ) -> None: ...
    def __delitem__(self, arg: types.EllipsisType, /) -> None:
        """Forgets the rows."""

def rate_match(arg: Sequence[int], /) -> reversi._values.MatchResult: ...
def observe(
    arg0: Game,
    arg1: Annotated[NDArray[numpy.int8], dict(order="C", device="cpu")]
    | Annotated[NDArray[numpy.float32], dict(order="C", device="cpu")],
    arg2: Annotated[NDArray[numpy.bool_], dict(order="C", device="cpu")],
    /,
) -> None: ...
def to_action(move: str, size: int | tuple[int, int] | Variant = 8) -> int:
    """Row x width + column, or the area for 'pass'."""

def to_move(action: int, size: int | tuple[int, int] | Variant = 8) -> str:
    """The name of an action's move."""

def symmetries(
    size: int | tuple[int, int] | Variant = 8, *, start: reversi._values.Start = "fixed"
) -> list[reversi._values.Symmetry]:
    """
    Those that keep the rules: eight on a plain square board, and four on any other plain one.
    """

def transform_policies(
    arg0: Annotated[NDArray[numpy.int64], dict(order="C", device="cpu")],
    arg1: reversi._values.Symmetry,
    arg2: int | tuple[int, int] | Variant,
    /,
) -> None: ...
