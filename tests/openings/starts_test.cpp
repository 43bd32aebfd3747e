#include <doctest/doctest.h>
#include <reversi/openings.hpp>

#include <cstddef>
#include <cstdlib>
#include <string>
#include <unordered_set>

#include "support/positions.hpp"

using namespace reversi;

namespace {

void check_starts(const DynamicBoard& start, const StartsOptions& options) {
    const auto starts = balanced_starts(start, options).value();
    std::unordered_set<DynamicBoard> distinct;
    for (const Game<DynamicBoard>& game : starts) {
        CHECK(game.board(0) == start);
        CHECK(empty_count(game.board()) == empty_count(start) - options.moves);
        CHECK(!is_over(game.board()));
        const Score score = Engine<DynamicBoard>{}.analyze(game.board(), options.limits, 1).score;
        CHECK(std::abs(score.in_hundredths().value()) <= options.within);
        distinct.insert(canonical(game.board()).board);
    }
    CHECK(distinct.size() == static_cast<std::size_t>(options.count));
}

std::string refusal(const StartsOptions& options, const DynamicBoard& start = {}) {
    const auto starts = balanced_starts(start, options);
    REQUIRE(!starts);
    CHECK(starts.error().code() == ErrorCode::out_of_range);
    return starts.error().message();
}

} // namespace

TEST_CASE("starts are distinct under symmetry, and within the margin by the stated search") {
    check_starts({}, {.count = 12, .moves = 5, .within = 150, .limits = {.depth = 4}});
    check_starts({}, {.count = 4, .moves = 14, .within = 300, .limits = {.nodes = 500}});
    check_starts(test::start_of({4, 4}), {.count = 4, .moves = 7, .limits = {.depth = 5}});
    check_starts(test::start_of({10, 6}, Start::open),
                 {.count = 5, .moves = 6, .within = 500, .limits = {.depth = 2}});
}

TEST_CASE("the seed decides the starts, and a longer list begins with a shorter") {
    StartsOptions options{.count = 5, .moves = 5, .within = 400, .limits = {.depth = 2}};
    const auto few = balanced_starts(Board{}, options).value();
    options.count = 8;
    auto more = balanced_starts(Board{}, options).value();
    more.resize(5);
    CHECK(more == few);
    options.seed = 1;
    CHECK(balanced_starts(Board{}, options).value().at(0) != few.at(0));
}

TEST_CASE("every start that exists can be had, and no more") {
    // There are 14 positions after three moves, apart from mirror images.
    StartsOptions options{.count = 14, .moves = 3, .within = 6400, .limits = {.depth = 1}};
    check_starts({}, options);
    options.count = 15;
    CHECK(refusal(options).starts_with("there are only 14 distinct positions"));
    options.count = 14;
    options.within = 1;
    CHECK(refusal(options).starts_with("there are at most"));
}

TEST_CASE("a hopeless request fails long before every position is searched") {
    int searches = 0;
    const Limits counted{.depth = 1, .progress = [&](const SearchResult&) { ++searches; }};
    const std::string cause = refusal({.count = 1000, .moves = 6, .within = 20, .limits = counted});
    CHECK(cause.starts_with("only about"));
    CHECK(searches < 100);
}

TEST_CASE("an option out of range is named") {
    CHECK(refusal({.count = 0}).find("count") != std::string::npos);
    CHECK(refusal({.count = 100'001}).find("count") != std::string::npos);
    CHECK(refusal({.moves = -1}).find("moves") != std::string::npos);
    CHECK(refusal({.moves = 60}).find("60 empty squares") != std::string::npos);
    CHECK(refusal({.within = -1}).find("margin") != std::string::npos);
}

TEST_CASE("a stop gives the starts found so far") {
    int searches = 0;
    const Limits limits{.depth = 1,
                        .stop = [&] { return searches >= 3; },
                        .progress = [&](const SearchResult&) { ++searches; }};
    CHECK(balanced_starts(Board{}, {.moves = 5, .within = 6400, .limits = limits})->size() == 3);
}

TEST_CASE("a start with a proven winner is judged by its margin") {
    const StartsOptions wanted{.count = 1, .moves = 0, .within = 800, .limits = {.depth = 11}};
    CHECK(balanced_starts(test::start_of({4, 4}), wanted));
}
