// The code that AVX-512 runs on eight boards at once, here compiled for any CPU.
#include <doctest/doctest.h>
#include <reversi/bulk/block.hpp>
#include <reversi/bulk/leaf_counter.hpp>
#include <reversi/bulk/playout.hpp>

#include <algorithm>
#include <vector>

#include "support/data.hpp"
#include "support/positions.hpp"

using namespace reversi;

namespace {

struct EightLanes : detail::Portable {
    static constexpr std::size_t lanes = 8;
};

template <class B>
using EightLaneBlock = detail::Block<B::size().width, B::size().height, EightLanes>;

template <class B>
void load_block(EightLaneBlock<B>& block, const std::vector<B>& boards) {
    for (std::size_t i = 0; i < block.size; ++i) {
        block.mine.set(i, detail::Raw::mine(boards[block.first + i]));
        block.theirs.set(i, detail::Raw::theirs(boards[block.first + i]));
    }
}

template <class B>
bool block_holds(const EightLaneBlock<B>& block, std::size_t i, const B& board) {
    return block.mine.at(i) == detail::Raw::mine(board) &&
           block.theirs.at(i) == detail::Raw::theirs(board);
}

} // namespace

TEST_CASE_TEMPLATE("eight lanes find, flip and play as single boards do", B, Board, BitBoard<10>) {
    using Bits = typename detail::Rules<B>::Bits;
    const std::vector<B> boards = test::varied_boards<B>();
    Random random{7};
    // Blocks of 27 leave the last vector partly filled.
    for (EightLaneBlock<B> block; block.first < boards.size(); block.first += block.size) {
        block.size = (std::min)(std::size_t{27}, boards.size() - block.first);
        const B* const first = &boards[block.first];
        load_block(block, boards);
        block.find_moves();
        std::vector<Move> moves;
        for (std::size_t i = 0; i < block.size; ++i) {
            CHECK(block.squares.at(i) == detail::Raw::bits(first[i].legal_moves()));
            moves.push_back(test::random_move(first[i], random));
        }
        const auto load_moves = [&] {
            for (std::size_t i = 0; i < block.size; ++i)
                block.squares.set(i, moves[i].is_pass() ? Bits{}
                                                        : detail::single_bit<Bits>(
                                                              B::size().index(moves[i].square())));
        };

        load_moves();
        block.find_flips();
        for (std::size_t i = 0; i < block.size; ++i)
            CHECK(block.squares.at(i) ==
                  (moves[i].is_pass() ? Bits{}
                                      : detail::Raw::bits(first[i].flips(moves[i].square()))));

        load_moves();
        block.play();
        for (std::size_t i = 0; i < block.size; ++i)
            CHECK(block_holds(block, i, after_unchecked(first[i], moves[i])));

        load_block(block, boards);
        block.play_out(5);
        for (std::size_t i = 0; i < block.size; ++i) {
            Random own = detail::playout_random(5, block.first + i);
            CHECK(block_holds(block, i, detail::play_randomly<detail::Portable>(first[i], own)));
        }
    }
}

TEST_CASE_TEMPLATE("eight lanes count the leaves in perft.txt", B, BitBoard<4>, Board,
                   BitBoard<10>) {
    using Counter = detail::LeafCounter<B::size().width, B::size().height, EightLanes>;
    int checked = 0;
    for (const test::PerftRow& row : test::of_size(test::perft_rows(), B::size())) {
        if (row.leaves > 500'000 || disc_count(row.board, Color::black) == 0)
            continue;
        CHECK(Counter::count(detail::Raw::mine(B{}), detail::Raw::theirs(B{}), row.depth) ==
              row.leaves);
        ++checked;
    }
    CHECK(checked >= 8);
}
