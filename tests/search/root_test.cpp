// The root's bookkeeping, over made-up searches that go to the extremes a real one seldom does.
#include <doctest/doctest.h>
#include <reversi/search/parts/root.hpp>

#include <optional>

#include "support/searching.hpp"

using namespace reversi;

namespace {

/// Runs one stage. `reply(alpha, beta)` gives the opponent's value after each move in turn.
template <class Reply>
bool run_stage(detail::Root<Board>& root, const detail::Stage& stage, Reply reply) {
    const Limits none;
    detail::Budget budget{none, detail::no_node_limit};
    root.begin(stage);
    return root.advance(budget, [&](const Board&, const detail::Stage&, int alpha, int beta) {
        REQUIRE(-detail::infinite <= alpha);
        REQUIRE(alpha < beta);
        REQUIRE(beta <= detail::infinite);
        const std::optional<int> value = reply(alpha, beta);
        return value ? std::optional{detail::Finding{*value, {}}} : std::nullopt;
    });
}

} // namespace

TEST_CASE("a bonus on top of a finished game's value still gives a proper window") {
    for (const int margin : {64, -64}) {
        detail::Root<Board> root{Board{}, 1};
        root.favor(
            [margin, next = 0](Move) mutable { return (next++ == 0) == (margin > 0) ? 1100 : 0; });
        for (int depth = 1; depth <= 3; ++depth) {
            CHECK(run_stage(root, {.depth = depth},
                            [&](int, int) { return -detail::value_of_margin(margin); }));
        }
        CHECK(root.score() == (margin > 0 ? Score::win() : Score::loss()));
    }
}

TEST_CASE("a later search that guesses does not lose a proven win") {
    detail::Root<Board> root{Board{}, 1};
    const int lost = detail::value_of_margin(-10);
    REQUIRE(run_stage(root, {.depth = 4}, [&](int, int) { return lost; }));
    REQUIRE(root.score().is_win());
    // Like ProbCut, this one guesses only in a window of estimates.
    REQUIRE(run_stage(root, {.depth = 5, .confidence = 100}, [&](int alpha, int beta) {
        return detail::is_decided(alpha) && beta <= -detail::won ? lost : 0;
    }));
    CHECK(root.score().is_win());
}

TEST_CASE("a stopped analysis ranks a solved win above a larger estimate") {
    const Board board = test::random_position(Board{}, 20, 1);
    REQUIRE(board.legal_moves().size() > 1);
    detail::Root<Board> root{board, all_moves};
    REQUIRE(run_stage(root, {.depth = 1}, [](int, int) { return -1000; }));
    const Move first = root.result().move.value();
    bool is_solved = false;
    REQUIRE(!run_stage(root, {detail::Stage::Kind::exact, 20}, [&](int alpha, int beta) {
        const std::optional<int> value = is_solved ? std::nullopt : std::optional{-2};
        is_solved = is_solved || (alpha < -2 && -2 < beta);
        return value;
    }));
    const SearchResult result = root.result();
    CHECK(result.move == first);
    CHECK(result.moves[0].score == Score::exact(2));
}
