// Any board seen as bits, so that scoring, stability and evaluation are each written once.
#pragma once

#include <optional>

#include "../core/square_set.hpp"
#include "../kernels/geometry.hpp"
#include "board_like.hpp"

namespace reversi::inline v1::detail {

/// The squares of a variant, as the bits of a layout.
template <int Width, int Height>
constexpr Bits<Width * Height> squares_in(const Variant& variant) noexcept {
    using T = Bits<Width * Height>;
    T squares = variant.size == Size{Width, Height}
                    ? grid_of<Width, Height>.all
                    : rectangle<T>(variant.size.width, variant.size.height, Width);
    for (const Square square : variant.blocked)
        squares = squares & ~single_bit<T>(Size{Width, Height}.index(square));
    return squares;
}

/// For a board that is not on bit sets, and is read through its members.
template <class B, int Width, int Height>
struct TraitsByMembers {
    static constexpr Size layout{Width, Height};
    using Set = SquareSet<Width, Height>;
    using Bits = detail::Bits<Width * Height>;

    static constexpr Goal goal(const B& board) { return variant_of(board).goal; }
    static constexpr int square_count(const B& board) { return variant_of(board).square_count(); }

    static REVERSI_INLINE constexpr Grid<Bits> grid(const B& board) {
        return grid_of<Width, Height>.cut_to(board.size(),
                                             squares_in<Width, Height>(variant_of(board)));
    }

    static constexpr Bits discs(const B& board, Color color) {
        const Size size = board.size();
        Set set;
        for (int row = 0; row < size.height; ++row) {
            for (int column = 0; column < size.width; ++column) {
                if (board.at({column, row}) == color)
                    set.insert({column, row});
            }
        }
        return Raw::bits(set);
    }
};

/// For a user's own board.
template <class B>
struct BoardTraits : TraitsByMembers<B, 16, 16> {
    /// Whether a position is only its variant, its discs and its turn, under the usual rules.
    static constexpr bool is_plain = false;
};

template <int Width, int Height>
struct BoardTraits<ArrayBoard<Width, Height>>
    : TraitsByMembers<ArrayBoard<Width, Height>, Width, Height> {
    static constexpr bool is_plain = true;
};

template <class B, class Geometry>
struct TraitsOnBitSets {
    static constexpr bool is_plain = true;
    static constexpr Size layout = Geometry::layout;
    using Set = SquareSet<layout.width, layout.height>;
    using Bits = typename Geometry::Bits;

    static REVERSI_INLINE constexpr Goal goal(const B& board) noexcept {
        return Raw::geometry(board).goal();
    }

    static REVERSI_INLINE constexpr int square_count(const B& board) noexcept {
        return Raw::geometry(board).square_count();
    }

    static REVERSI_INLINE constexpr decltype(auto) grid(const B& board) noexcept {
        return Raw::geometry(board).grid();
    }

    static REVERSI_INLINE constexpr Bits discs(const B& board, Color color) noexcept {
        return Raw::bits(board.discs(color));
    }
};

template <int Width, int Height>
struct BoardTraits<BitBoard<Width, Height>>
    : TraitsOnBitSets<BitBoard<Width, Height>, FixedGeometry<Width, Height>> {};

template <>
struct BoardTraits<DynamicBoard> : TraitsOnBitSets<DynamicBoard, RunTimeGeometry> {};

/// A board that can be set up square by square, as all of the library's can.
template <class B>
concept EditableBoard = BoardLike<B> && requires(B board) {
    board.set(Square{}, std::optional<Color>{});
    board.set_turn(Color::black);
};

} // namespace reversi::inline v1::detail
