// What ordering can tell from a move's square and the replies to it, without an evaluator.
#pragma once

#include "../../../core/grid.hpp"

namespace reversi::inline v1::detail {

/// The moves that are `wanted`, or all of them if none is.
template <class T>
REVERSI_INLINE T prefer(const T& moves, const T& wanted) noexcept {
    const T both = moves & wanted;
    return any(both) ? both : moves;
}

/// The interior squares next to a corner.
template <class T>
REVERSI_INLINE constexpr T x_squares(const Grid<T>& grid) noexcept {
    return grid.neighbors(grid.corners) & grid.interior;
}

/// The moves that have no empty square next to them. Whoever fills such a hole gains a move.
template <class T, class Set>
REVERSI_INLINE Set isolated(const Grid<T>& grid, const Set& moves, const Set& empty) noexcept {
    return moves & ~grid.neighbors(empty);
}

/// The number of moves, with corners counted twice.
template <class T>
REVERSI_INLINE int weighted_count(const Grid<T>& grid, const T& moves) noexcept {
    return count_bits(moves) + count_bits(moves & grid.corners);
}

} // namespace reversi::inline v1::detail
