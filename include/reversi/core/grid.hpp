// The geometry of a board, as bit masks.
#pragma once

#include <array>
#include <cstddef>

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
    T left_half{};
    T top_half{};
    std::array<Axis<T>, 4> axes{};

    constexpr Grid(Size board, int row_stride) noexcept : size(board), stride(row_stride) {
        const int right = size.width - 1;
        const int bottom = size.height - 1;
        const auto columns = [&](int count, int rows) {
            // A row is narrower than a word, but may straddle two.
            const Word row_bits = (Word{1} << count) - 1;
            T squares{};
            for (int start = 0; start < rows * stride; start += stride) {
                const auto part = static_cast<std::size_t>(start / 64);
                word(squares, part) |= row_bits << (start % 64);
                if (start % 64 + count > 64)
                    word(squares, part + 1) |= row_bits >> (64 - start % 64);
            }
            return squares;
        };
        all = columns(size.width, size.height);
        left_half = columns(size.width / 2, size.height);
        top_half = columns(size.width, size.height / 2);
        const T first_column = columns(1, size.height);
        const T first_row = columns(size.width, 1);
        for (int i = 0; i < 4; ++i) {
            add(center, {right / 2 + i % 2, bottom / 2 + i / 2});
            add(corners, {right * (i % 2), bottom * (i / 2)});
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

    [[nodiscard]] constexpr int longest_line() const noexcept {
        return size.width > size.height ? size.width : size.height;
    }

    /// Whether the open start's four placements are still being made.
    [[nodiscard]] REVERSI_INLINE constexpr bool is_opening(const T& occupied) const noexcept {
        return !any(occupied & ~center) && occupied != center;
    }

    /// The squares next to one of `squares`, in any of the eight directions.
    template <class Set>
    [[nodiscard]] REVERSI_INLINE constexpr Set neighbors(const Set& squares) const noexcept {
        const Set has_next{axes[0].has_next};
        const Set beside = ((squares & has_next) << 1) | ((squares >> 1) & has_next);
        const Set row = squares | beside;
        return (beside | (row << stride) | (row >> stride)) & Set{all};
    }

    /// The quarter of the board that a square lies in.
    [[nodiscard]] REVERSI_INLINE constexpr T quarter_of(int column, int row) const noexcept {
        return (column < size.width / 2 ? left_half : all ^ left_half) &
               (row < size.height / 2 ? top_half : all ^ top_half);
    }

private:
    constexpr void add(T& squares, Square square) const noexcept {
        const int index = square.row() * stride + square.column();
        word(squares, static_cast<std::size_t>(index / 64)) |= Word{1} << (index % 64);
    }
};

template <int Width, int Height>
inline constexpr Grid<Bits<Width * Height>> grid_of{Size{Width, Height}, Width};

} // namespace reversi::inline v1::detail
