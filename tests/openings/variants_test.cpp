#include <doctest/doctest.h>
#include <reversi/openings.hpp>

#include <unordered_set>
#include <vector>

#include "support/books.hpp"

using namespace reversi;

TEST_CASE("a variant's book is resumed and merged, but not with another variant's") {
    const DynamicBoard start = starting_board(Variant::cross({7, 7})).value();
    const Book small = test::quick_book(10, start);
    test::Builder builder = test::quick_builder(start);
    builder.add(small).value();
    CHECK(builder.position_count() == 10);
    const Book large = test::grown(builder, 30);
    const Book both = merge_books(std::vector{Book{}, small, large}).value();
    CHECK(both.variant() == start.variant());
    CHECK(both.position_count() == 30);
    CHECK(test::walk(both, start) == test::walk(large, start));

    const DynamicBoard whole = DynamicBoard::create({7, 7}).value();
    const Book other = test::quick_book(2, whole);
    CHECK(builder.add(other).error().cause() == "the book is for 7x7, not 7x7 cross");
    CHECK(builder.add(Game{whole}).error().cause() == "the book is for 7x7 cross, not 7x7");
    CHECK(!merge_books(std::vector{small, other}));
}

TEST_CASE("a whole book of a variant has the value of perfect play") {
    for (const Goal goal : {Goal::most, Goal::fewest}) {
        const Variant variant{{5, 4}, {{0, 0}, {4, 0}, {4, 1}, {4, 2}, {4, 3}, {0, 3}}, goal};
        const DynamicBoard start = starting_board(variant, Start::open).value();
        const Book book = test::quick_book(60, start, {.limits = {.depth = 14}});
        CHECK(book.moves(start).at(0).score.expected_hundredths() ==
              Negamax<DynamicBoard>{}.search(start, {.depth = 30}).score.expected_hundredths());
    }
}

TEST_CASE("only the plain game has names") {
    for (const Variant& variant : {Variant{}, Variant::octagon(), Variant{.goal = Goal::fewest}}) {
        const auto game = parse_game<DynamicBoard>("f5d6", {.variant = variant}).value();
        CHECK(opening_name(game).has_value() == variant.is_plain());
    }
}

TEST_CASE("a variant's balanced starts are distinct under its own symmetries") {
    const StartsOptions four{.count = 4, .moves = 1, .within = 6400, .limits = {.depth = 1}};
    CHECK(!balanced_starts(starting_board(Variant::octagon()).value(), four));
    CHECK(balanced_starts(starting_board({.blocked = {Square{1, 0}}}).value(), four));

    const DynamicBoard start = starting_board({.size = {7, 7}, .goal = Goal::fewest}).value();
    const auto games =
        balanced_starts(start, {.count = 10, .moves = 4, .limits = {.depth = 2}}).value();
    std::unordered_set<DynamicBoard> seen;
    for (const Game<DynamicBoard>& game : games) {
        CHECK(game.board().variant() == start.variant());
        seen.insert(canonical(game.board()).board);
    }
    CHECK(seen.size() == 10);
}
