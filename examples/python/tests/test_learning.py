import copy
import pickle
import runpy
import signal
from pathlib import Path

import numpy as np
import pyspiel
import pytest

import reversi
from reversi import Environment, Game, SelfPlay


def random_actions(legal, rng):
    return ((1 + rng.random(legal.shape)) * legal).argmax(axis=1)


def test_move_for_move_with_open_spiel():
    """A thousand games. OpenSpiel's planes are the empty squares, the mover's and the other's."""
    othello, rng = pyspiel.load_game("othello"), np.random.default_rng(0)
    env = Environment(100)
    states = [othello.new_initial_state() for _ in range(len(env))]
    finished, passes, results = np.zeros(len(env)), 0, set()
    while finished.min() < 10:
        theirs = np.array([state.observation_tensor() for state in states]).reshape(-1, 3, 8, 8)
        assert np.array_equal(env.observation, theirs[:, 1:])
        assert np.array_equal(env.legal, [state.legal_actions_mask() for state in states])
        movers = [state.current_player() for state in states]
        assert env.turn.tolist() == movers

        actions = random_actions(env.legal, rng)
        rewards, done = env.step(actions)
        for state, action in zip(states, actions.tolist(), strict=True):
            state.apply_action(action)
        assert done.tolist() == [state.is_terminal() for state in states]
        assert rewards.tolist() == [s.returns()[m] for s, m in zip(states, movers, strict=True)]

        states = [othello.new_initial_state() if s.is_terminal() else s for s in states]
        finished += done
        passes += (actions == 64).sum()
        results.update(rewards[done].tolist())
    assert passes > 100
    assert results == {-1, 0, 1}


@pytest.mark.parametrize("size", [4, 6, 8, 10, (6, 12)])
@pytest.mark.parametrize(("start", "dtype"), [("fixed", np.int8), ("open", np.float32)])
def test_an_environment_follows_a_game_in_the_same_arrays(size, start, dtype):
    env, rng = Environment(20, size, start=start, dtype=dtype), np.random.default_rng(1)
    observation, legal = env.observation, env.legal
    game = Game(size, start=start, passes="manual")
    while not game.is_over():
        assert env.game(-1).board_string() == game.board_string()
        assert observation.dtype == dtype
        assert np.array_equal(observation[-1], reversi.observe(game)[0])
        assert [reversi.to_move(a, size) for a in np.flatnonzero(legal[-1])] == game.legal_moves()
        actions, mover = random_actions(legal, rng), game.turn
        game.play(reversi.to_move(actions[-1], size))
        rewards, done = env.step(actions.astype(np.uint16))
        assert done[-1] == game.is_over()
    assert rewards[-1] == np.sign(game.margin(mover))
    assert env.game(19) == Game(size, start=start, passes="manual")


@pytest.mark.parametrize(
    ("actions", "error", "cause"),
    [
        ([37, 0], reversi.IllegalMoveError, r"game 1, action 0 \(a1\): the move flips nothing"),
        ([37, 64], reversi.IllegalMoveError, "game 1, action 64 .* cannot pass"),
        ([37, -1], reversi.IllegalMoveError, "game 1, action -1: actions are from 0 to 64"),
        ([37, 2**32 + 37], reversi.IllegalMoveError, "from 0 to 64"),
        ([37], ValueError, r"actions must have the shape \(2,\), not \(1,\)"),
        ([[37], [37]], ValueError, r"not \(2, 1\)"),
        ([37.0, 37.0], TypeError, "actions must be integers, not float64"),
        ([True, True], TypeError, "not bool"),
        (["f5", "f5"], TypeError, "integers"),
    ],
)
def test_a_wrong_step_is_named_and_changes_no_game(actions, error, cause):
    env = Environment(2)
    with pytest.raises(error, match=cause):
        env.step(actions)
    env.step([37, 19])
    assert env.game(0).board_string() == Game.parse("f5").board_string()


def test_the_arrays_show_the_games_after_ctrl_c():
    def step_until_interrupted(env):
        signal.setitimer(signal.ITIMER_REAL, 0.002)
        while True:
            env.step(env.legal.argmax(axis=1))

    env = Environment(4096)
    handler = signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        for _ in range(50):
            with pytest.raises(KeyboardInterrupt):
                step_until_interrupted(env)
            assert np.array_equal(env.observation[0], reversi.observe(env.game(0))[0])
    finally:
        signal.signal(signal.SIGALRM, handler)


@pytest.mark.parametrize("size", [8, (6, 12)])
@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env, 0))]
)
def test_a_copy_of_an_environment_has_its_own_games(size, duplicate):
    env, rng = Environment(5, size, start="open", dtype=np.float32), np.random.default_rng(2)
    for _ in range(80):
        twin, before = duplicate(env), (env.observation.copy(), env.game(4))
        actions = random_actions(env.legal, rng)
        answer = twin.step(actions)
        assert np.array_equal(env.observation, before[0])
        assert env.game(4) == before[1]
        assert np.array_equal(env.step(actions), answer)
        for name in "observation", "legal", "turn":
            np.testing.assert_array_equal(getattr(twin, name), getattr(env, name), strict=True)


def misaligned(array):
    moved = np.frombuffer(b"?" + array.tobytes(), array.dtype, offset=1).reshape(array.shape)
    assert not moved.flags.aligned
    return moved


def test_an_input_is_aligned_before_the_library_reads_it():
    class Watched:
        def __init__(self, core):
            self.core = core

        def __getattr__(self, name):
            def call(*arguments):
                assert all(one.flags.aligned for one in arguments if isinstance(one, np.ndarray))
                return getattr(self.core, name)(*arguments)

            return call

    env, play = Environment(2), SelfPlay(2)
    env._games, play._play = Watched(env._games), Watched(play._play)
    env.step(misaligned(np.array([37, 19])))
    assert env.game(1).board_string() == Game.parse("d3").board_string()
    play.submit(misaligned(np.ones((2, 65), np.float32)), misaligned(np.zeros(2, np.float32)))
    assert play.leaves()[0].sum() == 10


def test_setting_up_games():
    env = Environment(2)
    env.set_game(1, Game.parse("e6f4e3f6g5d6e7f5"))
    rewards, done = env.step([37, reversi.to_action("c5")])
    assert (rewards.tolist(), done.tolist(), env.turn.tolist()) == ([0, 1], [False, True], [1, 0])
    env.reset()
    assert not env.turn.any()
    for call, error, cause in [
        (lambda: env.set_game(0, Game(6)), reversi.Error, "is for 8x8, not 6x6"),
        (lambda: env.game(2), IndexError, "game 2 is out of range"),
        (lambda: env.set_game(-3, Game()), IndexError, "game -3 is out of range"),
        (lambda: env.legal.fill(True), ValueError, "read-only"),
        (lambda: Environment(0), reversi.Error, "count must be from 1"),
        (lambda: Environment(1, dtype=np.float64), TypeError, "int8 or float32, not float64"),
        (lambda: reversi.to_move(65), reversi.Error, "from 0 to 64"),
        (lambda: reversi.to_action("e1", 4), reversi.Error, "off the board"),
    ]:
        with pytest.raises(error, match=cause):
            call()


def self_play_rows(size, seed):
    play = SelfPlay(8, size, simulations=10, seed=seed)
    while play.finished_games < 8:
        _, legal = play.leaves()
        play.submit(legal, np.zeros(8))
    rows = play.take_rows()
    assert len(play.take_rows().result) == 0
    return rows


@pytest.mark.parametrize("size", [6, 8, 10, (4, 6)])
def test_self_play_gives_rows(size):
    rows = self_play_rows(size, seed=1)
    assert np.array_equal(rows.observation[0], reversi.observe(Game(size))[0])
    assert rows.visits[0].sum() == 10
    assert rows.visits.any(axis=1).all()
    assert not rows.visits[~rows.legal].any()
    assert {-1, 1} <= set(rows.result) <= {-1, 0, 1}
    assert rows.result[0] == -rows.result[1]
    assert np.array_equal(rows.visits, self_play_rows(size, seed=1).visits)
    assert not np.array_equal(rows.visits, self_play_rows(size, seed=2).visits)


def test_ctrl_c_loses_no_rows():
    def finished_play():
        play = SelfPlay(16, 4, simulations=1)
        while play.finished_games < 100:
            play.submit(play.leaves()[1], np.zeros(16))
        return play

    expected, interrupted = finished_play().take_rows(), 0
    handler = signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        for microseconds in range(1, 300, 3):
            play, rows = finished_play(), None
            try:
                signal.setitimer(signal.ITIMER_REAL, microseconds / 1e6)
                rows = play.take_rows()
                while True:
                    pass
            except KeyboardInterrupt:
                interrupted += rows is None
            left = play.take_rows()
            assert np.array_equal((rows or left).visits, expected.visits)
            assert rows is None or len(left.result) == 0
    finally:
        signal.signal(signal.SIGALRM, handler)
    assert interrupted


def test_a_wrong_answer_is_named_and_changes_no_game():
    play = SelfPlay(2)
    priors, values = np.ones((2, 65)), np.zeros(2)
    for answer, error, cause in [
        ((priors[:, :64], values), ValueError, r"priors must have the shape \(2, 65\)"),
        ((priors.T, values), ValueError, r"not \(65, 2\)"),
        ((priors, values.astype(complex)), TypeError, "values must be real numbers"),
        ((priors * [[1], [-1]], values), reversi.Error, "leaf 1: the prior of d3 is negative"),
        ((priors, [0, np.nan]), reversi.Error, "leaf 1: the value is not a number"),
        ((priors, [64, 0]), reversi.Error, "leaf 0: the value is not a number from -1 to 1"),
        ((priors, [0, 1e300]), reversi.Error, "leaf 1: the value is not a number from -1 to 1"),
        ((priors * np.inf, values), reversi.Error, "leaf 0: the prior of d3 is .* infinite"),
    ]:
        with pytest.raises(error, match=cause):
            play.submit(*answer)
        assert play.leaves()[0].sum() == 8
    play.submit(priors, values)
    assert play.leaves()[0].sum() == 10


def test_symmetries():
    planes = np.arange(3 * 2 * 6 * 6).reshape(3, 2, 6, 6)
    expected = {
        "identity": planes,
        "mirror_columns": planes[..., ::-1],
        "mirror_rows": planes[..., ::-1, :],
        "rotate_180": np.rot90(planes, 2, axes=(2, 3)),
        "transpose": planes.swapaxes(2, 3),
        "rotate_clockwise": np.rot90(planes, -1, axes=(2, 3)),
        "rotate_counterclockwise": np.rot90(planes, 1, axes=(2, 3)),
        "anti_transpose": planes.swapaxes(2, 3)[..., ::-1, ::-1],
    }
    assert reversi.symmetries(6) == list(expected)
    policy = np.append(planes[0, 0], 0.5)
    for symmetry, image in expected.items():
        assert np.array_equal(reversi.transform_observation(planes, symmetry), image)
        turned = reversi.transform_policy(policy, symmetry, 6)
        assert np.array_equal(turned, np.append(image[0, 0], policy[-1]))
    assert reversi.transform_policy(list(range(17)), "transpose", 4)[1] == 4
    assert reversi.transform_observation([[0, 1, 2, 3]] * 4, "transpose")[1, 0] == 1
    with pytest.raises(reversi.Error, match="only a square board"):
        reversi.transform_observation(np.zeros((2, 4, 6)), "transpose")
    with pytest.raises(reversi.Error, match="an axis of 65"):
        reversi.transform_policy(policy, "transpose", 8)


def test_the_example_learns():
    """A network that knows nothing wins about half. The whole run takes too long for a test."""
    example = runpy.run_path(str(Path(__file__).parents[1] / "train.py"))
    assert example["train"](rounds=4, seed=0) > 0.7


def test_the_environment_gives_final_margins():
    env, game = Environment(1, 4), reversi.Game(4, passes="manual")
    while not game.is_over():
        assert env.margin[0] == 0
        mover, move = game.turn, game.legal_moves()[0]
        game.play(move)
        env.step([reversi.to_action(move, 4)])
    assert env.margin[0] == game.margin(mover) != 0


@pytest.mark.parametrize("size", [6, (4, 6)])
def test_a_pickled_self_play_keeps_its_games_and_rows(size):
    def play_until(play, games):
        while play.finished_games < games:
            legal = play.leaves()[1]
            play.submit(np.ones(legal.shape), np.zeros(len(legal)))

    play = SelfPlay(4, size, simulations=8)
    play_until(play, 1)
    twin = pickle.loads(pickle.dumps(play))
    assert twin.finished_games == play.finished_games
    rows, by_margin = play.take_rows(), twin.take_rows(margins=True)
    assert all(np.array_equal(a, b) for a, b in zip(rows[:3], by_margin[:3], strict=True))
    assert np.array_equal(rows.result, np.sign(by_margin.result))
    assert np.abs(by_margin.result).max() > 1

    # The games under way come out whole: each has a row with the first four discs.
    before = twin.finished_games
    play_until(twin, before + 3)
    discs = twin.take_rows().observation.sum(axis=(1, 2, 3))
    assert (discs == 4).sum() == twin.finished_games - before
