import signal

import numpy as np
import pytest

import reversi
from reversi import Engine, Game


def replayed(row, size=8, plies=None):
    game = Game(size, passes="manual")
    for action in row[row >= 0][:plies]:
        game.play(reversi.to_move(action, size))
    return game


@pytest.mark.parametrize("size", [8, 10, (6, 4)])
def test_random_games_are_whole_games_with_their_margins(size):
    actions, margins = reversi.random_games(600, size, seed=3)
    for row, margin in zip(actions[::20], margins[::20], strict=True):
        game = replayed(row, size)
        assert game.is_over()
        assert game.margin("black") == margin
    assert np.array_equal(reversi.random_games(700, size, seed=3, threads=3).actions[:600], actions)
    assert not np.array_equal(reversi.random_games(600, size, seed=4).actions, actions)


@pytest.mark.parametrize(("size", "plies"), [(8, 50), ((6, 4), 12)])
def test_bulk_answers_are_the_engine_s_in_any_order(size, plies):
    rows = reversi.random_games(30, size).actions
    games = [replayed(row, size, plies) for row in rows] + [replayed(rows[0], size)]
    boards, legal = map(np.stack, zip(*map(reversi.observe, games), strict=True))
    margins, best = reversi.solve_many(boards)
    scores = reversi.analyze_many(boards, 3)
    assert np.array_equal(np.isnan(scores), ~legal)
    assert best[-1] == -1
    engine = Engine()
    for game, margin, action, row in zip(games[:-1], margins, best, scores, strict=False):
        exact = {one.move: one.score.margin for one in engine.solve(game, 64).moves}
        assert margin == max(exact.values()) == exact[reversi.to_move(action, size)]
        for one in engine.analyze(game, depth=3).moves:
            assert row[reversi.to_action(one.move, size)] == pytest.approx(one.score.expected_discs)

    backward = boards[::-1].astype(np.float32)
    assert np.array_equal(reversi.solve_many(backward, threads=3).actions, best[::-1])
    assert np.array_equal(
        reversi.analyze_many(backward, 3, threads=3), scores[::-1], equal_nan=True
    )


def test_games_from_arrays_and_back():
    game = Game.parse("f5d6c3")
    bits = reversi.to_bitboards(game)
    for board in bits, tuple(bits.tolist()), reversi.observe(game)[0]:
        assert reversi.to_game(board, "white").board_string() == game.board_string()
    assert reversi.to_bitboards(Game()).tolist() == [0x0000000810000000, 0x0000001008000000]
    assert np.isfinite(reversi.analyze_many([bits])).sum() == len(game.legal_moves())
    assert reversi.solve_many(np.empty((0, 2), np.uint64)).margins.shape == (0,)


def test_bad_boards_are_refused():
    with pytest.raises(reversi.Error, match="board 1 has a square with discs of both"):
        reversi.solve_many(np.array([[1, 2], [3, 2]], np.uint64))
    with pytest.raises(reversi.Error, match="not 0 or 1"):
        reversi.analyze_many(np.full((1, 2, 8, 8), 0.5))
    with pytest.raises(reversi.Error, match="shape"):
        reversi.solve_many(np.zeros((3, 2), np.int32))
    with pytest.raises(reversi.Error, match="from 4 to 16"):
        reversi.solve_many(np.zeros((1, 2, 3, 3)))


def test_images_of_a_game():
    game = Game.parse("f5d6c3")
    game.undo()
    turned = game.transformed("rotate_180")
    assert turned.moves == ["c4", "e3"]
    assert turned.transformed("rotate_180") == game
    assert turned.position_hash() != game.position_hash()
    image, symmetry = game.canonical()
    assert image == game.transformed(symmetry)
    assert turned.canonical()[0].position_hash() == image.position_hash()
    with pytest.raises(reversi.Error, match="square board"):
        Game((6, 4)).transformed("transpose")


@pytest.mark.parametrize("threads", [1, 3])
def test_ctrl_c_ends_a_solve_without_end(threads):
    finished = reversi.to_bitboards(replayed(reversi.random_games(1).actions[0]))
    before = signal.signal(signal.SIGALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_REAL, 0.3)
    with pytest.raises(KeyboardInterrupt):
        reversi.solve_many([finished, reversi.to_bitboards(Game())], threads=threads)
    signal.signal(signal.SIGALRM, before)
