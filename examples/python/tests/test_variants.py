import _thread
import pickle
import random
import threading

import numpy as np
import pytest

import reversi
from reversi import Engine, Environment, Game, SelfPlay, Variant, Weights
from reversi.gym import ReversiEnv

SMALL = Variant(6, shape="octagon", goal="fewest")
VARIANTS = [SMALL, Variant(5), Variant((9, 4), blocked=["a1", "g2"]), Variant(6, goal="fewest")]
each_variant = pytest.mark.parametrize("variant", VARIANTS, ids=str)


def twin(value):
    return pickle.loads(pickle.dumps(value))


def played(game, empties=0, seed=0):
    rng = random.Random(seed)
    while game.empty_count() > empties and not game.is_over():
        game.play(rng.choice(game.legal_moves()))
    return game


@pytest.fixture(scope="module")
def weights():
    return reversi.learn(Game(SMALL), games=3000, seed=1)


def test_a_variant_is_a_value():
    cross = Variant(shape="cross")
    assert (cross.size, len(cross.blocked), cross.goal) == ((8, 8), 16, "most")
    assert len({cross, Variant(8, blocked=cross.blocked), Variant()}) == 2
    assert Variant(SMALL) == twin(SMALL) == eval(repr(SMALL)) == SMALL
    assert Variant(SMALL, goal="most") == Variant(6, shape="octagon")
    assert str(SMALL) == "6x6 octagon, fewest discs"
    assert Game(6, shape="octagon", goal="fewest") == Game(SMALL) != Game(6, shape="octagon")
    with pytest.raises(AttributeError):
        cross.goal = "fewest"


def test_what_cannot_be_played_is_refused():
    for call, cause in [
        (lambda: Game(shape="star"), "the shape must be one of octagon, cross"),
        (lambda: Game(goal="least"), "the goal must be one of most, fewest"),
        (lambda: Game(6, blocked=["h8"]), "h8 is off the board"),
        (lambda: Game(blocked=["d4"]), "no room to start"),
        (lambda: Game(handicap=5), "from 0 to 4 corners"),
        (lambda: Game(shape="octagon").play("a1"), "a1: the square is blocked"),
        (lambda: Engine(greed=101), "greed"),
        (lambda: Engine(book=reversi.Book.built_in()).search(Game(shape="cross")), "not 8x8 cross"),
        (lambda: Environment(1).set_game(0, Game(goal="fewest")), "not 8x8, fewest discs"),
        (lambda: Environment(1, SMALL).set_game(0, Game(6)), "octagon, fewest discs, not 6x6"),
        (lambda: reversi.solve_many(np.zeros((1, 2, 4, 4)), variant=SMALL), "the boards are 4x4"),
        (
            lambda: reversi.to_game(reversi.observe(Game(6, handicap=1))[0], variant=SMALL),
            "board 0 has a disc on the blocked square a1",
        ),
        (lambda: reversi.learn(Game(), games=0), "number of games"),
        (lambda: reversi.learn(played(Game(4))), "over"),
    ]:
        with pytest.raises(reversi.Error, match=cause):
            call()


@each_variant
def test_a_game_keeps_its_variant(variant):
    game = played(Game(variant, handicap=1), 10)
    assert game.variant == variant
    assert twin(game) == eval(repr(game)) == game
    assert Game.parse(game.transcript(), size=variant, handicap=1) == game
    assert Game.from_board(game.board_string()).variant == variant
    assert reversi.Record.from_game(game).game().variant == variant

    lead = played(game).disc_count("black") - game.disc_count("white")
    assert game.margin("black") == (lead if variant.goal == "most" else -lead)


def test_only_the_plain_game_has_opening_names():
    assert reversi.opening_name(Game.parse("f5d6", size=Variant(goal="fewest"))) is None


def test_symmetries_keep_the_rules():
    assert len(reversi.symmetries(SMALL)) == len(reversi.symmetries(7)) == 8
    assert reversi.symmetries(Variant(blocked=["a1"])) == ["identity", "transpose"]
    assert reversi.symmetries(7, start="open") == ["identity", "transpose"]
    assert Game(blocked=["a1"]).transformed("rotate_180").variant.blocked == ["h8"]

    game = played(Game(5, start="open"), 23)
    assert len(game.transformed("transpose").moves) == 2
    with pytest.raises(reversi.Error, match="moves the center"):
        game.transformed("rotate_180")
    played(game, 15)
    images = [game.transformed(symmetry) for symmetry in reversi.symmetries(5)]
    assert len({image.canonical()[0].board_string() for image in images}) == 1
    assert len(game.transformed("rotate_180").moves) == len(game.moves) - 4


def test_one_solver_serves_variants_of_one_size_in_turn():
    solver = reversi.Solver()
    for variant in Variant(6), SMALL, Variant(6, goal="fewest"), Variant(6):
        game = played(Game(variant), 7)
        assert solver.search(game).score == reversi.Negamax().search(game, depth=20).score


@each_variant
def test_work_in_bulk(variant):
    games = [played(Game(variant, passes="manual"), 6, seed) for seed in range(5)]
    boards = np.stack([reversi.observe(game)[0] for game in games])
    margins, _ = reversi.solve_many(boards, variant=variant)
    scores = reversi.analyze_many(boards, 12, variant=variant)
    for game, board, margin, row in zip(games, boards, margins, scores, strict=True):
        assert margin == reversi.Negamax().search(game, depth=20).score.margin
        assert game.is_over() or np.nanmax(row) == margin
        again = reversi.to_game(board, game.turn, variant=variant)
        assert again.board_string() == game.board_string()

    for actions, margin in zip(*reversi.random_games(5, variant, handicap=1), strict=True):
        game = Game(variant, handicap=1, passes="manual")
        for action in actions[actions >= 0]:
            game.play(reversi.to_move(action, variant))
        assert (game.is_over(), game.margin("black")) == (True, margin)


@each_variant
def test_an_environment_rewards_the_goal(variant):
    env = twin(Environment(1, variant, handicap=1))
    game = Game(variant, handicap=1, passes="manual")
    while not game.is_over():
        mover, move = game.turn, game.legal_moves()[0]
        game.play(move)
        rewards, done = env.step([reversi.to_action(move, variant)])
    assert (done[0], rewards[0]) == (True, np.sign(game.margin(mover)))
    assert env.game(0).board_string() == Game(variant, handicap=1).board_string()


def test_self_play_keeps_its_variant_in_a_pickle():
    play = SelfPlay(2, SMALL, simulations=4, handicap=1)
    while play.finished_games < 3:
        _, legal = play.leaves()
        play.submit(legal, np.zeros(2))
        play = twin(play) if play.finished_games == 1 and play.take_rows().result.size else play
    rows = play.take_rows()
    assert not rows.visits[:, [reversi.to_action(name, 6) for name in SMALL.blocked]].any()
    assert rows.observation.sum(axis=(1, 2, 3)).min() == 5


def test_pickles_from_before_handicaps_open():
    env, play = Environment(1, 6), SelfPlay(1, 6)
    env._options = env._options[:4]
    del play._handicap
    assert twin(env).game(0) == env.game(0)
    assert twin(play).finished_games == 0


def test_puzzles_starts_and_reviews():
    for puzzle in reversi.puzzles(2, empties=6, size=SMALL):
        assert puzzle.game().variant == SMALL
        assert reversi.Negamax().search(puzzle.game(), depth=20).score.margin == puzzle.score > 0
    starts = reversi.balanced_starts(3, moves=4, within=9, size=SMALL, handicap=1, depth=2)
    assert [(game.variant, game.empty_count()) for game in starts] == [(SMALL, 15)] * 3
    review = reversi.review(Engine(), played(Game(SMALL)), depth=4)
    squares = {reason.square for move in review.moves for reason in move.reasons}
    assert squares
    assert squares.isdisjoint(SMALL.blocked)


def test_the_gymnasium_environment():
    env = ReversiEnv(SMALL, strength=10, render_mode="rgb_array")
    env.reset(seed=1)
    pixels = env.render()
    assert not np.array_equal(pixels[16, 16], pixels[2, 2 + 64])
    done = False
    while not done:
        _, reward, done, _, _ = env.step(env.action_masks().argmax())
    assert reward == np.sign(env.game.disc_count("white") - env.game.disc_count("black"))


def test_weights_are_kept_and_serve_only_their_variant(weights, tmp_path):
    weights.save(tmp_path / "small.weights")
    for again in Weights.load(str(tmp_path / "small.weights")), twin(weights):
        assert (again.variant, pickle.dumps(again)) == (SMALL, pickle.dumps(weights))
    scores = [Engine(weights=w).analyze(Game(SMALL), depth=2).score for w in (weights, None)]
    assert scores[0] != scores[1]

    (tmp_path / "bad").write_bytes(b"f5d6")
    with pytest.raises(reversi.Error, match="weights"):
        Weights.load(tmp_path / "bad")
    for call in (
        lambda: Engine(weights=weights).search(Game(6)),
        lambda: reversi.review(Engine(weights=weights), Game(6)),
        lambda: reversi.learn(Game(6), earlier=weights),
    ):
        with pytest.raises(reversi.Error, match="for 6x6 octagon, fewest discs, not 6x6"):
            call()
    with pytest.raises(reversi.Error, match="the book is for 8x8"):
        Engine(weights=weights, book=reversi.Book.built_in())


def test_learned_weights_beat_the_rules_of_thumb(weights):
    result = reversi.match(
        Engine(weights=weights), Engine(), 100, size=SMALL, opening_moves=4, depth=1
    )
    assert result.score > 0.55


def test_learning_repeats_reports_and_goes_on(weights):
    shares = []
    again = reversi.learn(Game(SMALL), games=3000, seed=1, progress=shares.append)
    assert pickle.dumps(again) == pickle.dumps(weights)
    assert shares == sorted(shares)
    assert shares[-1] == 1
    further = reversi.learn(Game(SMALL), games=100, earlier=weights)
    assert pickle.dumps(further) != pickle.dumps(weights)


def test_learning_stops_and_answers_ctrl_c():
    assert reversi.learn(Game(SMALL), games=10**8, stop=lambda: True).variant == SMALL
    with pytest.raises(ZeroDivisionError):
        reversi.learn(Game(SMALL), games=10**8, progress=lambda done: done / 0)
    timer = threading.Timer(0.2, _thread.interrupt_main)
    timer.start()
    with pytest.raises(KeyboardInterrupt):
        reversi.learn(Game(SMALL), games=10**8)
    timer.join()


def test_greed_shows():
    def flips(greed):
        engine = Engine(strength=20, greed=greed, seed=1)
        games = (played(Game(), 35, seed) for seed in range(40))
        return sum(len(game.flips(engine.search(game).move)) for game in games)

    assert flips(100) > flips(-100)
