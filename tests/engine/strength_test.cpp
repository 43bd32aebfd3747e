#include <doctest/doctest.h>
#include <reversi/engine.hpp>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>

#include "support/positions.hpp"

using namespace reversi;
using namespace std::chrono_literals;

namespace {

template <class B = Board>
Engine<B> at_strength(int strength, std::uint64_t seed = 0) {
    return Engine<B>{{.seed = seed, .memory = 1 << 18, .strength = strength}};
}

/// How many of 20 games the first strength wins.
int wins_of_twenty(const DynamicBoard& start, int first, int second) {
    int wins = 0;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        std::array engines{at_strength<DynamicBoard>(first, seed),
                           at_strength<DynamicBoard>(second, seed + 100)};
        const Color own = seed % 2 == 0 ? Color::black : Color::white;
        DynamicBoard board = start;
        while (!is_over(board))
            board.play(*engines[board.turn() == own ? 0 : 1].search(board).move).value();
        wins += margin(board, own) > 0 ? 1 : 0;
    }
    return wins;
}

} // namespace

TEST_CASE("the last of level and strength to be set wins") {
    Engine<Board> engine{{.level = Level::easy, .strength = 40}};
    CHECK(engine.strength() == 40);
    CHECK(!engine.level());
    engine.set_level(Level::medium);
    CHECK(!engine.strength());
    CHECK(engine.search(Board{}).depth == 2);
    engine.set_strength(0).value();
    CHECK(!engine.level());
    CHECK(engine.search(Board{}).depth == 1);
    engine.set_level(std::nullopt);
    CHECK(engine.search(Board{}, {.depth = 5}).depth == 5);
}

TEST_CASE("a strength out of range is refused, or in the options counts as the nearer end") {
    Engine<Board> engine = at_strength(30);
    for (const int wrong : {-1, 101}) {
        CHECK(engine.set_strength(wrong).error().code() == ErrorCode::out_of_range);
        CHECK(engine.strength() == 30);
    }
    CHECK(at_strength(-5).strength() == 0);
    CHECK(at_strength(1000).strength() == 100);
}

TEST_CASE("each step of the dial works no less than the last, and errs no more") {
    for (const Size size : {Size{4, 4}, Size{6, 6}, Size{8, 8}, Size{10, 10}, Size{16, 16}}) {
        for (int strength = 1; strength <= 100; ++strength) {
            const detail::Style low = detail::style_of(strength - 1, size.area());
            const detail::Style high = detail::style_of(strength, size.area());
            CHECK((high.depth == 0 || (low.depth != 0 && high.depth >= low.depth)));
            CHECK((low.depth != 0 || high.nodes > low.nodes));
            CHECK(high.lapse <= low.lapse);
            CHECK(high.blindness <= low.blindness);
        }
    }
}

TEST_CASE("strength 100 is expert") {
    const Board board = test::random_position(Board{}, 40, 1);
    const SearchResult expert = Engine<Board>{{.level = Level::expert, .seed = 3}}.search(board);
    const SearchResult full = Engine<Board>{{.seed = 3, .strength = 100}}.search(board);
    CHECK(full.move == expert.move);
    CHECK(full.nodes == expert.nodes);
    CHECK(full.score == expert.score);
}

TEST_CASE("strength 0 plays every move about as often") {
    const Board board = test::random_position(Board{}, 30, 2);
    const int moves = board.legal_moves().size();
    std::map<Square, int> counts;
    for (int seed = 0; seed < 60 * moves; ++seed)
        ++counts[at_strength(0, static_cast<std::uint64_t>(seed)).search(board).move->square()];
    REQUIRE(counts.size() == static_cast<std::size_t>(moves));
    for (const auto& count : counts)
        CHECK((count.second > 30 && count.second < 100));
}

TEST_CASE("small mistakes are common, and large ones rare") {
    // By what the same work sees: up to 4 discs, from 4 to 8, and from 8 to 12.
    int slight = 0;
    int plain = 0;
    int gross = 0;
    for (std::uint64_t seed = 0; seed < 1000; ++seed) {
        const Board board = test::random_position(Board{}, 40, seed);
        Engine<Board> engine = at_strength(30, seed);
        const SearchResult rated = engine.analyze(board);
        const SearchResult played = engine.search(board);
        if (!rated.score.in_discs() || !played.score.in_discs())
            continue;
        const double loss = *rated.score.in_discs() - *played.score.in_discs();
        CHECK(loss >= 0);
        slight += loss > 0 && loss < 4 ? 1 : 0;
        plain += loss >= 4 && loss < 8 ? 1 : 0;
        gross += loss >= 8 && loss < 12 ? 1 : 0;
    }
    CHECK(slight > plain);
    CHECK(plain > gross);
    CHECK(gross > 0);
}

TEST_CASE("a higher strength wins, on every size") {
    for (const Size size : {Size{6, 6}, Size{8, 8}, Size{12, 6}}) {
        CHECK(wins_of_twenty(test::start_of(size), 30, 0) >= 14);
        CHECK(wins_of_twenty(test::start_of(size), 60, 30) >= 14);
    }
}

TEST_CASE("a strength plays in slices, and up to 60 the same move as without") {
    for (const int strength : {0, 25, 45, 60, 80}) {
        for (std::uint64_t seed = 0; seed < 6; ++seed) {
            const Board board =
                test::random_position(Board{}, 8 + 8 * static_cast<int>(seed), seed);
            Engine<Board> engine = at_strength(strength, seed);
            engine.begin(board);
            std::optional<SearchResult> sliced;
            while (!(sliced = engine.think(0ms))) {
            }
            CHECK(validate(board, sliced->move.value()));
            if (strength <= 60)
                CHECK(sliced->move == at_strength(strength, seed).search(board).move);
        }
    }
}

TEST_CASE("a strength is an amount of work, whatever the time and the threads") {
    const Board board = test::random_position(Board{}, 44, 5);
    const SearchResult plain = Engine<Board>{{.strength = 85}}.search(board);
    const SearchResult rich =
        Engine<Board>{{.threads = 2, .strength = 85}}.search(board, {.time = 1h});
    CHECK(plain.reason == StopReason::nodes);
    CHECK(rich.nodes == plain.nodes);
    CHECK(rich.move == plain.move);
}
