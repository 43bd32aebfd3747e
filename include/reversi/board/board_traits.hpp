// Any board seen as bits, so that scoring, stability and evaluation are each written once.
#pragma once

#include <optional>

#include "../core/square_set.hpp"
#include "../kernels/geometry.hpp"
#include "board_like.hpp"

namespace reversi::inline v1::detail {

/// For a user's own board, which is read square by square.
template <class B>
struct BoardTraits {
    /// Whether a position is only its discs and its turn, under the usual rules.
    static constexpr bool is_plain = false;
    static constexpr Size layout{16, 16};
    using Set = SquareSet<16>;
    using Bits = detail::Bits<256>;

    static constexpr Grid<Bits> grid(const B& board) { return {board.size(), 16}; }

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

/// For the library's boards.
template <class B, class Geometry>
struct OwnBoardTraits {
    static constexpr bool is_plain = true;
    static constexpr Size layout = Geometry::layout;
    using Set = SquareSet<layout.width, layout.height>;
    using Bits = typename Geometry::Bits;

    static REVERSI_INLINE constexpr const Grid<Bits>& grid(const B& board) noexcept {
        return Geometry{board.size()}.grid();
    }

    static REVERSI_INLINE constexpr Bits discs(const B& board, Color color) noexcept {
        return Raw::bits(board.discs(color));
    }
};

template <int Width, int Height>
struct BoardTraits<BitBoard<Width, Height>>
    : OwnBoardTraits<BitBoard<Width, Height>, FixedGeometry<Width, Height>> {};

template <int Width, int Height>
struct BoardTraits<ArrayBoard<Width, Height>>
    : OwnBoardTraits<ArrayBoard<Width, Height>, FixedGeometry<Width, Height>> {};

template <>
struct BoardTraits<DynamicBoard> : OwnBoardTraits<DynamicBoard, RunTimeGeometry> {};

/// A board that can be set up square by square, as all of the library's can.
template <class B>
concept EditableBoard = BoardLike<B> && requires(B board) {
    board.set(Square{}, std::optional<Color>{});
    board.set_turn(Color::black);
};

} // namespace reversi::inline v1::detail
