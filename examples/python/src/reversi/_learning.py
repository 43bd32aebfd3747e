"""Games as NumPy arrays, which the library writes in place."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from . import _core
from ._core import Game
from ._values import Error, Model, Size, Start, Symmetry

Planes = NDArray[Any]
Flags = NDArray[np.bool_]
Floats = NDArray[np.float32]
Fill = Callable[[Planes, Flags], None]
Number = TypeVar("Number", bound=np.generic)


def _new_arrays(count: int, size: Size, dtype: DTypeLike) -> tuple[Planes, Flags]:
    """Room for observations and legal masks."""
    if np.dtype(dtype) not in (np.int8, np.float32):
        raise TypeError(f"dtype must be int8 or float32, not {np.dtype(dtype)}")
    width, height = Game(size).size
    return np.empty((count, 2, height, width), dtype), np.empty((count, width * height + 1), bool)


def _read_only(array: NDArray[Number]) -> NDArray[Number]:
    view = array.view()
    view.flags.writeable = False
    return view


def _checked(
    name: str, given: ArrayLike, shape: tuple[int, ...], dtype: type[Number]
) -> NDArray[Number]:
    """`given` as the library wants it. It is copied only for its type, layout or alignment."""
    array = np.asarray(given)
    kinds, wanted = ("iu", "integers") if dtype is np.int64 else ("biuf", "real numbers")
    if array.dtype.kind not in kinds:
        raise TypeError(f"{name} must be {wanted}, not {array.dtype}")
    if array.shape != shape:
        raise Error(f"{name} must have the shape {shape}, not {array.shape}")
    if array.dtype != dtype:
        with np.errstate(over="ignore"):  # The library refuses the infinity, and names its place.
            return array.astype(dtype, order="C")
    return array if array.flags.c_contiguous and array.flags.aligned else array.copy()


def _checked_answer(priors: ArrayLike, values: ArrayLike, legal: Flags) -> tuple[Floats, Floats]:
    priors = np.asarray(priors)
    if priors.dtype.kind == "f" and priors.itemsize > 4 and priors.shape == legal.shape:
        # Their scale is free, and may be one that float32 cannot hold.
        _, exponents = np.frexp(priors.max(axis=1, where=legal, initial=0, keepdims=True))
        with np.errstate(over="ignore"):
            priors = np.ldexp(priors, -exponents)
    return (
        _checked("priors", priors, legal.shape, np.float32),
        _checked("values", values, legal.shape[:1], np.float32),
    )


def asker_of(model: Model) -> Callable[[Fill, int, int, int], tuple[Floats, Floats]]:
    """For `Mcts`: a function that asks the model about the positions that `fill` writes."""
    if not callable(model):
        raise TypeError(f"the model must be a function, not {type(model).__name__}")

    def ask(fill: Fill, count: int, width: int, height: int) -> tuple[Floats, Floats]:
        observation, legal = _new_arrays(count, (width, height), np.float32)
        fill(observation, legal)
        answer = model(observation, legal)
        if not isinstance(answer, tuple | list) or len(answer) != 2:
            raise TypeError("the model must return a pair: priors and values")
        return _checked_answer(*answer, legal)

    return ask


def observe(game: Game, dtype: DTypeLike = np.int8) -> tuple[Planes, Flags]:
    """One game's observation, of shape (2, height, width), and its legal mask."""
    observation, legal = _new_arrays(1, game.size, dtype)
    _core.observe(game, observation, legal)
    return observation[0], legal[0]


class Environment:
    """Many games that move in step. You act for both sides, and make the passes.

    `observation`, `legal`, `turn` and `margin` are always the same arrays, which each step
    overwrites. Copy what you keep. A copy of the environment, or a pickle, has games of its own.
    """

    def __init__(
        self,
        count: int,
        size: Size = 8,
        *,
        handicap: int = 0,
        start: Start = "fixed",
        dtype: DTypeLike = np.int8,
    ) -> None:
        self._options = count, size, start, np.dtype(dtype), handicap
        self._begin(*self._options)

    def _begin(
        self, count: int, size: Size, start: Start, dtype: DTypeLike, handicap: int = 0
    ) -> None:
        self._games = _core.Environment(count, size, start, handicap)
        turns, margins = np.empty(count, np.int8), np.empty(count, np.int16)
        self._arrays = (*_new_arrays(count, size, dtype), turns, margins)
        self.observation: Planes = _read_only(self._arrays[0])
        """(count, 2, height, width): the mover's discs, and then the other side's."""
        self.legal: Flags = _read_only(self._arrays[1])
        """(count, area + 1): the legal actions, of which the last is the pass."""
        self.turn: NDArray[np.int8] = _read_only(self._arrays[2])
        """(count,): 0 where black is to move, and 1 where white is."""
        self.margin: NDArray[np.int16] = _read_only(margins)
        """(count,): where the last step ended a game, the final lead of the player who acted."""
        self.reset()

    def __getstate__(self) -> tuple[dict[str, Any], list[str]]:
        rebuilt = "_games", "_arrays", "observation", "legal", "turn", "margin"
        kept = {name: value for name, value in vars(self).items() if name not in rebuilt}
        return kept, self._games.board_strings()

    def __setstate__(self, state: tuple[dict[str, Any], list[str]]) -> None:
        kept, boards = state
        vars(self).update(kept)
        self._begin(*self._options)
        self._games.set_board_strings(self._arrays, boards)

    def __len__(self) -> int:
        return len(self.turn)

    def step(self, actions: ArrayLike) -> tuple[Floats, Flags]:
        """Plays an action in each game, and returns new arrays of rewards and ends.

        A reward is 1, 0 or -1, for the player who acted. A game that ends begins again at once.
        If any action is illegal, no game changes.
        """
        shape = self.turn.shape
        rewards, done = np.empty(shape, np.float32), np.empty(shape, bool)
        self._games.step(self._arrays, _checked("actions", actions, shape, np.int64), rewards, done)
        return rewards, done

    def reset(self) -> None:
        """Puts every game back at the start."""
        self._games.reset(self._arrays)

    def game(self, index: int) -> Game:
        """A new `Game` at one game's position, to draw or to search. Its passes are manual."""
        return self._games.game(index)

    def set_game(self, index: int, game: Game) -> None:
        """Has one game go on from the position of `game`, which must not be over."""
        self._games.set_game(self._arrays, index, game)


class TrainingRows(NamedTuple):
    """A row for each disc that was put down, game after game."""

    observation: Planes
    legal: Flags
    visits: NDArray[np.int32]
    """For each action. Over their sum, they are the target for the policy."""
    result: Floats
    """For the side to move: 1, 0 or -1, or if so asked its final lead in discs."""


class SelfPlay:
    """Games of MCTS against itself, guided by a network that you run.

    Rate the `leaves` and `submit` the answers, again and again. A game that ends leaves its rows,
    and begins again. A copy or a pickle keeps the games and the rows, and begins the search for
    each game's next move again.
    """

    _handicap = 0  # For a pickle that has none.

    def __init__(
        self,
        count: int,
        size: Size = 8,
        *,
        simulations: int = 100,
        seed: int = 0,
        exploration: float = 1.5,
        root_noise: float = 0.25,
        temperature: float = 1.0,
        temperature_moves: int | None = None,
        handicap: int = 0,
        start: Start = "fixed",
        dtype: DTypeLike = np.int8,
        memory: int = 1 << 30,
    ) -> None:
        self._options = (
            count,
            size,
            start,
            simulations,
            seed,
            exploration,
            root_noise,
            temperature,
            temperature_moves,
            memory,
        )
        self._handicap = handicap
        self._dtype = np.dtype(dtype)
        self._begin(None)

    def _begin(self, stored: Any) -> None:
        self._play = _core.SelfPlay(*self._options, self._handicap, stored)
        self._observation, self._legal = _new_arrays(*self._options[:2], self._dtype)
        self.leaves()

    def __getstate__(self) -> tuple[dict[str, Any], Any]:
        rebuilt = "_play", "_observation", "_legal"
        kept = {name: value for name, value in vars(self).items() if name not in rebuilt}
        return kept, self._play.stored()

    def __setstate__(self, state: tuple[dict[str, Any], Any]) -> None:
        kept, stored = state
        vars(self).update(kept)
        self._begin(stored)

    def leaves(self) -> tuple[Planes, Flags]:
        """The observations and legal masks to rate, one for each game.

        They are always the same arrays, which the next call overwrites.
        """
        self._play.observe(self._observation, self._legal)
        return self._observation, self._legal

    def submit(self, priors: ArrayLike, values: ArrayLike) -> None:
        """Takes a prior for each action of each leaf, and a value from -1 to 1 for its mover.

        Priors are probabilities, not logits. Those of illegal actions are ignored, and the rest
        are scaled to add up to 1.
        """
        self._play.submit(*_checked_answer(priors, values, self._legal))

    @property
    def finished_games(self) -> int:
        """How many games have ended in all."""
        return self._play.finished_games()

    def take_rows(self, *, margins: bool = False) -> TrainingRows:
        """The rows of the games that have ended since the last call. If it raises, they stay.

        With `margins`, a row's result is the final lead in discs.
        """
        count = self._play.row_count()
        observation, legal = _new_arrays(count, self._options[1], self._dtype)
        rows = TrainingRows(
            observation, legal, np.empty(legal.shape, np.int32), np.empty(count, np.float32)
        )
        self._play.write_rows(*rows)
        if not margins:
            np.sign(rows.result, out=rows.result)
        # Not a call, since Python raises KeyboardInterrupt just after calls.
        del self._play[...]
        return rows


def _sources(symmetry: Symmetry, size: Size) -> NDArray[np.int64]:
    """For each action, the one that the symmetry takes to it."""
    actions = np.arange(_core.to_action("pass", size) + 1, dtype=np.int64)
    _core.transform_policies(actions, symmetry, size)
    return actions


def transform_observation(observation: NDArray[Number], symmetry: Symmetry) -> NDArray[Number]:
    """A turned or mirrored copy of any array whose last two axes are the height and the width."""
    observation = np.asarray(observation)
    if observation.ndim < 2:
        raise Error(f"observation must end in (height, width), not be {observation.shape}")
    *batch, height, width = observation.shape
    sources = _sources(symmetry, (width, height))[:-1]
    squares = observation.reshape(*batch, height * width)
    return squares.take(sources, axis=-1).reshape(observation.shape)


def transform_policy(policy: NDArray[Number], symmetry: Symmetry, size: Size) -> NDArray[Number]:
    """The same for any array whose last axis is the actions: policies, visits or legal masks."""
    policy, sources = np.asarray(policy), _sources(symmetry, size)
    if policy.shape[-1:] != sources.shape:
        raise Error(f"policy must end in an axis of {len(sources)}, not be {policy.shape}")
    return policy.take(sources, axis=-1)
