"""Times `Environment` and `SelfPlay` on 8x8 beside Pgx and OpenSpiel, on one core and by turns."""

import os
import statistics
import time
from collections.abc import Callable
from typing import Any

# Before the imports, which start their threads.
if hasattr(os, "sched_setaffinity"):
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})

import jax
import numpy as np
import pgx
import pyspiel
from numpy.typing import DTypeLike, NDArray
from open_spiel.python.algorithms import mcts

import reversi

GAMES = 1024
PLIES = 56
SIMULATIONS = 100
ROUNDS = 7

Work = Callable[[], int]
"""Does some work, checks it, and says how much it was."""


class Script:
    """Random games for every environment to replay. None ends, so that no peer pays for a reset."""

    def __init__(self) -> None:
        env, rng = reversi.Environment(2 * GAMES), np.random.default_rng(0)
        plies, ended = [], np.zeros(len(env), bool)
        for _ in range(PLIES):
            plies.append((env.legal * (1 + rng.random(env.legal.shape))).argmax(axis=1))
            ended |= env.step(plies[-1])[1]
        kept = np.flatnonzero(~ended)[:GAMES]
        self.actions: list[NDArray[np.int64]] = [ply[kept] for ply in plies]
        self.observation, self.legal = env.observation[kept], env.legal[kept]

    def confirm(self, observation: Any, legal: Any) -> None:
        if not (
            np.array_equal(observation, self.observation) and np.array_equal(legal, self.legal)
        ):
            raise SystemExit("the environments disagree")


def our_steps(script: Script, dtype: DTypeLike) -> Work:
    env = reversi.Environment(GAMES, dtype=dtype)

    def work() -> int:
        for _ in range(100):
            env.reset()
            for actions in script.actions:
                env.step(actions)
        script.confirm(env.observation, env.legal)
        return 100 * PLIES * GAMES

    return work


def pgx_steps(script: Script) -> Work:
    env = pgx.make("othello")
    first = jax.jit(jax.vmap(env.init))(jax.random.split(jax.random.PRNGKey(0), GAMES))
    step = jax.jit(jax.vmap(env.step))
    plies = [jax.numpy.asarray(actions) for actions in script.actions]

    def work() -> int:
        state = first
        for actions in plies:
            state = step(state, actions)
        script.confirm(np.moveaxis(np.asarray(state.observation), 3, 1), state.legal_action_mask)
        return PLIES * GAMES

    return work


def open_spiel_steps(script: Script) -> Work:
    othello = pyspiel.load_game("othello")
    games = np.transpose(script.actions).tolist()

    def work() -> int:
        observations, masks = [], []
        for actions in games:
            state = othello.new_initial_state()
            for action in actions:
                state.apply_action(action)
                observation, legal = state.observation_tensor(), state.legal_actions_mask()
            observations.append(observation)
            masks.append(legal)
        script.confirm(np.reshape(observations, (GAMES, 3, 8, 8))[:, 1:], masks)
        return PLIES * GAMES

    return work


def our_simulations(count: int) -> Work:
    """Whole games. Only the simulations that ask the network are counted."""
    play = reversi.SelfPlay(count, simulations=SIMULATIONS)
    priors, values = np.ones((count, 65), np.float32), np.zeros(count, np.float32)

    def work() -> int:
        batches, goal = 0, play.finished_games + count
        while play.finished_games < goal:
            play.leaves()
            play.submit(priors, values)
            batches += 1
        rows = play.take_rows()
        if rows.visits[0].sum() != SIMULATIONS or rows.visits[~rows.legal].any():
            raise SystemExit("self-play gave wrong visits")
        return batches * count

    return work


class FreeEvaluator:
    """For OpenSpiel's search: equal priors, and every position even."""

    def evaluate(self, state: Any) -> list[float]:
        return [0.0, 0.0]

    def prior(self, state: Any) -> list[tuple[int, float]]:
        actions = state.legal_actions()
        return [(action, 1 / len(actions)) for action in actions]


def open_spiel_simulations() -> Work:
    othello = pyspiel.load_game("othello")
    puct = mcts.SearchNode.puct_value
    bot = mcts.MCTSBot(othello, 1.5, SIMULATIONS, FreeEvaluator(), child_selection_fn=puct)

    def work() -> int:
        state, simulations = othello.new_initial_state(), 0
        while not state.is_terminal():
            root = bot.mcts_search(state)
            simulations += root.explore_count
            state.apply_action(root.best_child().action)
        return simulations

    return work


def compare(unit: str, ours: dict[str, Work], peers: dict[str, Work]) -> None:
    """Prints median rates and ratios to the faster peer. The first round only warms up."""
    rates: dict[str, list[float]] = {name: [] for name in ours | peers}
    for _ in range(1 + ROUNDS):
        for name, work in (ours | peers).items():
            began = time.perf_counter()
            rates[name].append(work() / (time.perf_counter() - began))
    fastest = np.max([rates[name][1:] for name in peers], axis=0)
    for name, series in rates.items():
        ratio = np.median(series[1:] / fastest)
        print(f"{name:<32} {statistics.median(series[1:]):>13,.0f} {unit}/s {ratio:>8.1f}x")


if __name__ == "__main__":
    script = Script()
    compare(
        "steps",
        {
            "Environment": our_steps(script, np.int8),
            "Environment, float32": our_steps(script, np.float32),
        },
        {"Pgx": pgx_steps(script), "OpenSpiel": open_spiel_steps(script)},
    )
    compare(
        "simulations",
        {"SelfPlay, 256 games": our_simulations(256)},
        {"OpenSpiel's Python MCTS": open_spiel_simulations()},
    )
