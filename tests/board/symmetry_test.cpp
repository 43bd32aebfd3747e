#include <doctest/doctest.h>
#include <reversi/rules.hpp>

#include <string>

#include "support/positions.hpp"

using namespace reversi;

TEST_CASE("each symmetry does what its name says") {
    const auto image = [](Symmetry symmetry) {
        return to_string(transformed(test::at("b1"), symmetry, Size{}));
    };
    CHECK(image(Symmetry::identity) == "b1");
    CHECK(image(Symmetry::mirror_columns) == "g1");
    CHECK(image(Symmetry::mirror_rows) == "b8");
    CHECK(image(Symmetry::rotate_180) == "g8");
    CHECK(image(Symmetry::transpose) == "a2");
    CHECK(image(Symmetry::rotate_clockwise) == "h2");
    CHECK(image(Symmetry::rotate_counterclockwise) == "a7");
    CHECK(image(Symmetry::anti_transpose) == "h7");
    CHECK(transformed(Move::pass(), Symmetry::transpose, Size{}) == Move::pass());
    CHECK(symmetries({6, 6}).size() == 8);
    CHECK(symmetries({6, 4}).size() == 4);
}

TEST_CASE("symmetries have inverses, commute with play, and share a canonical form") {
    Random random{2};
    for (const Size size : {Size{6, 4}, Size{8, 8}}) {
        for (const DynamicBoard& board : test::varied_positions(size)) {
            const Canonical<DynamicBoard> first = canonical(board);
            CHECK(transformed(board, first.symmetry) == first.board);
            const Move move = test::random_move(board, random);
            for (const Symmetry symmetry : symmetries(size)) {
                const DynamicBoard image = transformed(board, symmetry);
                CHECK(transformed(image, inverse(symmetry)) == board);
                CHECK(image.legal_moves() == transformed(board.legal_moves(), symmetry, size));
                CHECK(after_unchecked(image, transformed(move, symmetry, size)) ==
                      transformed(after_unchecked(board, move), symmetry));
                CHECK(canonical(image).board == first.board);
            }
        }
    }
}

TEST_CASE("the canonical form puts empty before black before white, on every board type") {
    const auto form = [](std::string_view text) {
        return to_string(canonical(parse_board<DynamicBoard>(text).value()).board);
    };
    CHECK(form("XO-------------- O") == "--------------OX O");
    CHECK(form("O--X--------X--O X") == "X--O--------O--X X");
    for (const Board& board : test::varied_boards<Board>()) {
        const Canonical<Board> first = canonical(board);
        CHECK(to_string(first.board) == form(to_string(board)));
        CHECK(first.board.legal_moves() == transformed(board.legal_moves(), first.symmetry));
    }
}
