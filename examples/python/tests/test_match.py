import math

import pytest

import reversi
from reversi import Engine, Game


def first_move(game):
    return game.legal_moves()[0]


def test_the_stronger_player_has_the_elo():
    result = reversi.match(Engine("medium"), Engine(strength=25), 60, size=6, seed=1)
    assert result.wins + result.draws + result.losses == 60
    assert result.score == (result.wins + result.draws / 2) / 60
    assert result.elo == pytest.approx(400 * math.log10(result.score / (1 - result.score)))
    assert 0 < result.elo_interval[0] < result.elo < result.elo_interval[1]
    assert result.mean_discs > 0


def test_a_player_is_even_with_itself_and_no_opening_is_repeated():
    result = reversi.match(first_move, first_move, 100, opening_moves=2)
    assert (result.wins + result.draws + result.losses, result.elo, result.mean_discs) == (6, 0, 0)


def test_given_openings_are_left_as_they_are():
    opening = Game.parse("f5d6")
    assert reversi.match(Engine(), first_move, openings=[opening], depth=3).wins == 2
    assert opening == Game.parse("f5d6")


def test_a_match_refuses_an_illegal_move_and_no_games():
    with pytest.raises(reversi.IllegalMoveError, match="a1"):
        reversi.match(lambda _: "a1", first_move, 2, opening_moves=0)
    with pytest.raises(reversi.Error, match="at least one game"):
        reversi.match(first_move, first_move, 0)
