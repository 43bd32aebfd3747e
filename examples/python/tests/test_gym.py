import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import reversi
from reversi.gym import ReversiEnv


@pytest.mark.parametrize("options", [{}, {"size": (6, 4), "color": "white", "start": "open"}])
def test_gymnasiums_checker(options):
    check_env(gymnasium.make("reversi/Reversi-v0", **options).unwrapped)


def play_at_random(env, seed):
    env.action_space.seed(seed)
    _, info = env.reset(seed=seed)
    done = False
    while not done:
        assert np.array_equal(info["action_mask"], env.action_masks())
        observation, reward, done, _, info = env.step(env.action_space.sample(info["action_mask"]))
        assert done == env.game.is_over()
        assert done or reward == 0
    assert reward == np.sign(observation[0].sum() - observation[1].sum())
    return reward, env.game.transcript()


@pytest.mark.parametrize("color", ["black", "white"])
def test_the_opponent_has_the_chosen_strength(color):
    def games(strength):
        env = ReversiEnv(6, strength=strength, color=color)
        return [play_at_random(env, seed) for seed in range(40)]

    weak = games(0)
    assert weak == games(0)
    assert sum(reward for reward, _ in weak) > -20
    assert sum(reward for reward, _ in games(70)) < -30


def test_a_copy_plays_on_as_the_original_does():
    def play_on(env):
        while not env.step(env.action_masks().argmax())[2]:
            pass
        return env.game

    env = ReversiEnv(6, color="white")
    env.reset(seed=1)
    twins = copy.copy(env), copy.deepcopy(env), pickle.loads(pickle.dumps(env))
    ended = play_on(env)
    for twin in twins:
        assert not twin.game.is_over()
        assert play_on(twin) == ended


@pytest.mark.parametrize("color", ["black", "white"])
def test_it_renders_as_pixels(color):
    env = gymnasium.make("reversi/Reversi-v0", size=(6, 4), color=color, render_mode="rgb_array")
    env.reset(seed=1)
    pixels, game = env.render(), env.unwrapped.game
    assert (pixels.shape, pixels.dtype) == ((128, 192, 3), np.uint8)
    for action, center in enumerate(pixels[16::32, 16::32].reshape(-1, 3)):
        square = reversi.to_move(action, game.size)
        seen = "black" if center.max() < 40 else "white" if center.min() > 200 else None
        assert seen == game.disc_at(square)
        is_dotted = seen is None and not np.array_equal(center, pixels[2, 2])
        assert is_dotted == (square in game.legal_moves())


def test_an_illegal_action_loses_or_raises():
    env = ReversiEnv()
    env.reset()
    assert env.step(0)[1:3] == (-1, True)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(37)

    env = ReversiEnv(illegal="raise")
    env.reset()
    with pytest.raises(reversi.IllegalMoveError, match="a1: the move flips nothing"):
        env.step(0)
    with pytest.raises(reversi.Error, match="from 0 to 64"):
        env.step(65)
    assert env.step(37)[1:3] == (0, False)
    with pytest.raises(reversi.Error, match="strength"):
        ReversiEnv(strength=101)
