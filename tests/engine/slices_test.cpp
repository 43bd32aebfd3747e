#include <doctest/doctest.h>
#include <reversi/engine.hpp>

#include <chrono>
#include <optional>
#include <stdexcept>

#include "support/data.hpp"
#include "support/searching.hpp"

using namespace reversi;
using namespace std::chrono_literals;

namespace {

template <class B>
SearchResult think_to_the_end(Engine<B>& engine, int& slices) {
    for (slices = 1;; ++slices) {
        if (std::optional<SearchResult> result = engine.think(0ns))
            return *result;
    }
}

} // namespace

TEST_CASE("thinking in slices adds up to the same move") {
    Engine<Board> engine{{.level = Level::hard, .seed = 5}};
    CHECK(!engine.think(1ms));
    int slices = 0;
    for (const int empties : {50, 30, 14}) {
        const Board board = test::random_position(Board{}, empties, 7);
        engine.begin(board);
        const SearchResult sliced = think_to_the_end(engine, slices);
        CHECK(slices > 3);
        CHECK(engine.think(0ns).value().move == sliced.move);
        const SearchResult whole = engine.search(board);
        CHECK(sliced.move == whole.move);
        CHECK(sliced.score == whole.score);
    }

    engine.set_level(std::nullopt);
    engine.begin(Board{}, {.nodes = 20'000}, all_moves);
    const SearchResult hints = think_to_the_end(engine, slices);
    CHECK(hints.moves.size() == 4);
    CHECK(hints.reason == StopReason::nodes);
    CHECK(hints.nodes <= 20'010);
}

TEST_CASE("slices reach an end with no memory to keep their work in") {
    Engine<Board> engine{{.level = Level::hard, .memory = 0}};
    int slices = 0;
    engine.begin(Board{});
    CHECK(think_to_the_end(engine, slices).depth == 6);
}

TEST_CASE("other searches between two slices leave the begun one to go on") {
    const DynamicBoard begun = test::random_position(DynamicBoard{}, 40, 7);
    const EngineOptions options{.level = Level::hard, .seed = 5, .memory = 1 << 18};
    const SearchResult wanted = Engine<DynamicBoard>{options}.search(begun);
    const DynamicBoard wider = DynamicBoard::create({12, 12}).value();
    for (const DynamicBoard& other : {test::random_position(DynamicBoard{}, 30, 8), begun, wider}) {
        Engine<DynamicBoard> engine{options};
        engine.begin(begun);
        engine.set_level(std::nullopt);
        for (int slice = 0; slice < 3; ++slice) {
            REQUIRE(!engine.think(0ns));
            test::require_sound(other, engine.analyze(other, {.nodes = 30'000}));
        }
        int slices = 0;
        const SearchResult result = think_to_the_end(engine, slices);
        CHECK(result.move == wanted.move);
        CHECK(result.score == wanted.score);
        engine.search(other, {.depth = 1});
        CHECK(engine.think(0ns).value().line == result.line);
        engine.reset();
        CHECK(!engine.think(0ns));
    }
}

TEST_CASE("think gives nothing of a search that was not begun, even one cut short by a throw") {
    Engine<Board> engine{{.memory = 1 << 18}};
    engine.search(Board{}, {.depth = 2});
    CHECK(!engine.think(1s));
    int calls = 0;
    const auto interrupt = [&](const SearchResult& /*result*/) {
        ++calls;
        throw std::runtime_error{"interrupted"};
    };
    CHECK_THROWS_AS(engine.search(Board{}, {.progress = interrupt}), std::runtime_error);
    CHECK(!engine.think(1s));
    CHECK(calls == 1);
}

TEST_CASE("a hint between two slices does not turn the board under the sliced search") {
    Engine<Board> engine{{.memory = 1 << 18}};
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const Board board = test::random_position(Board{}, 13, seed);
        const Score truth = engine.solve(board).score;
        engine.reset();
        engine.search(test::random_position(Board{}, 40, seed + 100), {.nodes = 500});
        engine.begin(board, {.nodes = 100'000'000});
        std::optional<SearchResult> result = engine.think({});
        engine.analyze(board, {.depth = 2});
        while (!result)
            result = engine.think(std::chrono::milliseconds{1});
        test::require_sound(board, *result);
        CHECK((result->score == truth || board.legal_moves().size() < 2));
    }
}
