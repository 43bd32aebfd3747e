#include <doctest/doctest.h>
#include <reversi/book.hpp>

#include <cstdint>
#include <string>
#include <vector>

#include "support/books.hpp"
#include "support/variants.hpp"

using namespace reversi;

TEST_CASE("a variant's book is found in just the images that keep its rules") {
    std::vector<DynamicBoard> starts{starting_board(Variant::octagon()).value(),
                                     starting_board(Variant::cross(), Start::fixed, 2).value(),
                                     starting_board({.size = {7, 7}}, Start::open).value(),
                                     starting_board({.blocked = {Square{0, 0}}}).value(),
                                     starting_board({.goal = Goal::fewest}).value()};
    for (std::uint64_t seed = 0; seed < 6; ++seed)
        starts.push_back(test::random_variant_start({9, 6}, seed));
    for (const DynamicBoard& start : starts) {
        INFO(to_string(start));
        const Book book = Book::load(std::string{test::quick_book(25, start).bytes()}).value();
        CHECK(book.variant() == start.variant());
        CHECK(book.fits(start.variant(), Scoring::discs));
        for (const DynamicBoard& board : test::walk(book, Game{start}.board())) {
            const std::vector<RatedMove> moves = book.moves(board);
            for (const Symmetry symmetry : symmetries(board.size())) {
                const std::vector<RatedMove> seen = book.moves(transformed(board, symmetry));
                if (keeps_rules(board, symmetry)) {
                    REQUIRE(seen.size() == moves.size());
                    CHECK(seen[0].score == moves[0].score);
                } else if (transformed(board.variant(), symmetry) != board.variant()) {
                    CHECK(seen.empty());
                }
            }
        }
    }
}

TEST_CASE("a book is refused for another variant by name, and never played there") {
    const DynamicBoard octagon = starting_board(Variant::octagon()).value();
    const DynamicBoard fewest = starting_board({.goal = Goal::fewest}).value();
    const Book book = test::quick_book(3, octagon);
    CHECK(book.fits({8, 8}, Scoring::discs).error().cause() ==
          "the book is for 8x8 octagon, not 8x8");
    CHECK(built_in_book().fits(fewest.variant(), Scoring::discs).error().cause() ==
          "the book is for 8x8, not 8x8, fewest discs");
    CHECK(Book{}.fits(fewest.variant(), Scoring::discs));
    CHECK(book.moves(Board{}).empty());
    CHECK(!Engine<Board>{}.set_book(book));

    Engine<DynamicBoard> engine{{.book = built_in_book()}};
    CHECK(!engine.set_book(book));
    CHECK(!engine.search(fewest, {.depth = 1}).from_book);
    CHECK(!engine.search(octagon, {.depth = 1}).from_book);
    CHECK(!engine.set_book(built_in_book()));
    CHECK(engine.set_book(book));
    CHECK(engine.search(octagon).from_book);
    CHECK(!engine.search({}, {.depth = 1}).from_book);
}
