// Reviews of whole games, against what is known to be so.
#include <doctest/doctest.h>
#include <reversi/coach.hpp>

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <vector>

#include "support/games.hpp"

using namespace reversi;

namespace {

MoveReview last_verdict(std::string_view moves, const Limits& limits = {}) {
    const Game<Board> game = parse_game<Board>(moves).value();
    Engine<Board> engine;
    return review(engine, game, limits, {.dealt_moves = game.ply() - 1}).value().at(0);
}

} // namespace

TEST_CASE("a move into a wipe-out is a blunder, with the reply") {
    for (const Limits& limits : {Limits{}, Limits{.depth = 8}}) {
        const MoveReview verdict = last_verdict("e6f6g6d6c3d3c6b2a1f5", limits);
        CHECK(verdict.grade == Grade::blunder);
        CHECK(verdict.reply == verdict.played.line.at(1));
        CHECK(verdict.reasons.at(0).kind == Reason::Kind::allowed_wipeout);
        CHECK(verdict.black_chance == 1);
    }
}

TEST_CASE("the lead follows a won game to its margin") {
    CHECK(last_verdict(test::wipe_out).black_lead() == 13);
    const auto game = parse_game<Board>("d3c3b3b2b1a1c4c1c2c5d1e3a2a3a4e1f3g3f5g6a5").value();
    Engine<Board> engine;
    const std::vector<MoveReview> moves =
        review(engine, game, {.depth = 6}, {.dealt_moves = 17}).value();
    REQUIRE(moves.size() >= 4);
    for (const MoveReview& one : moves)
        CHECK(one.black_lead() <= -15);
}

TEST_CASE("the only best move of an endgame is graded so, at any depth") {
    for (const int depth : {1, 10, 16}) {
        const MoveReview verdict =
            last_verdict("f5f6e6f4g6d6g4f7e8h3c6f8g8d7d3g5h4h5h6h7c5c4c7g3d8c8"
                         "b8e7b4b5a5d2d1c3b6e2e3e1c1b1c2b3f2",
                         {.depth = depth});
        CHECK(verdict.grade == Grade::best);
        CHECK(verdict.played.score == Score::exact(-14));
    }
}

TEST_CASE("late grades are exact play's, and no best move has the lower score") {
    Engine<Board> engine{{.level = Level::easy, .memory = 1 << 20}};
    AnySearcher<Board> plain{AlphaBeta<Board>{{.memory = 1 << 16}}};
    Solver<Board> solver{{.memory = 1 << 20}};
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        const Game game = test::random_game(test::random_position(Board{}, 26, seed), seed);
        const auto moves =
            seed == 0 ? review(plain, game, {.depth = 1}) : review(engine, game, {.nodes = 3000});
        for (const MoveReview& one : moves.value()) {
            const Board& board = game.board(one.ply);
            CHECK(one.best.score >= one.played.score);
            CHECK(one.reply.has_value() ==
                  (one.grade >= Grade::mistake && !is_over(game.board(one.ply + 1))));
            if (empty_count(board) <= 16)
                CHECK(one.grade ==
                      review(board, one.played.move, solver.analyze(board)).value().grade);
        }
    }
}

TEST_CASE("solving the end can be turned off") {
    const Board board = test::random_position(Board{}, 12, 1);
    Engine<Board> engine;
    CHECK(analyze_for_review(engine, board, {.depth = 2}).score.exact_margin());
    CHECK(!analyze_for_review(engine, board, {.depth = 2}, {.solve_from = 0}).score.is_proven());
}

TEST_CASE("a review is the same in any order, after any other search, and on any threads") {
    const Game game = test::random_game(Board{}, 5);
    const Limits limits{.nodes = 5000};
    const ReviewOptions options{.solve_from = 8};
    Engine<Board> first;
    const std::vector<MoveReview> forward = review(first, game, limits, options).value();
    AnySearcher<Board> second{Engine<Board>{{.threads = 2}}};
    for (auto one = forward.rbegin(); one != forward.rend(); ++one) {
        const Board& board = game.board(one->ply);
        second.search(board, {.nodes = 20'000});
        const MoveReview again =
            review(board, one->played.move, analyze_for_review(second, board, limits, options))
                .value();
        CHECK(again.played.score == one->played.score);
        CHECK(again.best.line == one->best.line);
        CHECK(again.reasons == one->reasons);
    }
}
