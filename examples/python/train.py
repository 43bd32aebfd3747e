"""Trains a small network by self-play on 6x6, in the manner of AlphaZero, with NumPy alone.

It then plays a random mover, with no search, and fails unless it wins 90% of the games.
"""

import argparse
import sys
import time
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

import reversi

Floats = NDArray[np.float32]
Flags = NDArray[np.bool_]

SIZE = 6
ACTIONS = SIZE * SIZE + 1
GAMES_A_ROUND = 256
ROUNDS_KEPT = 4
BATCH = 256


class Network:
    """Two hidden layers. Its outputs are a logit for each action, and a value."""

    def __init__(self, rng: np.random.Generator, width: int = 256) -> None:
        sizes = [2 * SIZE * SIZE + ACTIONS, width, width, ACTIONS + 1]
        self.weights = [
            rng.normal(0, a**-0.5, (a, b)).astype(np.float32) for a, b in pairwise(sizes)
        ]
        self.biases = [np.zeros(size, np.float32) for size in sizes[1:]]
        self.squares = [np.full_like(array, 1e-4) for array in self.weights + self.biases]
        self.inputs: list[Floats] = []

    def __call__(self, observation: Floats, legal: Flags) -> tuple[Floats, Floats]:
        """Priors and values. What went into each layer is kept for `learn`."""
        signal = np.hstack([observation.reshape(len(legal), -1), legal])
        self.inputs = []
        for weights, biases in zip(self.weights, self.biases, strict=True):
            self.inputs.append(np.maximum(signal, 0))
            signal = self.inputs[-1] @ weights + biases
        logits = np.where(legal, signal[:, :-1], -np.inf)
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        return odds / odds.sum(axis=1, keepdims=True), np.tanh(signal[:, -1])

    def learn(self, rows: reversi.TrainingRows, rate: float) -> None:
        """One step of RMSProp, on the cross-entropy of the policy and of the result."""
        priors, values = self(rows.observation, rows.legal)
        policy = rows.visits / rows.visits.sum(axis=1, keepdims=True)
        error = np.column_stack([priors - policy, values - rows.result]).astype(np.float32)
        error /= len(error)
        of_weights: list[Floats] = []
        of_biases: list[Floats] = []
        for weights, signal in zip(self.weights[::-1], self.inputs[::-1], strict=True):
            of_weights.insert(0, signal.T @ error)
            of_biases.insert(0, error.sum(axis=0))
            error = error @ weights.T * (signal > 0)
        for array, gradient, square in zip(
            self.weights + self.biases, of_weights + of_biases, self.squares, strict=True
        ):
            square += 0.01 * (gradient**2 + 1e-12 - square)
            array -= rate * gradient / np.sqrt(square)


def batch_of(rows: reversi.TrainingRows, rng: np.random.Generator) -> reversi.TrainingRows:
    """Some of the rows, turned or mirrored at random."""
    chosen = rng.integers(len(rows.result), size=BATCH)
    symmetry = reversi.symmetries(SIZE)[rng.integers(8)]
    return reversi.TrainingRows(
        reversi.transform_observation(rows.observation[chosen], symmetry),
        reversi.transform_policy(rows.legal[chosen], symmetry, SIZE),
        reversi.transform_policy(rows.visits[chosen], symmetry, SIZE),
        rows.result[chosen],
    )


def wins_against_random(network: Network, rng: np.random.Generator, games: int = 2000) -> float:
    """The share of games that the network's first choice wins, half of them with each color."""
    env = reversi.Environment(games, SIZE, dtype=np.float32)
    color = np.arange(games) % 2
    won, finished = np.zeros(games, bool), np.zeros(games, bool)
    while not finished.all():
        is_ours = env.turn == color
        priors, _ = network(env.observation, env.legal)
        whims = (1 + rng.random(env.legal.shape)) * env.legal
        rewards, done = env.step(np.where(is_ours, priors.argmax(axis=1), whims.argmax(axis=1)))
        won |= ~finished & (np.where(is_ours, rewards, -rewards) > 0)
        finished |= done
    return float(won.mean())


def train(rounds: int, seed: int) -> float:
    """Returns the share of games that the network wins in the end."""
    rng = np.random.default_rng(seed)
    network = Network(rng)
    play = reversi.SelfPlay(256, SIZE, simulations=48, seed=seed, dtype=np.float32)
    recent: list[reversi.TrainingRows] = []
    wins, began = 0.0, time.monotonic()
    for number in range(1, rounds + 1):
        while play.finished_games < number * GAMES_A_ROUND:
            play.submit(*network(*play.leaves()))
        recent = [*recent, play.take_rows()][-ROUNDS_KEPT:]
        rows = reversi.TrainingRows(*map(np.concatenate, zip(*recent, strict=True)))
        for _ in range(200):
            network.learn(batch_of(rows, rng), rate=0.001 * min(1, 2.1 - 2 * number / rounds))
        wins = wins_against_random(network, rng)
        print(
            f"{time.monotonic() - began:4.0f} s, {play.finished_games:5} games of self-play: "
            f"wins {wins:.1%} against a random mover",
            flush=True,
        )
    return wins


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    sys.exit(0 if train(arguments.rounds, arguments.seed) >= 0.9 else "It wins less than 90%.")
