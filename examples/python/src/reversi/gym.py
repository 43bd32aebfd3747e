"""A Gymnasium environment. Importing this module registers it as 'reversi/Reversi-v0'."""

import copy
import operator
from typing import Any, Literal

import gymnasium
import numpy as np
from numpy.typing import NDArray

from ._core import Engine, Game, to_move
from ._learning import observe
from ._picture import picture
from ._values import Color, Error, IllegalMoveError, Size, Start

Observation = NDArray[np.int8]


class ReversiEnv(gymnasium.Env[Observation, np.int64]):
    """One game against the engine, at a `strength` from 0 to 100.

    Forced passes are made for both sides. The reward is 1, 0 or -1 at the end, and 0 before. An
    illegal action loses the game at once, or with `illegal="raise"` raises and changes nothing.
    """

    metadata = {"render_modes": ["ansi", "rgb_array"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        size: Size = 8,
        *,
        strength: int = 30,
        color: Color = "black",
        handicap: int = 0,
        start: Start = "fixed",
        illegal: Literal["lose", "raise"] = "lose",
        render_mode: Literal["ansi", "rgb_array"] | None = None,
    ) -> None:
        for name, value, choices in (
            ("color", color, ("black", "white")),
            ("illegal", illegal, ("lose", "raise")),
            ("render_mode", render_mode, ("ansi", "rgb_array", None)),
        ):
            if value not in choices:
                raise Error(f"{name} must be one of {choices}, not {value!r}")
        self.render_mode = render_mode
        self._color, self._illegal, self._strength = color, illegal, strength
        self._first = Game(size, handicap=handicap, start=start)
        self._new_opponent(seed=0)  # It refuses a wrong strength.
        self._is_running = False
        self.game = self._first.copy()
        """The game so far."""

        observation, legal = observe(self.game)
        self.observation_space = gymnasium.spaces.Box(0, 1, observation.shape, np.int8)
        self.action_space = gymnasium.spaces.Discrete(len(legal))

    def __copy__(self) -> "ReversiEnv":
        """A shallow copy would share the game and the opponent's random numbers."""
        return copy.deepcopy(self)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self.game = self._first.copy()
        self._let_opponent_move()
        return self._look()

    def step(self, action: int | np.int64) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not self._is_running:
            raise gymnasium.error.ResetNeeded("no game is under way; call reset()")
        move = to_move(operator.index(action), self.game.size)
        try:
            self.game.play(move)
        except IllegalMoveError:
            if self._illegal == "raise":
                raise
            self._is_running, reward = False, -1.0
        else:
            self._let_opponent_move()
            reward = 0.0 if self._is_running else float(np.sign(self.game.margin(self._color)))
        observation, info = self._look()
        return observation, reward, not self._is_running, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions."""
        return observe(self.game)[1]

    def render(self) -> Any:
        if self.render_mode == "rgb_array":
            return picture(self.game)
        return str(self.game) if self.render_mode == "ansi" else None

    def _new_opponent(self, seed: int) -> Engine:
        return Engine(strength=self._strength, seed=seed, memory=1 << 20)

    def _let_opponent_move(self) -> None:
        """No engine is kept, so that the environment copies and pickles."""
        self._is_running = False  # After a Ctrl-C, the agent must not move for the opponent.
        while self.game.turn != self._color and not self.game.is_over():
            opponent = self._new_opponent(seed=int(self.np_random.integers(1 << 63)))
            self.game.play(opponent.search(self.game).line[0])
        self._is_running = not self.game.is_over()

    def _look(self) -> tuple[Observation, dict[str, Any]]:
        """The agent's discs come first, also when it has made the last move."""
        observation, legal = observe(self.game)
        if self.game.turn != self._color:
            observation = observation[::-1].copy()
        return observation, {"action_mask": legal.astype(np.int8)}


gymnasium.register("reversi/Reversi-v0", entry_point="reversi.gym:ReversiEnv")
