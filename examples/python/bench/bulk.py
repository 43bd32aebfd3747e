"""Times the calls that work in bulk, by turns. `bench/run beside` has the same work in C++."""

import statistics
import sys
import time
from collections.abc import Callable

import numpy as np

import reversi

ROUNDS = 5


def require(is_right: bool) -> None:
    if not is_right:
        raise SystemExit("a wrong answer")


def compare(unit: str, works: dict[str, Callable[[], int]]) -> None:
    """Prints median rates, and ratios to the last. A work says how much it has done."""
    rates: dict[str, list[float]] = {name: [] for name in works}
    for _ in range(ROUNDS):
        for name, work in works.items():
            began = time.perf_counter()
            rates[name].append(work() / (time.perf_counter() - began))
    *_, last = rates.values()
    for name, series in rates.items():
        ratio = np.median(np.divide(series, last))
        print(f"{name:<32} {statistics.median(series):>13,.0f} {unit}/s {ratio:>8.2f}x")


def environment_games() -> int:
    env, rng, ended = reversi.Environment(4096), np.random.default_rng(0), 0
    while ended < 40_000:
        actions = (env.legal * (1 + rng.random(env.legal.shape, np.float32))).argmax(axis=1)
        ended += int(env.step(actions)[1].sum())
    return ended


def random_games() -> int:
    actions, margins = reversi.random_games(1_000_000)
    game = reversi.Game(passes="manual")
    for action in actions[-1][actions[-1] >= 0]:
        game.play(reversi.to_move(action))
    require(game.is_over() and game.margin("black") == margins[-1])
    return len(margins)


def main(path: str) -> None:
    records = list(reversi.read_records(path))
    boards = np.stack([reversi.to_bitboards(record.game()) for record in records] * 4)
    engine = reversi.Engine(scoring="tournament")
    exact = [engine.solve(reversi.to_game(board)).score.margin for board in boards[:50]]
    scores = reversi.analyze_many(boards, 4)

    def solve(threads: int) -> int:
        margins, _ = reversi.solve_many(boards, threads=threads, scoring="tournament")
        require(margins[:50].tolist() == exact)
        return len(boards)

    def analyze(threads: int) -> int:
        found = reversi.analyze_many(boards, 4, threads=threads)
        require(np.array_equal(found, scores, equal_nan=True))
        return len(boards)

    compare("positions", {"solve_many, 2 threads": lambda: solve(2), "1 thread": lambda: solve(1)})
    compare(
        "positions", {"analyze_many, 2 threads": lambda: analyze(2), "1 thread": lambda: analyze(1)}
    )
    compare("games", {"random_games": random_games, "A loop over Environment": environment_games})


if __name__ == "__main__":
    main(sys.argv[1])
