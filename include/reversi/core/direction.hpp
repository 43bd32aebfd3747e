#pragma once

#include <array>

#include "square.hpp"

namespace reversi::inline v1::detail {

struct Direction {
    int columns = 0;
    int rows = 0;

    [[nodiscard]] constexpr Square from(Square square, int steps) const noexcept {
        return {square.column() + steps * columns, square.row() + steps * rows};
    }
};

/// Clockwise from straight up.
inline constexpr std::array<Direction, 8> directions{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

} // namespace reversi::inline v1::detail
