import gc
import pickle
import signal
import subprocess
import sys
import threading
import weakref
from pathlib import Path

import numpy as np
import pytest

import reversi
from reversi import Engine, Game

DATA = Path(__file__).parents[3] / "tests" / "data"
SEARCHERS = [Engine, reversi.AlphaBeta, reversi.Mcts, reversi.Negamax, reversi.Solver]


@pytest.mark.parametrize("make", SEARCHERS)
@pytest.mark.parametrize("size", [6, 8, 10, (12, 4)])
def test_every_searcher_plays_every_size(make, size):
    game, searcher = Game(size), make()
    result = searcher.search(game, nodes=500)
    assert result.move == result.line[0] == result.moves[0].move
    assert result.move in game.legal_moves()
    assert result.reason == "nodes"
    assert pickle.loads(pickle.dumps(result)) == result
    rated = searcher.analyze(game, nodes=500).moves
    assert sorted(one.move for one in rated) == sorted(game.legal_moves())
    assert rated[0].score >= rated[-1].score
    assert len(searcher.analyze(game, 2, nodes=500).moves) == 2
    searcher.reset()
    assert searcher.search(game, nodes=500).moves == result.moves


def test_limits_and_callbacks():
    engine, game, depths = Engine(), Game.parse("f5d6"), []
    result = engine.search(game, depth=4, progress=lambda so_far: depths.append(so_far.depth))
    assert (result.depth, result.reason, depths[-1]) == (4, "depth", 4)
    timed = engine.search(game, time=0.02)
    assert timed.reason == "time"
    assert timed.time >= 0.015
    assert engine.search(game, time=600, stop=lambda: True).reason == "stopped"
    assert engine.search_on_clock(game, 0.2, 0.01).move in game.legal_moves()
    with pytest.raises(ZeroDivisionError):
        engine.search(game, progress=lambda _: 1 / 0)
    with pytest.raises(RuntimeError, match="busy"):
        engine.search(game, progress=lambda _: engine.reset())
    assert engine.search(Game.parse("e6f4e3f6g5d6e7f5c5")).move is None


def test_solving():
    record = next(reversi.read_records(DATA / "end14.obf"))
    game, (_, margin) = record.game("manual"), record.scores[0]
    score = Engine("easy", scoring="tournament").solve(game).score
    assert (score.margin, score.discs, score.is_proven()) == (margin, margin, True)
    assert reversi.Solver(scoring="tournament", threads=2).search(game).score == score
    assert pickle.loads(pickle.dumps(-score)).margin == -margin
    outcome = reversi.Solver(proof="outcome").search(Game(4)).score
    assert (outcome.is_loss(), outcome.win_rate) == (True, 0)
    assert pickle.loads(pickle.dumps(outcome)) == outcome < -outcome


def test_a_position_is_scored_for_its_own_side_even_if_that_must_pass():
    board = "-X-O-X----XXXXXO--XXOXXO-XXXXXOOXXXXXOXOXXOOOXXOXXOOXXX-XOOOOOX- X"
    for game in Game.from_board(board), reversi.parse_record(board).game():
        assert game.board_string() == board
        assert pickle.loads(pickle.dumps(game)) == game
        before = Engine().solve(game)
        assert (before.turn, before.move, before.score.margin) == ("black", "pass", -40)
        game.play("pass")
        turns = set()
        after = Engine().solve(game, progress=lambda so_far, seen=turns: seen.add(so_far.turn))
        assert (after.turn, after.score.margin, turns) == ("white", 40, {"white"})


def test_variety_is_in_discs():
    game = Game.parse("f5d6c3d3c4")
    worth = {one.move: one.score.discs for one in Engine().analyze(game, depth=2).moves}

    def losses(variety):
        engines = [Engine(variety=variety, seed=seed, memory=1 << 16) for seed in range(40)]
        return [max(worth.values()) - worth[one.search(game, depth=2).move] for one in engines]

    assert max(losses(0.01)) <= 0.01
    assert 1 < max(losses(10)) <= 10


def test_levels_and_strength():
    engine = Engine(level="hard")
    assert (engine.level, engine.strength) == ("hard", None)
    engine.strength = 0
    assert (engine.level, engine.strength) == (None, 0)
    game, players = Game(), {"black": engine, "white": Engine(strength=70)}
    while move := players[game.turn].search(game).move:
        game.play(move)
    assert game.outcome() == "white_wins"
    with pytest.raises(reversi.Error, match="from 0 to 100"):
        engine.strength = 101
    engine.level = None
    assert (engine.level, engine.strength) == (None, None)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Engine("novice"), "easy, medium, hard, expert, not 'novice'"),
        (lambda: Engine(strength=-1), "strength must be from 0 to 100"),
        (lambda: Engine(strength=101), "strength must be from 0 to 100"),
        (lambda: Engine(variety=10.5), "variety must be from 0 to 10, not 10.5"),
        (lambda: Engine(variety=-0.001), "variety must be from 0 to 10"),
        (lambda: Engine(variety=float("nan")), "variety must be from 0 to 10"),
        (lambda: Engine("easy", strength=5), "not both"),
        (lambda: Engine(threads=0), "threads must be from 1 to 64"),
        (lambda: Engine().search(Game(), time=float("nan")), "time must be"),
        (lambda: reversi.review(Engine(book=reversi.Book.built_in()), Game(6)), "for 8x8"),
        (lambda: reversi.Mcts(root_noise=2), "root_noise must be from 0 to 1"),
    ],
)
def test_a_value_out_of_range_is_named(call, cause):
    with pytest.raises(reversi.Error, match=cause):
        call()


@pytest.mark.parametrize("threads", [1, 2])
def test_mcts_follows_a_model_in_python(threads):
    def model(observation, legal):
        assert observation.shape == (len(legal), 2, 4, 6)
        priors = np.ones(legal.shape)
        priors[:, reversi.to_action("e3", (6, 4))] = 50
        return priors, np.zeros(len(legal))

    assert reversi.Mcts(model, threads=threads).search(Game((6, 4)), nodes=200).move == "e3"
    with pytest.raises(reversi.Error, match="values must have the shape"):
        reversi.Mcts(lambda _, legal: (legal, 0), threads=threads).search(Game())


@pytest.mark.parametrize(
    ("model", "error", "cause"),
    [
        (lambda _, legal: (legal - 2.0, legal[:, 0]), reversi.Error, "prior .* is negative"),
        (lambda _, legal: (legal, legal[:, 0] * np.nan), reversi.Error, "value is not a number"),
        (lambda _, legal: (legal, np.full(len(legal), 64)), reversi.Error, "from -1 to 1"),
        (lambda _, legal: (legal + np.inf, legal[:, 0]), reversi.Error, "prior .* infinite"),
        (lambda _, legal: legal, TypeError, "must return a pair"),
        (7, TypeError, "must be a function, not int"),
    ],
)
def test_a_wrong_model_is_named(model, error, cause):
    with pytest.raises(error, match=cause):
        reversi.Mcts(model).search(Game())


@pytest.mark.parametrize("scale", [1e-300, 1e-12, 1, 1e4, 1e300])
def test_priors_mean_the_same_on_every_scale(scale):
    def model(_, legal):
        priors = np.where(legal, float(scale), 1e305)
        priors[:, reversi.to_action("f5")] *= 97
        return priors, np.zeros(len(legal))

    rated = reversi.Mcts(model).search(Game(), nodes=10).moves
    assert [one.prior for one in rated] == pytest.approx([0.97, 0.01, 0.01, 0.01], abs=1e-4)


def test_an_agent_that_is_its_own_model_is_collected():
    class Agent:
        def __init__(self):
            self.mcts = reversi.Mcts(self.predict)

        def predict(self, _, legal):
            return legal, np.zeros(len(legal))

    agent = Agent()
    gc.collect()
    assert agent.mcts.search(Game(), nodes=20).nodes == 20
    agent = weakref.ref(agent)
    gc.collect()
    assert agent() is None


def test_a_search_releases_the_gil():
    engine, begun, stop, results = Engine(), threading.Event(), threading.Event(), []
    limits = {"time": 60, "stop": stop.is_set, "progress": lambda _: begun.set()}
    thread = threading.Thread(target=lambda: results.append(engine.search(Game(), **limits)))
    # Python itself must not hand the GIL over while it runs the callbacks.
    interval = sys.getswitchinterval()
    sys.setswitchinterval(100)
    try:
        thread.start()
        begun.wait()
        with pytest.raises(RuntimeError, match="busy"):
            engine.search(Game())
    finally:
        stop.set()
        sys.setswitchinterval(interval)
        thread.join()
    assert results[0].reason == "stopped"


def test_the_interpreter_ends_while_daemon_threads_search():
    """The model has globals of its own, or it would keep `last` from ending."""
    program = """
import functools, threading, time
from reversi import *
model = eval("lambda _, legal: (legal, legal[:, 0])", {})
for searcher, stop in [
    (Engine(), None),
    (Engine(), functools.partial(time.sleep, 0.05)),
    (Mcts(threads=2), None),
    (Mcts(model), None),
    (Mcts(model, threads=2), None),
]:
    search = functools.partial(searcher.search, Game(), time=60, stop=stop)
    threading.Thread(target=search, daemon=True).start()
class SlowToEnd:
    def __del__(self, sleep=time.sleep): sleep(0.1)
last = SlowToEnd()
time.sleep(0.1)
"""
    subprocess.run([sys.executable, "-c", program], check=True, timeout=50)


@pytest.mark.parametrize(
    "call",
    [
        "Engine(threads=2).solve(Game())",
        "Mcts(threads=2).search(Game(), time=600)",
        "Negamax().search(Game(), depth=30)",
        "perft(Game(), 30)",
        "perft(Game(16), 30)",
        "review(Engine(), Game.parse('f5d6'), depth=50)",
        "puzzles(10_000, empties=20)",
        "balanced_starts(1000, depth=40)",
    ],
)
def test_ctrl_c(call):
    program = f"""
import signal, threading
from reversi import *
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
{call}
"""
    ended = subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=60)
    assert ended.returncode == -signal.SIGINT
    assert ended.stderr.endswith(b"KeyboardInterrupt\n")
