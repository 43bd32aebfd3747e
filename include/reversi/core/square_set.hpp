#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string> // The lightest header already in use that declares the iterator tags.

#include "bits.hpp"
#include "color.hpp"
#include "expected.hpp"
#include "grid.hpp"
#include "square.hpp"

namespace reversi::inline v1 {

namespace detail {
/// The library's own unchecked way to the bits of sets and boards.
struct Raw;
} // namespace detail

/// A set of squares of a `Width` x `Height` board. It iterates row by row from a1.
template <int Width, int Height>
class SquareSet {
    static_assert(Size{Width, Height}.is_supported(),
                  "a board's width and height must be from 4 to 16");

    static constexpr Size extent{Width, Height};
    using Bits = detail::Bits<Width * Height>;

public:
    /// Raw words. Square number `row * Width + column` is bit `number % 64` of word `number / 64`.
    using Words = std::array<std::uint64_t, detail::words_for(Width* Height)>;

    /// A forward iterator that gives each `Square` by value.
    class Iterator {
    public:
        using iterator_category = std::input_iterator_tag;
        using iterator_concept = std::forward_iterator_tag;
        using value_type = Square;
        using difference_type = std::ptrdiff_t;
        using pointer = void;
        using reference = Square;

        constexpr Iterator() noexcept = default;

        constexpr Square operator*() const noexcept {
            Bits copy = rest_;
            return extent.square(detail::pop_lowest(copy));
        }

        constexpr Iterator& operator++() noexcept {
            detail::pop_lowest(rest_);
            return *this;
        }

        constexpr Iterator operator++(int) noexcept {
            const Iterator before = *this;
            ++*this;
            return before;
        }

        friend constexpr bool operator==(const Iterator&, const Iterator&) noexcept = default;

    private:
        friend SquareSet;
        constexpr explicit Iterator(const Bits& rest) noexcept : rest_(rest) {}

        Bits rest_{};
    };

    /// The empty set.
    constexpr SquareSet() noexcept = default;

    /// Precondition: the squares are on the board.
    constexpr SquareSet(std::initializer_list<Square> squares) noexcept {
        for (const Square square : squares)
            insert(square);
    }

    /// Fails if a bit past the last square is set.
    static constexpr Expected<SquareSet> from_bits(const Words& words) {
        SquareSet set;
        for (std::size_t i = 0; i < words.size(); ++i)
            detail::word(set.bits_, i) = words[i];
        if (detail::any(set.bits_ & ~detail::grid_of<Width, Height>.all))
            return Error{ErrorCode::bad_position, "a bit past the last square is set"};
        return set;
    }

    /// The set as raw words, for `from_bits` to read.
    [[nodiscard]] constexpr Words bits() const noexcept {
        Words words{};
        for (std::size_t i = 0; i < words.size(); ++i)
            words[i] = detail::word(bits_, i);
        return words;
    }

    /// How many squares are in the set.
    [[nodiscard]] constexpr int size() const noexcept {
        // Most boards that use a set of four words leave the last two empty.
        if constexpr (detail::word_count<Bits> == 4) {
            if ((bits_.parts[2] | bits_.parts[3]) == 0)
                return detail::count_bits(bits_.parts[0]) + detail::count_bits(bits_.parts[1]);
        }
        return detail::count_bits(bits_);
    }
    /// Whether no square is in the set.
    [[nodiscard]] constexpr bool empty() const noexcept { return !detail::any(bits_); }

    /// False for a square off the board.
    [[nodiscard]] constexpr bool contains(Square square) const noexcept {
        return extent.contains(square) && detail::has_bit(bits_, extent.index(square));
    }

    /// Precondition: the square is on the board.
    constexpr void insert(Square square) noexcept {
        REVERSI_ASSERT(extent.contains(square));
        bits_ = bits_ | detail::single_bit<Bits>(extent.index(square));
    }

    /// Does nothing for a square off the board.
    constexpr void erase(Square square) noexcept {
        if (extent.contains(square))
            bits_ = bits_ & ~detail::single_bit<Bits>(extent.index(square));
    }

    ///@{
    /// The squares, row by row from a1. An iterator works on its own copy of the set.
    [[nodiscard]] constexpr Iterator begin() const noexcept { return Iterator{bits_}; }
    [[nodiscard]] constexpr Iterator end() const noexcept { return {}; }
    ///@}

    /// Keeps the squares that are also in `other`.
    constexpr SquareSet& operator&=(const SquareSet& other) noexcept {
        bits_ = bits_ & other.bits_;
        return *this;
    }

    /// Adds the squares of `other`.
    constexpr SquareSet& operator|=(const SquareSet& other) noexcept {
        bits_ = bits_ | other.bits_;
        return *this;
    }

    /// Keeps the squares that are in just one of the two sets.
    constexpr SquareSet& operator^=(const SquareSet& other) noexcept {
        bits_ = bits_ ^ other.bits_;
        return *this;
    }

    /// The squares that are in both.
    friend constexpr SquareSet operator&(SquareSet a, const SquareSet& b) noexcept {
        return a &= b;
    }
    /// The squares that are in either.
    friend constexpr SquareSet operator|(SquareSet a, const SquareSet& b) noexcept {
        return a |= b;
    }
    /// The squares that are in just one.
    friend constexpr SquareSet operator^(SquareSet a, const SquareSet& b) noexcept {
        return a ^= b;
    }

    /// The other squares of the board.
    friend constexpr SquareSet operator~(SquareSet set) noexcept {
        set.bits_ = set.bits_ ^ detail::grid_of<Width, Height>.all;
        return set;
    }

    friend constexpr bool operator==(const SquareSet&, const SquareSet&) noexcept = default;

private:
    friend detail::Raw;

    Bits bits_{};
};

struct detail::Raw {
    template <int Width, int Height>
    static REVERSI_INLINE constexpr auto bits(const SquareSet<Width, Height>& set) noexcept {
        return set.bits_;
    }

    template <class Set, class T>
    static REVERSI_INLINE constexpr Set set(const T& bits) noexcept {
        Set result;
        result.bits_ = bits;
        return result;
    }

    /// The discs of the side to move, on a board of bit sets.
    template <class B>
    static REVERSI_INLINE constexpr const auto& mine(const B& board) noexcept {
        return board.mine_;
    }

    template <class B>
    static REVERSI_INLINE constexpr const auto& theirs(const B& board) noexcept {
        return board.theirs_;
    }

    template <class B>
    static REVERSI_INLINE constexpr const auto& geometry(const B& board) noexcept {
        return board.geometry_;
    }

    template <class B, class T>
    static REVERSI_INLINE constexpr void set_discs(B& board, const T& mine, const T& theirs,
                                                   Color turn) noexcept {
        board.mine_ = mine;
        board.theirs_ = theirs;
        board.turn_ = turn;
    }
};

} // namespace reversi::inline v1
