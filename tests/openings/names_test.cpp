#include <doctest/doctest.h>
#include <reversi/openings.hpp>

#include <iterator>

#include "support/positions.hpp"

using namespace reversi;

TEST_CASE("every name is found at its own position, in every image") {
    CHECK(std::size(detail::named_openings) == 63);
    for (const detail::NamedOpening& opening : detail::named_openings) {
        const Board board = parse_game<Board>(opening.moves).value().board();
        for (const Symmetry symmetry : symmetries(board.size()))
            CHECK(opening_name(transformed(board, symmetry)) == opening.name);
    }
}

TEST_CASE("a name is found by another first move, and by another order of moves") {
    CHECK(opening_name(parse_game<DynamicBoard>("c4e3f6e6f5").value().board()) == "Tiger");
    CHECK(opening_name(parse_game<ArrayBoard<8>>("f5d6c4d3c3").value().board()) == "Tiger");
}

TEST_CASE("a game keeps the last name that it passed") {
    Game<Board> game = parse_game<Board>("f5d6c3d3c4f4").value();
    CHECK(!opening_name(game.board()));
    CHECK(opening_name(game) == "Tiger");
    game.undo();
    game.undo();
    CHECK(opening_name(game) == "Perpendicular Opening");
}

TEST_CASE("the start has no name, and nor has anything on another size") {
    CHECK(!opening_name(Board{}));
    CHECK(!opening_name(Game<Board>{}));
    CHECK(!opening_name(test::random_game(BitBoard<10>{}, 1)));
}
