import pickle
from pathlib import Path

import numpy as np
import pytest

import reversi
from reversi import Game
from reversi.gym import ReversiEnv


@pytest.fixture(scope="module")
def stored():
    """Written by release 1.1.0. Under "described" is each field of its "values", in plain types."""
    path = Path(__file__).parents[3] / "tests" / "stored" / "1.1.0" / "values.pickle"
    return pickle.loads(path.read_bytes())


def assert_is_described(value, description):
    if isinstance(description, list):
        for one, its_description in zip(value, description, strict=True):
            assert_is_described(one, its_description)
    elif isinstance(description, dict) and not isinstance(value, dict):
        for name, its_description in description.items():
            assert_is_described(getattr(value, name), its_description)
    else:
        assert value == description


def test_stored_values_open_whole(stored):
    assert_is_described(stored["values"], stored["described"])
    loss, win, *_ = stored["values"][0]
    assert loss.expected_discs < 0 < win.expected_discs
    assert stored["values"][1].turn is None


def test_stored_games_books_and_environments_open_whole(stored):
    game, small = stored["games"]
    assert game.redo()
    assert game == Game.parse("f5d6c3d3")
    assert small == Game.parse("c2", size=(6, 4), start="open", passes="manual")

    book = stored["book"]
    assert (len(book), book.size, book.moves(Game(4))[0].score.discs) == (60, (4, 4), -13.4)
    assert (stored["rows"].visits.shape, stored["rows"].visits.sum()) == ((12, 17), 24)
    assert isinstance(stored["error"], reversi.IllegalMoveError)

    env = pickle.loads(pickle.dumps(stored["env"]))
    assert env.game == Game.parse("e4", size=6)
    env.step(env.action_masks().argmax())
    assert len(env.game.moves) == 3


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_every_protocol(stored, protocol):
    def twin(value):
        return pickle.loads(pickle.dumps(value, protocol))

    assert twin(stored["values"]) == stored["values"]
    assert twin(Game.parse("f5d6")) == Game.parse("f5d6")
    assert twin(stored["book"]).moves(Game(4)) == stored["book"].moves(Game(4))
    assert np.array_equal(twin(stored["rows"]).visits, stored["rows"].visits)
    assert twin(ReversiEnv(6)).game == Game(6)
    assert twin(reversi.SelfPlay(1)).finished_games == 0
    with pytest.raises(TypeError, match="pickle"):
        twin(reversi.Engine())
