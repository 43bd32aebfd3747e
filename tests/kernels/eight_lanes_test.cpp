// The code that AVX-512 runs on its wide vectors, here compiled for any CPU.
#include <doctest/doctest.h>
#include <reversi/bulk/batch_playouts.hpp>
#include <reversi/bulk/perft.hpp>
#include <reversi/bulk/playout.hpp>

#include <span>
#include <vector>

#include "support/data.hpp"
#include "support/positions.hpp"

using namespace reversi;

namespace {

struct EightLanes : detail::Portable {
    static constexpr std::size_t lanes = 8;
};

} // namespace

TEST_CASE_TEMPLATE("eight lanes find and flip as single boards do", B, Board, BitBoard<10>) {
    using Many = detail::Across<B::size().width, B::size().height, 8>;
    const std::vector<B> boards = test::varied_boards<B>();
    Random random{7};
    for (std::size_t first = 0; first + 8 <= boards.size(); first += 8) {
        detail::Column<typename Many::T, 8> mine, theirs, codes, moves, flips;
        std::vector<Square> tries;
        for (std::size_t i = 0; i < 8; ++i) {
            const Move move = test::random_move(boards[first + i], random);
            tries.push_back(move.is_pass() ? Square{0, 0} : move.square());
            mine.set(i, detail::Raw::mine(boards[first + i]));
            theirs.set(i, detail::Raw::theirs(boards[first + i]));
            codes.set(i, Many::code_of(B::size().index(tries[i])));
        }
        const auto own = mine.template load<8>(0);
        const auto other = theirs.template load<8>(0);
        moves.store(0, Many::legal_moves(own, other, true));
        flips.store(0, Many::legal_flips(own, other, codes.template load<8>(0)));
        for (std::size_t i = 0; i < 8; ++i) {
            CHECK(moves.at(i) == detail::Raw::bits(boards[first + i].legal_moves()));
            CHECK(flips.at(i) == detail::Raw::bits(boards[first + i].flips(tries[i])));
        }
    }
}

TEST_CASE("eight lanes, and slices of that width, play the games of single boards") {
    const std::vector<Board> pool = test::varied_boards<Board>();
    std::vector<Board> games;
    // One whole slice, and a block that leaves its last vector partly filled.
    while (games.size() < 512 + 27)
        games.push_back(pool[games.size() % pool.size()]);
    const std::span<Board> all{games};
    const std::size_t sliced = detail::play_in_slices<Board, EightLanes>(all, 5);
    CHECK(sliced == 512);
    detail::play_in_lanes<Board, EightLanes>(all, sliced, 5);
    for (std::size_t i = 0; i < games.size(); ++i) {
        Random own = detail::playout_random(5, i);
        CHECK(games[i] == random_playout(pool[i % pool.size()], own));
    }
}

TEST_CASE_TEMPLATE("eight lanes count the leaves in perft.txt", B, BitBoard<4>, Board) {
    constexpr Size size = B::size();
    const auto mine = detail::Raw::mine(B{});
    const auto theirs = detail::Raw::theirs(B{});
    int checked = 0;
    for (const test::PerftRow& row : test::of_size(test::perft_rows(), size)) {
        if (row.leaves > 500'000 || row.depth < 2 || disc_count(row.board, Color::black) == 0)
            continue;
        using InLanes = detail::LaneCounter<size.width, size.height, EightLanes>;
        CHECK(InLanes::count(mine, theirs, row.depth) == row.leaves);
        detail::SlicedCounter<detail::RunTimeGeometry, EightLanes> in_slices{
            detail::Raw::geometry(row.board)};
        in_slices.add(detail::Raw::mine(row.board), detail::Raw::theirs(row.board), row.depth);
        CHECK(in_slices.finish() == row.leaves);
        ++checked;
    }
    CHECK(checked >= 7);
}
