#pragma once

#include <compare>
#include <cstdint>

#include "../fwd.hpp"

namespace reversi::inline v1 {

/// A column and a row, both from 0. `Square{0, 0}` is a1, at the top left. A square knows nothing
/// of the board's size, and may lie off the board. Squares are ordered row by row.
class Square {
public:
    /// The square a1.
    constexpr Square() noexcept = default;

    /// Coordinates saturate at -128 and 127, so that a wild value never wraps onto the board.
    constexpr Square(int column, int row) noexcept : row_(narrow(row)), column_(narrow(column)) {}

    /// From 0, which is column a, at the left.
    [[nodiscard]] constexpr int column() const noexcept { return column_; }
    /// From 0, which is row 1, at the top.
    [[nodiscard]] constexpr int row() const noexcept { return row_; }

    friend constexpr auto operator<=>(const Square&, const Square&) noexcept = default;

private:
    static constexpr std::int8_t narrow(int value) noexcept {
        return static_cast<std::int8_t>(value < -128 ? -128 : value > 127 ? 127 : value);
    }

    std::int8_t row_ = 0;
    std::int8_t column_ = 0;
};

/// The width and height of a board.
struct Size {
    int width = 8;  ///< In columns.
    int height = 8; ///< In rows.

    /// Whether the rules are defined: both sides from 4 to 16.
    [[nodiscard]] constexpr bool is_supported() const noexcept {
        return width >= 4 && width <= 16 && height >= 4 && height <= 16;
    }

    /// Whether both sides are even, as a `BitBoard` needs.
    [[nodiscard]] constexpr bool is_even() const noexcept {
        return width % 2 == 0 && height % 2 == 0;
    }

    /// How many squares there are, blocked or not.
    [[nodiscard]] constexpr int area() const noexcept { return width * height; }

    /// Whether a square is on a board of this size.
    [[nodiscard]] constexpr bool contains(Square square) const noexcept {
        return square.column() >= 0 && square.column() < width && square.row() >= 0 &&
               square.row() < height;
    }

    /// Row x width + column: the square's bit in a raw word.
    [[nodiscard]] constexpr int index(Square square) const noexcept {
        return square.row() * width + square.column();
    }

    /// The inverse of `index`.
    [[nodiscard]] constexpr Square square(int position) const noexcept {
        return {position % width, position / width};
    }

    friend constexpr bool operator==(const Size&, const Size&) noexcept = default;
};

} // namespace reversi::inline v1
