// Any board seen as bits, so that scoring, stability and evaluation are each written once.
#pragma once

#include <type_traits>

#include "../core/square_set.hpp"
#include "board_like.hpp"

namespace reversi::inline v1::detail {

/// For a board whose type does not fix its size, which includes users' own.
template <class B>
struct BoardTraits {
    static constexpr Size layout{16, 16};
    static constexpr bool is_bit_board = false;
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

template <class B, int Width, int Height>
struct SizedBoardTraits {
    static constexpr Size layout{Width, Height};
    static constexpr bool is_bit_board = std::is_same_v<B, BitBoard<Width, Height>>;
    using Set = SquareSet<Width, Height>;
    using Bits = detail::Bits<Width * Height>;

    static REVERSI_INLINE constexpr const Grid<Bits>& grid(const B& /*board*/) noexcept {
        return grid_of<Width, Height>;
    }

    static REVERSI_INLINE constexpr Bits discs(const B& board, Color color) noexcept {
        return Raw::bits(board.discs(color));
    }
};

template <int Width, int Height>
struct BoardTraits<BitBoard<Width, Height>>
    : SizedBoardTraits<BitBoard<Width, Height>, Width, Height> {};

template <int Width, int Height>
struct BoardTraits<ArrayBoard<Width, Height>>
    : SizedBoardTraits<ArrayBoard<Width, Height>, Width, Height> {};

template <class B>
concept IsBitBoard = BoardTraits<B>::is_bit_board;

/// A board that can be set up square by square, as all of the library's can.
template <class B>
concept EditableBoard = BoardLike<B> && requires(B board) {
    board.set(Square{}, std::optional<Color>{});
    board.set_turn(Color::black);
};

} // namespace reversi::inline v1::detail
