// The geometry of a board, as bit masks.
#pragma once

#include <array>
#include <cstddef>

#include "bits.hpp"
#include "square.hpp"

namespace reversi::inline v1::detail {

/// The first columns of the first rows, where rows lie `stride` bits apart.
template <class T>
constexpr T rectangle(int columns, int rows, int stride) noexcept {
    // A row is narrower than a word, but may straddle two.
    const Word row_bits = (Word{1} << columns) - 1;
    T squares{};
    for (int start = 0; start < rows * stride; start += stride) {
        const auto part = static_cast<std::size_t>(start / 64);
        word(squares, part) |= row_bits << (start % 64);
        if (start % 64 + columns > 64)
            word(squares, part + 1) |= row_bits >> (64 - start % 64);
    }
    return squares;
}

/// The four squares where a game begins.
template <class T>
REVERSI_INLINE constexpr T center_of(Size size, int stride) noexcept {
    const T corner = single_bit<T>((size.height / 2 - 1) * stride + size.width / 2 - 1);
    const T pair = corner | corner << 1;
    return pair | pair << stride;
}

/// One of the four lines through a square: a row, a column or a diagonal.
template <class T>
struct Axis {
    int shift = 0;    ///< From a square's bit to that of the next square on the line.
    T has_next{};     ///< Squares that have a neighbor at a higher bit.
    T has_previous{}; ///< Squares that have a neighbor at a lower bit.
    T inner{};        ///< Squares that have both: only these can flip along the line.

    /// `unwrapped` are the places from which a step does not wrap around to another row's end.
    static REVERSI_INLINE constexpr Axis of(const T& squares, const T& unwrapped,
                                            int shift) noexcept {
        const T has_next = squares & unwrapped & (squares >> shift);
        return {shift, has_next, has_next << shift, has_next & (has_next << shift)};
    }
};

/// The squares of a board whose rows lie `stride` bits apart in a `T`, and all that follows from
/// its shape.
template <class T>
struct Grid {
    Size size;
    int stride = 0;
    /// Every place but the last of each `stride`.
    T has_right{};
    /// The squares that are not blocked.
    T all{};
    T center{};
    std::array<Axis<T>, 4> axes{};
    /// The squares that no line can flip.
    T corners{};
    /// Those that several can. The rest, which one line can flip, are the edges.
    T interior{};

    constexpr Grid(Size board, int row_stride) noexcept
        : Grid(board, row_stride, rectangle<T>(row_stride - 1, board.height, row_stride),
               rectangle<T>(board.width, board.height, row_stride)) {}

    /// A board of any shape, within another's layout. What is not used is not worked out.
    [[nodiscard]] REVERSI_INLINE constexpr Grid cut_to(Size board,
                                                       const T& squares) const noexcept {
        return {board, stride, has_right, squares};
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
        const Set unwrapped{has_right};
        const Set beside = ((squares & unwrapped) << 1) | ((squares >> 1) & unwrapped);
        const Set row = squares | beside;
        return (beside | (row << stride) | (row >> stride)) & Set{all};
    }

    /// The quarter of the board that a square lies in.
    [[nodiscard]] constexpr T quarter_of(int index) const noexcept {
        const T left = rectangle<T>(size.width / 2, size.height, stride);
        const T top = rectangle<T>(size.width, size.height / 2, stride);
        return all & (has_bit(left, index) ? left : ~left) & (has_bit(top, index) ? top : ~top);
    }

private:
    REVERSI_INLINE constexpr Grid(Size board, int row_stride, const T& right,
                                  const T& squares) noexcept
        : size(board), stride(row_stride), has_right(right), all(squares),
          center(center_of<T>(board, stride) & all),
          axes{{Axis<T>::of(all, right, 1), Axis<T>::of(all, all, stride),
                Axis<T>::of(all, right, stride + 1), Axis<T>::of(all, right << 1, stride - 1)}} {
        const T straight = axes[0].inner | axes[1].inner;
        const T slanting = axes[2].inner | axes[3].inner;
        corners = all ^ (straight | slanting);
        interior = (straight & slanting) | (axes[0].inner & axes[1].inner) |
                   (axes[2].inner & axes[3].inner);
    }
};

template <int Width, int Height>
inline constexpr Grid<Bits<Width * Height>> grid_of{Size{Width, Height}, Width};

} // namespace reversi::inline v1::detail
