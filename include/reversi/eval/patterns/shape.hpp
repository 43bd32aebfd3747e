#pragma once

#include <array>
#include <cstddef>
#include <initializer_list>

#include "../../board/symmetry.hpp"

namespace reversi::inline v1::detail {

/// Up to ten squares. Their contents are the digits of a number in balanced ternary, lowest first:
/// 1 for the side to move, -1 for the other, 0 for empty. So passing the turn just negates it.
struct Shape {
    std::array<Square, 10> squares{};
    std::size_t length = 0;

    constexpr Shape() noexcept = default;

    constexpr Shape(std::initializer_list<Square> list) noexcept {
        for (const Square square : list)
            squares[length++] = square;
    }

    /// This shape and `count` squares in a line from `first`.
    [[nodiscard]] REVERSI_COLD constexpr Shape and_line(Square first, int columns, int rows,
                                                        int count) const noexcept {
        Shape longer = *this;
        for (int i = 0; i < count; ++i)
            longer.squares[longer.length++] = {first.column() + i * columns,
                                               first.row() + i * rows};
        return longer;
    }

    [[nodiscard]] constexpr Shape and_square(Square square) const noexcept {
        return and_line(square, 0, 0, 1);
    }

    [[nodiscard]] constexpr int configurations() const noexcept {
        int count = 1;
        for (std::size_t i = 0; i < length; ++i)
            count *= 3;
        return count;
    }

    /// The place of a square in the shape, or `length`.
    [[nodiscard]] constexpr std::size_t find(Square square) const noexcept {
        std::size_t i = 0;
        while (i < length && squares[i] != square)
            ++i;
        return i;
    }

    [[nodiscard]] REVERSI_COLD constexpr bool covers(const Shape& other) const noexcept {
        for (std::size_t i = 0; i < other.length; ++i) {
            if (find(other.squares[i]) == length)
                return false;
        }
        return true;
    }

    [[nodiscard]] REVERSI_COLD constexpr Shape image(Symmetry symmetry, Size size) const noexcept {
        Shape result = *this;
        for (std::size_t i = 0; i < length; ++i)
            result.squares[i] = transformed(squares[i], symmetry, size);
        return result;
    }
};

} // namespace reversi::inline v1::detail
