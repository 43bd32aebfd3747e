#include <doctest/doctest.h>
#include <reversi/coach.hpp>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <optional>
#include <vector>

#include "support/games.hpp"

using namespace reversi;
using test::at;

namespace {

/// The first move of a game, as if a search had given it and another these scores.
MoveReview judged(Score played, Score best) {
    return review(Board{}, at("f5"), {.moves = {{at("d3"), best}, {at("f5"), played}}}).value();
}

Grade grade_for(int played, int best) {
    return judged(Score::hundredths(played), Score::hundredths(best)).grade;
}

Grade proven_grade_for(int played, int best) {
    return judged(Score::exact(played), Score::exact(best)).grade;
}

} // namespace

TEST_CASE("a grade follows the discs lost") {
    CHECK(grade_for(0, 0) == Grade::best);
    CHECK(grade_for(-1, 0) == Grade::good);
    CHECK(grade_for(-199, 0) == Grade::good);
    CHECK(grade_for(-200, 0) == Grade::inaccuracy);
    CHECK(grade_for(-399, 0) == Grade::inaccuracy);
    CHECK(grade_for(-400, 0) == Grade::mistake);
    CHECK(grade_for(-999, 0) == Grade::mistake);
    CHECK(grade_for(-1000, 0) == Grade::blunder);
    CHECK(judged(Score::hundredths(-125), Score::exact(2)).discs_lost() == 3.25);
    CHECK(judged(Score::discs(3), Score::discs(3)).best.move == at("f5"));
}

TEST_CASE("a grade is worse if the result changed, and milder if the move still wins") {
    CHECK(proven_grade_for(2, 4) == Grade::inaccuracy);
    CHECK(proven_grade_for(0, 2) == Grade::mistake);
    CHECK(proven_grade_for(-2, 0) == Grade::mistake);
    CHECK(proven_grade_for(-1, 1) == Grade::blunder);
    CHECK(proven_grade_for(2, 40) == Grade::mistake);
    CHECK(proven_grade_for(-40, -2) == Grade::blunder);
    CHECK(judged(Score::draw(), Score::exact(2)).changed_result);
    CHECK(!judged(Score::exact(2), Score::exact(40)).changed_result);

    // Close estimates foretell nothing.
    CHECK(grade_for(-50, 50) == Grade::good);
    CHECK(!judged(Score::discs(-3), Score::discs(4)).changed_result);
    CHECK(judged(Score::discs(-4), Score::discs(4)).changed_result);
    CHECK(grade_for(-400, 400) == Grade::blunder);
}

TEST_CASE("scores that are not in discs are graded by what is known of their margins") {
    CHECK(judged(Score::loss(), Score::win()).grade == Grade::blunder);
    CHECK(judged(Score::win(29), Score::exact(30)).grade == Grade::good);
    CHECK(judged(Score::exact(-30), Score::loss(10)).grade == Grade::blunder);
    CHECK(judged(Score::discs(20), Score::exact(2)).grade == Grade::best);
    CHECK(judged(Score::win_rate(0.47), Score::win_rate(0.5)).grade == Grade::inaccuracy);
    CHECK(judged(Score::loss(20), Score::win(4)).discs_lost() == 24);
    CHECK(judged(Score::loss(20), Score::win(4)).black_lead() == -20);
    CHECK(judged(Score::win_rate(0.47), Score::win_rate(0.5)).discs_lost() == std::nullopt);
    CHECK(judged(Score::win_rate(0.625), Score::win()).black_lead() == 12.5);
}

TEST_CASE("accuracy is the mean over a player's choices") {
    std::vector<MoveReview> reviews{judged(Score::discs(0), Score::discs(0))};
    CHECK(accuracy(reviews, Color::black) == 100);
    CHECK(accuracy(reviews, Color::white) == std::nullopt);
    reviews.push_back(judged(Score::discs(-3), Score::discs(0)));
    CHECK(accuracy(reviews, Color::black) == 85);
    reviews.push_back({.is_forced = true});
    CHECK(accuracy(reviews, Color::black) == 85);
    reviews.push_back(judged(Score::exact(-1), Score::exact(1)));
    CHECK(accuracy(reviews, Color::black) == 56.7);
}

TEST_CASE("a move that is illegal or unrated is refused, and a forced pass is not") {
    Engine<Board> engine{{.memory = 1 << 16}};
    const SearchResult analysis = engine.analyze(Board{}, {.depth = 1}, 1);
    CHECK(review(Board{}, at("a1"), analysis).error().code() == ErrorCode::flips_nothing);
    const Square other = at(analysis.move == at("f5") ? "d3" : "f5");
    CHECK(review(Board{}, other, analysis).error().code() == ErrorCode::out_of_range);
    CHECK(!review(after_unchecked(Board{}, at("f5")), at("d6"), analysis));

    const Board stuck = parse_board<Board>(test::black_is_stuck).value();
    const MoveReview pass =
        review(stuck, Move::pass(), engine.analyze(stuck, {.depth = 1})).value();
    CHECK((pass.is_forced && pass.grade == Grade::best));
}

TEST_CASE("the losses of a solved game add up to its result, and passes are left out") {
    Solver<BitBoard<6>, PatternEvaluator<6>> solver{{.memory = 1 << 16}, trained_evaluator<6>()};
    int passes = 0;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const Game game = test::random_game(test::random_position(BitBoard<6>{}, 10, seed), seed);
        const SearchResult start = solver.search(game.board(0));
        double lead =
            start.score.in_discs().value() * (game.board(0).turn() == Color::black ? 1 : -1);
        const std::vector<MoveReview> reviews = review(solver, game).value();
        for (const MoveReview& one : reviews) {
            CHECK(one.played.move == game.moves()[static_cast<std::size_t>(one.ply)]);
            CHECK(one.is_forced == (game.board(one.ply).legal_moves().size() == 1));
            lead += one.discs_lost().value() * (one.mover == Color::black ? -1 : 1);
            CHECK(one.black_lead() == lead);
        }
        CHECK(lead == margin(game.board(), Color::black));
        CHECK(std::ssize(reviews) == empty_count(game.board(0)) - empty_count(game.board()));
        passes += game.ply() - static_cast<int>(reviews.size());
    }
    CHECK(passes > 0);
}

TEST_CASE("a stronger player is the more accurate") {
    Engine<Board> easy{{.level = Level::easy, .memory = 1 << 16}};
    Engine<Board> hard{{.level = Level::hard, .memory = 1 << 16}};
    Game<Board> game;
    while (!is_over(game.board())) {
        Engine<Board>& mover = game.board().turn() == Color::black ? easy : hard;
        game.play(mover.search(game.board()).move.value()).value();
    }
    const std::vector<MoveReview> reviews = review(hard, game, {.depth = 4}).value();
    CHECK(accuracy(reviews, Color::black).value() + 15 < accuracy(reviews, Color::white).value());
}

TEST_CASE("a stopped review keeps the moves that it finished") {
    const Game game = test::random_game(Board{}, 1);
    Engine<Board> engine{{.memory = 1 << 16}};
    int analyses = 0;
    const Limits limits{
        .depth = 3,
        .stop = [&] { return analyses == 6; },
        .progress = [&](const SearchResult& so_far) { analyses += so_far.depth == 1; }};
    CHECK(review(engine, game, limits).value().size() == 5);
    CHECK(review(engine, game, limits).value().empty());
}

TEST_CASE("a move can be reviewed from an analysis made in slices") {
    const Board board = test::random_position(Board{}, 10, 3);
    const Move move = *board.legal_moves().begin();
    Engine<Board> engine{{.memory = 1 << 16}};
    std::optional<SearchResult> analysis;
    for (engine.begin(board, {}, all_moves); !analysis;)
        analysis = engine.think(std::chrono::microseconds{10});
    const SearchResult proof = engine.solve(board, {}, all_moves);
    CHECK(review(board, move, analysis.value()).value().discs_lost() ==
          review(board, move, proof).value().discs_lost());
}
