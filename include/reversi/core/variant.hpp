#pragma once

#include "square_set.hpp"

namespace reversi::inline v1 {

/// What wins a game.
enum class Goal : unsigned char {
    most,   ///< More discs than the opponent.
    fewest, ///< Fewer. A margin is then the opponent's discs less one's own, so higher is still
            ///< better.
};

/// The rules of a game, apart from its start.
struct Variant {
    /// Each side is from 4 to 16.
    Size size = {};
    /// Nobody plays on these, a line ends at them, and they are not empties.
    SquareSet<16> blocked = {};
    /// Whether the most discs win, or the fewest.
    Goal goal = Goal::most;

    /// Without each corner and its two neighbors along the edges.
    [[nodiscard]] static constexpr Variant octagon(Size extent = {}) noexcept {
        return without_corners(extent, 1);
    }

    /// Without each corner's block of 2x2.
    [[nodiscard]] static constexpr Variant cross(Size extent = {}) noexcept {
        return without_corners(extent, 2);
    }

    /// Whether it is the usual game, as a `BitBoard` plays it: an even size, no blocked squares,
    /// and the most discs win.
    [[nodiscard]] constexpr bool is_plain() const noexcept {
        return size.is_even() && blocked.empty() && goal == Goal::most;
    }

    /// Whether a square is on the board, and not blocked.
    [[nodiscard]] constexpr bool has(Square square) const noexcept {
        return size.contains(square) && !blocked.contains(square);
    }

    /// How many squares it has that are not blocked.
    [[nodiscard]] constexpr int square_count() const noexcept {
        return size.area() - blocked.size();
    }

    friend constexpr bool operator==(const Variant&, const Variant&) noexcept = default;

private:
    /// Blocks the squares of each corner's 2x2 that are at most so many steps from it.
    static constexpr Variant without_corners(Size extent, int steps) noexcept {
        Variant variant{extent};
        for (int i = 0; i < 16 && extent.is_supported(); ++i) {
            const int column = i % 2;
            const int row = i / 2 % 2;
            if (column + row <= steps)
                variant.blocked.insert({i / 4 % 2 == 0 ? column : extent.width - 1 - column,
                                        i / 8 == 0 ? row : extent.height - 1 - row});
        }
        return variant;
    }
};

namespace detail {

/// What a lead in discs is worth.
REVERSI_INLINE constexpr int sign_of(Goal goal) noexcept {
    return goal == Goal::most ? 1 : -1;
}

} // namespace detail
} // namespace reversi::inline v1
