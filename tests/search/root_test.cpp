// The root's bookkeeping, over made-up searches that go to the extremes a real one seldom does.
#include <doctest/doctest.h>
#include <reversi/search/alpha_beta/driver/root.hpp>

#include <optional>

#include "support/searching.hpp"

using namespace reversi;

namespace {

/// A root with four moves and twenty empties.
template <class Bonus = int (*)(Move)>
detail::Root make_root(
    int count, Bonus bonus = [](Move) { return 0; }) {
    return {{.size = {}, .empties = 20, .moves = detail::moves_or_pass(Board{})}, count, bonus};
}

int finished_with(int margin) {
    return as_int(detail::finished_with(detail::Margin{margin}));
}

/// Runs one stage. `answer(alpha, beta)` gives each move's value in turn, or none to interrupt.
template <class Answer>
bool run_stage(detail::Root& root, const detail::Stage& stage, Answer answer) {
    for (root.begin(stage); !root.is_stage_done();) {
        const detail::Query query = root.query();
        REQUIRE(-detail::infinite<int> <= query.alpha);
        REQUIRE(query.alpha < query.beta);
        REQUIRE(query.beta <= detail::infinite<int>);
        const std::optional<int> value = answer(query.alpha, query.beta);
        if (!value)
            return false;
        root.take(*value, {}, 1);
    }
    return true;
}

} // namespace

TEST_CASE("a bonus on top of a finished game's value still gives a proper window") {
    for (const int margin : {64, -64}) {
        detail::Root root = make_root(1, [margin, next = 0](Move) mutable {
            return (next++ == 0) == (margin > 0) ? 1100 : 0;
        });
        for (int depth = 1; depth <= 3; ++depth)
            CHECK(
                run_stage(root, {.depth = depth}, [&](int, int) { return finished_with(margin); }));
        CHECK(root.score() == (margin > 0 ? Score::win() : Score::loss()));
    }
}

TEST_CASE("a later search with ProbCut does not lose a proven win") {
    detail::Root root = make_root(1);
    REQUIRE(run_stage(root, {.depth = 4}, [&](int, int) { return finished_with(10); }));
    REQUIRE(root.score().is_win());
    // Like ProbCut, this one prunes only in a window of estimates.
    REQUIRE(run_stage(root, {.depth = 5, .confidence = 100}, [&](int alpha, int) {
        return alpha >= as_int(detail::won) ? finished_with(10) : 0;
    }));
    CHECK(root.score().is_win());
}

TEST_CASE("a stopped analysis leaves out the moves of the unfinished stage") {
    detail::Root root = make_root(all_moves);
    REQUIRE(run_stage(root, {.depth = 1}, [](int, int) { return 1000; }));
    const Move first = root.result().move.value();
    bool is_solved = false;
    REQUIRE(!run_stage(root, {detail::Stage::Kind::exact, 20}, [&](int alpha, int beta) {
        const std::optional<int> value = is_solved ? std::nullopt : std::optional{2};
        is_solved = is_solved || (alpha < 2 && 2 < beta);
        return value;
    }));
    const SearchResult result = root.result();
    CHECK(result.move == first);
    for (const RatedMove& rated : result.moves)
        CHECK(rated.score == Score::discs(10));
}
