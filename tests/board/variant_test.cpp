#include <doctest/doctest.h>
#include <reversi/reversi.hpp>

#include <string>

#include "support/variants.hpp"

using namespace reversi;

namespace {

std::string names_of(const SquareSet<16>& squares) {
    std::string names;
    for (const Square square : squares)
        names += to_string(square);
    return names;
}

} // namespace

TEST_CASE("a variant's start, corners and edges follow from its shape") {
    const DynamicBoard octagon = starting_board(Variant::octagon()).value();
    CHECK(empty_count(octagon) == 48);
    CHECK(names_of(corner_squares(octagon)) == "c1f1a3h3a6h6c8f8");
    CHECK(names_of(edge_squares(octagon)) == "d1e1b2g2a4h4a5h5b7g7d8e8");
    CHECK(empty_count(starting_board(Variant::cross()).value()) == 44);
    CHECK(to_string(starting_board({{5, 5}}).value()) == "------OX---XO------------ X");
    CHECK(validate(octagon, Square{0, 0}).error().code() == ErrorCode::blocked);
    CHECK(!board_cast<Board>(octagon));
}

TEST_CASE("a handicap gives black corners, far apart") {
    const auto corners = [](int handicap) {
        const DynamicBoard board = starting_board({}, Start::fixed, handicap).value();
        return names_of(board.discs(Color::black) & corner_squares(board));
    };
    CHECK(corners(1) == "a1");
    CHECK(corners(2) == "a1h8");
    CHECK(corners(3) == "a1h1h8");
    CHECK(starting_board({}, Start::fixed, 5).error().cause() ==
          "the handicap must be from 0 to 4 corners");
}

TEST_CASE("a shape with no room to start says so") {
    CHECK(starting_board(Variant::cross({4, 4}))
              .error()
              .cause()
              .starts_with("the shape has no room to start"));
    CHECK(starting_board({{8, 8}, SquareSet<16>{{3, 3}}})
              .error()
              .cause()
              .starts_with("the shape has no room"));
    CHECK(starting_board({{4, 4}, {{0, 1}, {1, 0}, {3, 2}, {2, 3}, {2, 0}, {0, 2}, {3, 1}, {1, 3}}})
              .error()
              .cause()
              .ends_with("the first four discs"));
    CHECK(starting_board({{6, 6}, {{7, 7}}}).error().code() == ErrorCode::off_board);
}

TEST_CASE("with the goal of fewest discs, the winner's margin is still positive") {
    const auto board = parse_board<DynamicBoard>("XXX= XXX= ==== O--= X fewest").value();
    CHECK(outcome(board) == Outcome::white_wins);
    CHECK(margin(board, Color::white) == 5);
    CHECK(margin(board, Color::white, Scoring::tournament) == 7);
}

TEST_CASE("games of random variants are saved whole, mirror, and keep their stable discs") {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        Random random{seed};
        const Size size{4 + random.below(13), 4 + random.below(13)};
        Game<DynamicBoard> game{test::random_variant_start(size, seed)};
        SquareSet<16> stable;
        while (!is_over(game.board())) {
            const DynamicBoard board = game.board();
            REQUIRE((stable & ~board.discs(Color::black)).empty());
            stable |= stable_discs(board, Color::black);
            REQUIRE((corner_squares(board) & board.discs(Color::black) & ~stable).empty());
            if (game.ply() < 6)
                REQUIRE(perft(canonical(board).board, 2) == perft(board, 2));
            const SquareSet<16> moves = board.legal_moves();
            game.play(*std::next(moves.begin(), random.below(moves.size()))).value();
        }
        const DynamicBoard end = game.board();
        REQUIRE(parse_game<DynamicBoard>(to_string(game)).value() == game);
        REQUIRE(parse_board<DynamicBoard>(to_string(end)).value() == end);
        REQUIRE(transformed(end, Symmetry::rotate_180).variant() ==
                transformed(end.variant(), Symmetry::rotate_180));
    }
}
