import copy
import pickle
import random
from xml.etree import ElementTree

import pytest

import reversi
from reversi import Game

BLACK_IS_STUCK = "--------X----X--XXXXXX--XXXXXX--XXOXXXX-XOXOX---XOOOOX--OOOOOO-- X"
WIPE_OUT = "e6f4e3f6g5d6e7f5c5"


def test_playing_and_undoing():
    game = Game()
    assert (game.size, game.turn) == ((8, 8), "black")
    assert game.legal_moves() == ["d3", "c4", "f5", "e6"]
    assert game.flips("f5") == ["e5"]
    game.play("F5")
    game.play("d6")
    assert (game.moves, game.transcript()) == (["f5", "d6"], "f5d6")
    assert [game.disc_at(square) for square in ("f5", "d6", "a1")] == ["black", "white", None]
    assert (game.disc_count("black"), game.empty_count()) == (3, 58)
    assert game.undo("black")
    assert not game.undo()
    assert game.redo()
    assert game.turn == "white"


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("a1", "a1: the move flips nothing"),
        ("d4", "occupied"),
        ("j9", "off the board"),
        ("pass", "cannot pass"),
        ("nonsense", "column 1"),
        ("é" * 50, "column 1"),
    ],
)
def test_an_illegal_move_raises_and_changes_nothing(move, cause):
    game = Game()
    with pytest.raises(reversi.IllegalMoveError, match=cause) as caught:
        game.play(move)
    assert isinstance(caught.value, ValueError)
    assert game == Game()


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Game(3), "from 4 to 16"),
        (lambda: Game((8, 18)), "from 4 to 16"),
        (lambda: Game(start="late"), "the start must be one of fixed, open, not 'late'"),
        (lambda: Game.parse("f5d6a1"), "line 1, column 5: move 3, a1: the move flips nothing"),
        (lambda: Game(4).disc_at("e1"), "off the board"),
        (lambda: Game().disc_count("red"), "black, white, not 'red'"),
        (lambda: reversi.perft(Game(), -1), "depth must be from 0"),
    ],
)
def test_errors_name_their_cause(call, cause):
    with pytest.raises(reversi.Error, match=cause):
        call()


def test_passes_and_the_end():
    game = Game.parse("d3c3b3b2f5a3a1c1")
    assert (game.moves[-1], game.turn) == ("pass", "white")
    manual = Game.from_board(BLACK_IS_STUCK, passes="manual")
    assert (manual.legal_moves(), manual.outcome()) == (["pass"], None)
    assert manual.board_string() == BLACK_IS_STUCK

    over = Game.parse(WIPE_OUT)
    assert (over.is_over(), over.outcome(), over.legal_moves()) == (True, "black_wins", [])
    assert (over.margin("black"), over.margin("white", "tournament")) == (13, -64)


@pytest.mark.parametrize("size", [4, 8, (6, 4), 16])
@pytest.mark.parametrize("start", ["fixed", "open"])
def test_games_pickle_copy_and_print_whole(size, start):
    game, rng = Game(size, start=start), random.Random(1)
    while not game.is_over():
        game.play(rng.choice(game.legal_moves()))
    game.undo()
    for twin in (
        pickle.loads(pickle.dumps(game)),
        copy.copy(game),
        copy.deepcopy(game),
        game.copy(),
        Game.parse(game.saved()),
        eval(repr(game)),
    ):
        assert twin == game
        assert twin.redo()
        assert twin.is_over()
        assert twin != game


def test_a_board_draws_itself():
    game = Game.parse("f5")
    assert repr(game) == "Game.parse('f5')"
    assert eval(repr(Game())) == Game()
    assert "(X)" in str(game)
    picture = ElementTree.fromstring(game._repr_svg_())
    assert picture.tag.endswith("svg")
    assert game._repr_svg_() == game.svg() != Game().svg()


def test_perft():
    assert [reversi.perft(Game(), depth) for depth in (0, 1, 9)] == [1, 4, 3_005_288]
    assert reversi.perft(Game(), 11, threads=2) == 212_258_800
    small = Game((6, 4))
    below = [Game.parse(move, size=(6, 4)) for move in small.legal_moves()]
    assert reversi.perft(small, 10) == sum(reversi.perft(game, 9) for game in below)
