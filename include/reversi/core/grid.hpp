// The geometry of a board, as bit masks.
#pragma once

#include <array>

#include "bits.hpp"
#include "square.hpp"

namespace reversi::inline v1::detail {

/// One of the four lines through a square: a row, a column or a diagonal.
template <class T>
struct Axis {
    int shift = 0;    ///< From a square's bit to that of the next square on the line.
    T has_next{};     ///< Squares that have a neighbor at a higher bit.
    T has_previous{}; ///< Squares that have a neighbor at a lower bit.
    T inner{};        ///< Squares that have both: only these can flip along the line.
};

/// The squares of a board whose rows lie `stride` bits apart in a `T`.
template <class T>
struct Grid {
    Size size;
    int stride = 0;
    T all{};
    T center{};
    T corners{};
    std::array<Axis<T>, 4> axes{};

    constexpr Grid(Size board, int row_stride) noexcept : size(board), stride(row_stride) {
        const int right = size.width - 1;
        const int bottom = size.height - 1;
        T first_column{};
        for (int row = 0; row <= bottom; ++row)
            first_column = first_column | bit({0, row});
        T first_row{};
        for (int column = 0; column <= right; ++column) {
            first_row = first_row | bit({column, 0});
            all = column == 0 ? first_column : all | (first_column << column);
        }
        for (int i = 0; i < 4; ++i) {
            center = center | bit({right / 2 + i % 2, bottom / 2 + i / 2});
            corners = corners | bit({right * (i % 2), bottom * (i / 2)});
        }
        const T has_left = all & ~first_column;
        const T has_right = has_left >> 1;
        const T has_above = all & ~first_row;
        const T has_below = has_above >> stride;
        axes = {{{1, has_right, has_left, {}},
                 {stride, has_below, has_above, {}},
                 {stride + 1, has_below & has_right, has_above & has_left, {}},
                 {stride - 1, has_below & has_left, has_above & has_right, {}}}};
        for (Axis<T>& axis : axes)
            axis.inner = axis.has_next & axis.has_previous;
    }

    [[nodiscard]] constexpr T bit(Square square) const noexcept {
        return single_bit<T>(square.row() * stride + square.column());
    }

    [[nodiscard]] constexpr int longest_line() const noexcept {
        return size.width > size.height ? size.width : size.height;
    }

    /// Whether the open start's four placements are still being made.
    [[nodiscard]] REVERSI_INLINE constexpr bool is_opening(const T& occupied) const noexcept {
        return !any(occupied & ~center) && occupied != center;
    }

    /// The squares next to one of `squares`, in any of the eight directions.
    [[nodiscard]] REVERSI_INLINE constexpr T neighbors(const T& squares) const noexcept {
        const T beside = ((squares & axes[0].has_next) << 1) | ((squares >> 1) & axes[0].has_next);
        const T row = squares | beside;
        return (beside | (row << stride) | (row >> stride)) & all;
    }
};

template <int Width, int Height>
inline constexpr Grid<Bits<Width * Height>> grid_of{Size{Width, Height}, Width};

} // namespace reversi::inline v1::detail
