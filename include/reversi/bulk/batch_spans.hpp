#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>

#include "../board/bit_board.hpp"

namespace reversi::inline v1::detail {

/// Positions as raw words.
template <class Span>
struct Sides {
    Span mine;
    Span theirs;
};

/// Reads and writes the items of a batch alike, whether they are boards and sets or raw words.
template <class B>
struct BatchSpans {
    static constexpr Size size = B::size();
    using T = Bits<size.area()>;
    using Set = SquareSet<size.width, size.height>;
    using Words = std::span<std::uint64_t>;
    static constexpr int no_square = 64 * word_count<T>;

    template <class Item>
    static std::size_t length(std::span<Item> items) noexcept {
        return items.size() / (std::is_integral_v<Item> ? word_count<T> : 1);
    }

    template <class Span>
    static std::size_t length(Sides<Span> sides) noexcept {
        REVERSI_ASSERT(sides.mine.size() == sides.theirs.size());
        return length(sides.mine);
    }

    static REVERSI_INLINE T read(std::span<const std::uint64_t> words, std::size_t index) noexcept {
        T bits{};
        REVERSI_UNROLL
        for (std::size_t i = 0; i < word_count<T>; ++i)
            word(bits, i) = words[index * word_count<T> + i];
        return bits;
    }

    /// A move's square by its index. It is `no_square` for a pass, or a square off the board.
    static REVERSI_INLINE int square(std::span<const Move> moves, std::size_t index) noexcept {
        const Move& move = moves[index];
        return move.is_pass() || !size.contains(move.square()) ? no_square
                                                               : size.index(move.square());
    }

    static REVERSI_INLINE int square(std::span<const std::uint64_t> moves,
                                     std::size_t index) noexcept {
        const T move = read(moves, index);
        return any(move) ? lowest_bit(move) : no_square;
    }

    template <class Item>
    static REVERSI_INLINE const B& board(std::span<Item> boards, std::size_t index) noexcept {
        return boards[index];
    }

    /// Black stands for the side to move.
    template <class Span>
    static REVERSI_INLINE B board(Sides<Span> sides, std::size_t index) noexcept {
        B made;
        Raw::set_discs(made, read(sides.mine, index), read(sides.theirs, index), Color::black);
        return made;
    }

    static REVERSI_INLINE void write(Words words, std::size_t index, const T& bits) noexcept {
        REVERSI_UNROLL
        for (std::size_t i = 0; i < word_count<T>; ++i)
            words[index * word_count<T> + i] = word(bits, i);
    }

    static REVERSI_INLINE void write(std::span<Set> sets, std::size_t index,
                                     const T& bits) noexcept {
        sets[index] = Raw::set<Set>(bits);
    }

    /// `mine` are the discs of the side to move now, and `has_turned` says that it is the other
    /// side.
    static REVERSI_INLINE void write(std::span<B> boards, std::size_t index, const T& mine,
                                     const T& theirs, bool has_turned) noexcept {
        const Color turn = boards[index].turn();
        Raw::set_discs(boards[index], mine, theirs, has_turned ? opponent(turn) : turn);
    }

    static REVERSI_INLINE void write(Sides<Words> sides, std::size_t index, const T& mine,
                                     const T& theirs, bool /*has_turned*/) noexcept {
        write(sides.mine, index, mine);
        write(sides.theirs, index, theirs);
    }
};

} // namespace reversi::inline v1::detail
