#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>

#include "../board/bit_board.hpp"
#include "../kernels/dispatch.hpp"
#include "block.hpp"

namespace reversi::inline v1 {

/// Operations on any number of `BitBoard`s at once, several to a vector register:
///
///     Batch<Board>::legal_moves(boards, moves);
///
/// Each comes for boards and for raw words. In raw words a position is the discs of the side to
/// move (`mine`) and those of the other side (`theirs`), a move is a set of one square, or of none
/// for a pass, and every set takes `words_per_set` words, laid out as in `SquareSet::Words`.
///
/// Precondition for all: the spans describe equally many positions, and raw words are valid ones.
template <class B>
class Batch {
    static_assert(detail::IsBitBoard<B>, "Batch needs a BitBoard");

    static constexpr Size size = B::size();
    using Set = SquareSet<size.width, size.height>;
    using Bits = detail::Bits<size.area()>;
    using Words = std::span<std::uint64_t>;
    using ConstWords = std::span<const std::uint64_t>;

public:
    static constexpr std::size_t words_per_set = detail::word_count<Bits>;

    static void legal_moves(std::span<const B> boards, std::span<Set> moves) noexcept {
        find_moves(boards, moves);
    }

    static void legal_moves(ConstWords mine, ConstWords theirs, Words moves) noexcept {
        find_moves(Sides<ConstWords>{mine, theirs}, moves);
    }

    /// What each move would flip: nothing for a pass or an illegal move.
    static void flips(std::span<const B> boards, std::span<const Move> moves,
                      std::span<Set> flipped) noexcept {
        find_flips(boards, moves, flipped);
    }

    static void flips(ConstWords mine, ConstWords theirs, ConstWords moves,
                      Words flipped) noexcept {
        find_flips(Sides<ConstWords>{mine, theirs}, moves, flipped);
    }

    /// Precondition: every move is legal, or a pass, which hands over the turn in any position.
    static void play_unchecked(std::span<B> boards, std::span<const Move> moves) noexcept {
        play_moves(boards, moves);
    }

    /// Afterwards `mine` holds the discs of the new side to move.
    static void play_unchecked(Words mine, Words theirs, ConstWords moves) noexcept {
        play_moves(Sides<Words>{mine, theirs}, moves);
    }

    /// Plays each game to its end with uniformly random moves. The game depends only on the
    /// position, its place in the span and the seed.
    static void play_out(std::span<B> boards, std::uint64_t seed) noexcept {
        for_each_block(boards, [&](auto& block) REVERSI_INLINE_LAMBDA {
            block.play_out(seed);
            write_positions(block, boards);
        });
    }

    /// Afterwards `mine` still holds the discs of the side that was to move at first.
    static void play_out(Words mine, Words theirs, std::uint64_t seed) noexcept {
        for_each_block(Sides<Words>{mine, theirs}, [&](auto& block) REVERSI_INLINE_LAMBDA {
            block.play_out(seed);
            for (std::size_t i = 0; i < block.size; ++i) {
                write(block.turned[i] ? theirs : mine, block.first + i, block.mine.at(i));
                write(block.turned[i] ? mine : theirs, block.first + i, block.theirs.at(i));
            }
        });
    }

private:
    template <class Span>
    struct Sides {
        Span mine;
        Span theirs;
    };

    template <class Item>
    static std::size_t length(std::span<Item> items) noexcept {
        return items.size() / (std::is_integral_v<Item> ? words_per_set : 1);
    }

    template <class Span>
    static std::size_t length(Sides<Span> sides) noexcept {
        REVERSI_ASSERT(sides.mine.size() == sides.theirs.size());
        return length(sides.mine);
    }

    static REVERSI_INLINE Bits read(ConstWords words, std::size_t index) noexcept {
        Bits bits{};
        for (std::size_t i = 0; i < words_per_set; ++i)
            detail::word(bits, i) = words[index * words_per_set + i];
        return bits;
    }

    static REVERSI_INLINE Bits read(std::span<const Move> moves, std::size_t index) noexcept {
        const Move move = moves[index];
        return move.is_pass() || !size.contains(move.square())
                   ? Bits{}
                   : detail::single_bit<Bits>(size.index(move.square()));
    }

    static REVERSI_INLINE void write(Words words, std::size_t index, const Bits& bits) noexcept {
        for (std::size_t i = 0; i < words_per_set; ++i)
            words[index * words_per_set + i] = detail::word(bits, i);
    }

    static REVERSI_INLINE void write(std::span<Set> sets, std::size_t index,
                                     const Bits& bits) noexcept {
        sets[index] = detail::Raw::set<Set>(bits);
    }

    template <class Block, class Positions>
    static REVERSI_INLINE void read_positions(Block& block, Positions positions) noexcept {
        for (std::size_t i = 0; i < block.size; ++i) {
            if constexpr (requires { positions.mine; }) {
                block.mine.set(i, read(positions.mine, block.first + i));
                block.theirs.set(i, read(positions.theirs, block.first + i));
            } else {
                block.mine.set(i, detail::Raw::mine(positions[block.first + i]));
                block.theirs.set(i, detail::Raw::theirs(positions[block.first + i]));
            }
        }
    }

    template <class Block, class Positions>
    static REVERSI_INLINE void write_positions(const Block& block, Positions positions) noexcept {
        for (std::size_t i = 0; i < block.size; ++i) {
            if constexpr (requires { positions.mine; }) {
                write(positions.mine, block.first + i, block.mine.at(i));
                write(positions.theirs, block.first + i, block.theirs.at(i));
            } else {
                B& board = positions[block.first + i];
                const Color turn = block.turned[i] ? opponent(board.turn()) : board.turn();
                detail::Raw::set_discs(board, block.mine.at(i), block.theirs.at(i), turn);
            }
        }
    }

    template <class Block, class Source>
    static REVERSI_INLINE void read_squares(Block& block, Source source) noexcept {
        for (std::size_t i = 0; i < block.size; ++i)
            block.squares.set(i, read(source, block.first + i));
    }

    template <class Block, class Target>
    static REVERSI_INLINE void write_squares(const Block& block, Target target) noexcept {
        for (std::size_t i = 0; i < block.size; ++i)
            write(target, block.first + i, block.squares.at(i));
    }

    template <class Positions, class Work>
    static void for_each_block(Positions positions, Work work) noexcept {
        detail::run_widest<B>([&](auto kernels) REVERSI_INLINE_LAMBDA {
            detail::Block<size.width, size.height, decltype(kernels)> block;
            const std::size_t total = length(positions);
            for (; block.first < total; block.first += block.size) {
                block.size = (std::min)(block.capacity, total - block.first);
                read_positions(block, positions);
                work(block);
            }
        });
    }

    template <class Positions, class Target>
    static void find_moves(Positions positions, Target moves) noexcept {
        REVERSI_ASSERT(length(moves) == length(positions));
        for_each_block(positions, [&](auto& block) REVERSI_INLINE_LAMBDA {
            block.find_moves();
            write_squares(block, moves);
        });
    }

    template <class Positions, class Source, class Target>
    static void find_flips(Positions positions, Source moves, Target flipped) noexcept {
        REVERSI_ASSERT(length(moves) == length(positions) && length(flipped) == length(positions));
        for_each_block(positions, [&](auto& block) REVERSI_INLINE_LAMBDA {
            read_squares(block, moves);
            block.find_flips();
            write_squares(block, flipped);
        });
    }

    template <class Positions, class Source>
    static void play_moves(Positions positions, Source moves) noexcept {
        REVERSI_ASSERT(length(moves) == length(positions));
        for_each_block(positions, [&](auto& block) REVERSI_INLINE_LAMBDA {
            read_squares(block, moves);
            block.play();
            write_positions(block, positions);
        });
    }
};

} // namespace reversi::inline v1
