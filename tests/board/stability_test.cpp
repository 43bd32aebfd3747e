#include <doctest/doctest.h>
#include <reversi/rules.hpp>

#include "support/positions.hpp"

using namespace reversi;

namespace {

/// The discs that change color somewhere in the game tree below `board`.
template <class B>
auto ever_flipped(const B& board) -> decltype(board.legal_moves()) {
    decltype(board.legal_moves()) flipped;
    for (const Square move : board.legal_moves())
        flipped |= board.flips(move) | ever_flipped(after_unchecked(board, move));
    return must_pass(board) ? ever_flipped(after_unchecked(board, Move::pass())) : flipped;
}

template <class B>
auto all_stable(const B& board) {
    return stable_discs(board, Color::black) | stable_discs(board, Color::white);
}

template <class B>
void check_stable_in_every_future() {
    int stable = 0;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        const B board = test::random_position(B{}, 7, seed);
        INFO(to_string(board));
        CHECK((all_stable(board) & ever_flipped(board)).empty());
        stable += all_stable(board).size();
    }
    CHECK(stable > 30);
}

} // namespace

TEST_CASE("no line of play flips a stable disc") {
    check_stable_in_every_future<BitBoard<4, 6>>();
    check_stable_in_every_future<Board>();
    check_stable_in_every_future<BitBoard<10>>();
}

TEST_CASE("stable discs outlast random games from set-up positions") {
    for (const Size size : {Size{4, 4}, Size{16, 4}, Size{6, 14}, Size{16, 16}}) {
        Random random{3};
        for (std::uint64_t seed = 0; seed < 12; ++seed) {
            DynamicBoard board = test::strewn_position(size, seed);
            for (SquareSet<16> stable; !is_over(board);) {
                stable |= all_stable(board);
                const Move move = test::random_move(board, random);
                REQUIRE((move.is_pass() || (board.flips(move.square()) & stable).empty()));
                board.play_unchecked(move);
            }
        }
    }
}

TEST_CASE("every edge run from a corner is stable, and so is a full board") {
    for (const Size size : {Size{4, 6}, Size{8, 8}, Size{16, 16}}) {
        for (const DynamicBoard& board : test::varied_positions(size)) {
            for (const Symmetry symmetry : symmetries(size)) {
                const DynamicBoard image = transformed(board, symmetry);
                const SquareSet<16> stable = all_stable(image);
                const std::optional<Color> corner = image.at({0, 0});
                for (int i = 0; corner && image.at({i, 0}) == corner; ++i)
                    REQUIRE(stable.contains({i, 0}));
                for (int i = 0; corner && image.at({0, i}) == corner; ++i)
                    REQUIRE(stable.contains({0, i}));
            }
            if (empty_count(board) == 0)
                CHECK(stable_discs(board, Color::white) == board.discs(Color::white));
        }
    }
}

TEST_CASE("frontier discs are those next to an empty square") {
    for (const Size size : {Size{4, 6}, Size{16, 4}}) {
        for (const DynamicBoard& board : test::varied_positions(size)) {
            SquareSet<16> expected;
            for (const Square disc : board.discs(Color::white)) {
                for (int i = 0; i < 9; ++i) {
                    const Square next{disc.column() + i % 3 - 1, disc.row() + i / 3 - 1};
                    if (size.contains(next) && !board.at(next))
                        expected.insert(disc);
                }
            }
            CHECK(frontier_discs(board, Color::white) == expected);
        }
    }
}
