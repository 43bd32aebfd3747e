import pickle

import pytest

import reversi
from reversi import Book, Engine, Game


def test_the_book(tmp_path):
    book, game = Book.built_in(), Game.parse("f5")
    assert book.size == (8, 8)
    assert book.moves(game)[0].move in game.legal_moves()
    assert book.moves(Game(6)) == []
    assert Engine(book=book).search(game).from_book
    assert not Engine().search(game, depth=2).from_book
    assert len(pickle.loads(pickle.dumps(book))) == len(book) > 0
    with pytest.raises(reversi.Error, match="the book is for 8x8, not 6x6"):
        Engine(book=book).search(Game(6))

    path = tmp_path / "own.book"
    with pytest.raises(FileNotFoundError):
        Book.load(path)
    path.write_bytes(book.__getstate__())
    assert Book.load(str(path)).moves(game) == book.moves(game)
    path.write_bytes(book.__getstate__()[:-1])
    with pytest.raises(reversi.Error, match="book"):
        Book.load(path)


def test_openings():
    assert reversi.opening_name(Game.parse("f5d6c3d3c4")) == "Tiger"
    assert reversi.opening_name(Game(6)) is None
    starts = reversi.balanced_starts(5, moves=6, within=3, size=6, depth=4, seed=1)
    assert len({game.board_string() for game in starts}) == 5
    for game in starts:
        assert (game.size, game.empty_count()) == ((6, 6), 26)
        assert abs(Engine().analyze(game, 1, depth=4).score.discs) <= 3
    with pytest.raises(reversi.Error):
        reversi.balanced_starts(5, moves=1)


@pytest.mark.parametrize("size", [6, (8, 6)])
def test_review(size):
    game, engine = Game(size), Engine("hard")
    while not game.is_over():
        game.play(game.legal_moves()[0] if game.turn == "black" else engine.search(game).move)
    review = reversi.review(Engine("hard"), game)
    assert [one.played.move for one in review.moves] == [m for m in game.moves if m != "pass"]
    assert all(game.moves[one.ply] == one.played.move for one in review.moves)
    assert 0 <= review.accuracy["black"] < review.accuracy["white"] <= 100
    assert review.moves[-1].black_lead == game.margin("black")
    explained = [one for one in review.moves if one.reasons]
    assert explained
    for one in explained:
        assert one.grade in ("mistake", "blunder")
        assert one.best.score > one.played.score
        assert one.reasons[0].text.startswith("It ")
    assert pickle.loads(pickle.dumps(review)) == review


@pytest.mark.parametrize("size", [8, (4, 6)])
def test_puzzles(size):
    puzzles = reversi.puzzles(3, empties=8, seed=2, size=size)
    assert len(puzzles) == 3
    assert puzzles == reversi.puzzles(3, empties=8, seed=2, size=size)
    for puzzle in puzzles:
        best, second = reversi.Solver().analyze(puzzle.game(), 2).moves
        assert (best.move, best.score.margin) == (puzzle.move, puzzle.score)
        assert best.score.is_win()
        assert not second.score.is_win()
    with pytest.raises(reversi.Error, match="empt"):
        reversi.puzzles(empties=99)


def test_a_move_into_a_wipe_out_is_a_blunder_with_its_reply():
    last = reversi.review(Engine(), Game.parse("e6f6g6d6c3d3c6b2a1f5"), dealt_moves=9).moves
    assert [(one.played.move, one.grade) for one in last] == [("f5", "blunder")]
    assert last[0].reply == last[0].played.line[1]
    assert last[0].reasons[0].kind == "allowed_wipeout"
    assert last[0].black_chance == 1
    assert pickle.loads(pickle.dumps(last))[0].played.score.expected_discs < -10


def test_a_review_solves_the_end_unless_told_not_to():
    game = Game()
    while game.empty_count() > 13:
        game.play(game.legal_moves()[0])
    late = {"depth": 1, "dealt_moves": len(game.moves) - 2}
    for searcher in Engine("easy"), reversi.AlphaBeta():
        assert reversi.review(searcher, game, **late).moves[-1].best.score.margin is not None
        unsolved = reversi.review(searcher, game, solve_from=0, **late)
        assert not unsolved.moves[-1].best.score.is_proven()


def test_labels_do_not_depend_on_their_order():
    games = [Game()]
    while len(games) < 30:
        games.append(games[-1].copy())
        games[-1].play(games[-1].legal_moves()[0])
    engine = Engine()
    labels = [engine.analyze(game, depth=4).moves for game in games]
    assert [engine.analyze(game, depth=4).moves for game in games[::-1]] == labels[::-1]


def test_win_chance():
    game = Game.parse("f5d6c3d3c4b3b2")
    score = Engine().analyze(game, 1, depth=6).score
    assert score.discs > 4
    assert 0.6 < reversi.win_chance(score, game) < 1
    assert reversi.win_chance(-score, game) == pytest.approx(1 - reversi.win_chance(score, game))
