// The kernels for one board, on every instruction set that this CPU has.
#include <doctest/doctest.h>
#include <reversi/board/dispatch.hpp>
#include <reversi/board/rules.hpp>

#include <vector>

#include "support/positions.hpp"

using namespace reversi;

TEST_CASE("the cap lowers the instruction set, and cannot raise it") {
    cap_isa(Isa::portable);
    CHECK(active_isa() == Isa::portable);
    cap_isa(Isa::avx512);
    CHECK(active_isa() == supported_isa());
    CHECK(to_string(Isa::portable) == "portable");
    CHECK(to_string(Isa::avx2) == "avx2");
    CHECK(to_string(Isa::avx512) == "avx512");
}

TEST_CASE("each instruction set runs its own kernels") {
    std::size_t narrower = 0;
    test::for_each_isa([&](Isa /*isa*/) {
        const auto lanes_of = [](auto kernels) { return decltype(kernels)::lanes; };
        CHECK(detail::run_widest<Board>(lanes_of) > narrower);
        CHECK(detail::run_tuned<ArrayBoard<8>>(lanes_of) == detail::Portable::lanes);
        narrower = detail::run_widest<Board>(lanes_of);
    });
    CHECK(narrower > 0);
}

TEST_CASE(
    "the kernels find and play the moves that the plain rules do, and so do a board's members") {
    test::for_each_size([]<class B>(B) {
        const std::vector<B> boards = test::varied_boards<B>();
        test::for_each_isa([&](Isa isa) {
            for (const B& board : boards) {
                INFO(to_string(isa), " ", to_string(board));
                using Array = ArrayBoard<B::size().width, B::size().height>;
                const Array reference = board_cast<Array>(board).value();
                const auto legal = reference.legal_moves();
                REQUIRE(board.legal_moves() == legal);
                REQUIRE(detail::run_tuned<B>([&](auto kernels) {
                            return detail::Rules<B, decltype(kernels)>::moves(board);
                        }) == detail::Raw::bits(legal));
                int rank = 0;
                for (const Square square : legal) {
                    const B next = detail::run_tuned<B>([&](auto kernels) {
                        using Play = detail::Rules<B, decltype(kernels)>;
                        return Play::play(board, Play::nth_move(detail::Raw::bits(legal), rank));
                    });
                    REQUIRE(next == after_unchecked(board, square));
                    REQUIRE(board_cast<Array>(next).value() == after_unchecked(reference, square));
                    ++rank;
                }
            }
        });
    });
}

TEST_CASE("the flip kernels find nothing on an empty square that is not a move") {
    test::for_each_isa([](Isa /*isa*/) {
        for (std::uint64_t seed = 0; seed < 300; ++seed) {
            const Board board = board_cast<Board>(test::strewn_position({8, 8}, seed)).value();
            for (const Square square : ~(board.discs(Color::black) | board.discs(Color::white))) {
                const std::uint64_t flips = detail::run_tuned<Board>([&](auto kernels) {
                    return decltype(kernels)::flips(
                        detail::Raw::geometry(board), detail::Raw::mine(board),
                        detail::Raw::theirs(board), Board::size().index(square));
                });
                REQUIRE(flips == board.flips(square).bits()[0]);
            }
        }
    });
}
