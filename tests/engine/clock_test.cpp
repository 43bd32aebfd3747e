#include <doctest/doctest.h>
#include <reversi/engine.hpp>
#include <reversi/engine/pace.hpp>

#include <chrono>
#include <cstdint>

#include "support/searching.hpp"

using namespace reversi;
using namespace std::chrono_literals;

TEST_CASE("a clock is shared out, and a forced move takes none of it") {
    const Board late = test::random_position(Board{}, 16, 1);
    CHECK(time_for_move(Board{}, {.remaining = 60s}) < time_for_move(late, {.remaining = 60s}));
    CHECK(time_for_move(late, {.remaining = 1s, .increment = 1h}) == 500ms);
    CHECK(time_for_move(late, {.remaining = -1s, .increment = -1s}) == 0s);
    const auto longest = std::chrono::nanoseconds::max();
    CHECK(time_for_move(late, {.remaining = longest, .increment = longest}) == longest / 2);

    Engine<Board> engine;
    CHECK(engine.search_on_clock(Board{}, {.remaining = 100ms}).reason == StopReason::time);
    test::require_sound(Board{}, engine.search_on_clock(Board{}, {}));
    const SearchResult forced = engine.search_on_clock(
        parse_board<Board>(test::black_is_stuck).value(), {.remaining = longest});
    CHECK(forced.move == Move::pass());
    CHECK(forced.depth == 1);
}

TEST_CASE("on a clock, a doubtful move gets more than its share and an obvious one less") {
    const auto pace_after = [](Move second_choice, std::uint64_t percent_on_best) {
        detail::Pace pace{100ms};
        pace.note({Square{2, 3}, 0, percent_on_best, 100});
        pace.note({second_choice, 0, 2 * percent_on_best, 200});
        return pace;
    };
    CHECK(pace_after(Square{2, 3}, 95).is_enough(30ms));
    CHECK_FALSE(pace_after(Square{2, 3}, 30).is_enough(30ms));
    CHECK(pace_after(Square{2, 3}, 30).is_enough(100ms));
    CHECK_FALSE(pace_after(Square{3, 2}, 30).is_enough(100ms));
}

TEST_CASE("on a clock, a move gets more time when the score falls or a proof is in reach") {
    const auto pace_after = [](int estimate, bool is_proof_in_reach) {
        detail::Pace pace{100ms};
        pace.note({Square{2, 3}, 0, 50, 100});
        pace.note({Square{2, 3}, estimate, 100, 200, is_proof_in_reach});
        return pace;
    };
    CHECK(pace_after(0, false).is_enough(80ms));
    CHECK(pace_after(300, false).is_enough(80ms));
    CHECK_FALSE(pace_after(-300, false).is_enough(80ms));
    CHECK_FALSE(pace_after(0, true).is_enough(80ms));
}

TEST_CASE("where each stage costs more, the next one is begun less readily") {
    const auto pace_after = [](std::uint64_t nodes) {
        detail::Pace pace{100ms};
        pace.note({Square{2, 3}, 0, 500, 1000});
        pace.note({Square{2, 3}, 0, nodes / 2, nodes});
        return pace;
    };
    CHECK_FALSE(pace_after(2000).is_enough(50ms));
    CHECK(pace_after(4000).is_enough(50ms));
}

TEST_CASE("a clock of 5 ms a move lasts on any size, even if every move takes all that it may") {
    for (const int area : {16, 36, 64, 100, 144, 256}) {
        for (const std::chrono::nanoseconds per_move : {5ms, 500ms}) {
            CAPTURE(area);
            // Every move overruns its limit a little, and one is held up by the system.
            Clock clock{.remaining = per_move * (area - 4) / 2 - 10ms};
            for (int empties = area - 4; empties > 0; empties -= 2)
                clock.remaining -= detail::allowance(empties, clock).most + 300us;
            CHECK(clock.remaining > 0ms);
        }
    }
}
