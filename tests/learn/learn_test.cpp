#include <doctest/doctest.h>
#include <reversi/eval/built_in_weights.hpp>
#include <reversi/learn.hpp>

#include <chrono>
#include <cstddef>
#include <memory_resource>
#include <string>

#include "support/searching.hpp"
#include "support/variants.hpp"

using namespace reversi;

namespace {

DynamicBoard small_start() {
    return starting_board(Variant::octagon({6, 7})).value();
}

/// Of 60 games from random openings, at depth 2 against the rules of thumb.
int wins_of(const LearnedEvaluator& evaluator, const DynamicBoard& start) {
    Engine<DynamicBoard> learned{{.memory = 1 << 16}, evaluator};
    Engine<DynamicBoard> untrained{{.memory = 1 << 16}};
    int wins = 0;
    for (std::uint64_t game = 0; game < 60; ++game) {
        DynamicBoard board = test::random_position(start, empty_count(start) - 4, game / 2);
        const Color own = game % 2 == 0 ? Color::black : Color::white;
        while (!is_over(board))
            board
                .play((board.turn() == own ? learned : untrained)
                          .search(board, {.depth = 2})
                          .move.value())
                .value();
        wins += margin(board, own) > 0 ? 1 : 0;
    }
    return wins;
}

struct CountingResource final : std::pmr::memory_resource {
    std::size_t held = 0;

    void* do_allocate(std::size_t bytes, std::size_t alignment) override {
        held += bytes;
        return std::pmr::new_delete_resource()->allocate(bytes, alignment);
    }

    void do_deallocate(void* start, std::size_t bytes, std::size_t alignment) override {
        held -= bytes;
        std::pmr::new_delete_resource()->deallocate(start, bytes, alignment);
    }

    [[nodiscard]] bool do_is_equal(const memory_resource& other) const noexcept override {
        return this == &other;
    }
};

} // namespace

TEST_CASE("learned weights beat the rules of thumb, load again, and can be learned further") {
    const DynamicBoard start = small_start();
    const LearnedEvaluator evaluator = learn(start, {.games = 6000}).value();
    CHECK(wins_of(evaluator, start) >= 38);
    CHECK(evaluator.spread(20, 0, 6) > evaluator.spread(20, 4, 6));
    CHECK(evaluator.spread(20, 0, 6) < 1500);

    const LearnedEvaluator loaded = LearnedEvaluator::load(evaluator.bytes()).value();
    const DynamicBoard board = test::random_position(start, 12, 1);
    CHECK(loaded.variant() == start.variant());
    CHECK(loaded(board) == evaluator(board));
    CHECK(loaded(transformed(board, Symmetry::rotate_180)) == evaluator(board));
    CHECK(Engine<DynamicBoard>{{}, loaded}.solve(board).score ==
          Solver<DynamicBoard>{}.search(board).score);
    CHECK(wins_of(learn(start, {.games = 10, .earlier = loaded}).value(), start) >= 38);
}

TEST_CASE("slices and instruction sets do not change what is learned, and a seed does") {
    for (const DynamicBoard& start : {small_start(), test::random_variant_start({9, 4}, 3)}) {
        const std::string whole{learn(start, {.games = 100, .seed = 1}).value().bytes()};
        Learner learner = Learner::create(start, {.games = 100, .seed = 1}).value();
        cap_isa(Isa::portable);
        double done = 0;
        while (!learner.work({})) {
            REQUIRE(learner.progress() >= done);
            done = learner.progress();
        }
        cap_isa(Isa::avx512);
        CHECK(learner.progress() == 1);
        CHECK(learner.work({})->bytes() == whole);
        CHECK(learn(start, {.games = 100, .seed = 2}).value().bytes() != whole);
    }
}

TEST_CASE("learning that is stopped still gives weights, on the oddest shapes too") {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        const DynamicBoard start =
            test::random_variant_start({4, 4 + static_cast<int>(seed % 3)}, seed);
        const auto evaluator =
            learn(start, {.games = LearnOptions::max_games, .stop = [] { return true; }});
        test::require_sound(
            start, Engine<DynamicBoard>{{.memory = 1 << 16}, evaluator.value()}.search(start));
    }
}

TEST_CASE("weights for another variant are refused by name") {
    const LearnedEvaluator evaluator = learn(small_start(), {.games = 1}).value();
    const std::string refusal = "the weights are for 6x7 octagon, not 8x8";
    CHECK(evaluator.fits({}).error().cause() == refusal);
    CHECK(learn(DynamicBoard{}, {.earlier = evaluator}).error().cause() == refusal);
    CHECK(PatternEvaluator<8>::load(evaluator.bytes()).error().cause() == refusal);
    CHECK(Engine<DynamicBoard>{{}, evaluator}.analyze(DynamicBoard{}, {.depth = 3}).score ==
          Engine<DynamicBoard>{}.analyze(DynamicBoard{}, {.depth = 3}).score);
    CHECK(learn(DynamicBoard{}, {.games = 0}).error().code() == ErrorCode::out_of_range);
}

TEST_CASE("the trainer's weights give the same estimates through either evaluator") {
    const LearnedEvaluator general = LearnedEvaluator::load(detail::built_in_weights<6>()).value();
    for (int empties = 1; empties < 32; ++empties) {
        const auto board = test::random_position(BitBoard<6>{}, empties, 1);
        CHECK(general(board_cast<DynamicBoard>(board).value()) == trained_evaluator<6>()(board));
    }
}

TEST_CASE("tables and weights come from the host's memory, and all go back") {
    CountingResource resource;
    {
        Engine<Board> engine{{.memory = 4 << 20, .memory_resource = &resource}};
        const std::size_t at_first = resource.held;
        CHECK(at_first > (11 << 20));
        engine.search(Board{}, {.depth = 8});
        CHECK(resource.held == at_first);
        const auto evaluator = learn(small_start(), {.games = 1, .memory_resource = &resource});
        CHECK(resource.held > at_first + 100'000);
    }
    CHECK(resource.held == 0);
}
