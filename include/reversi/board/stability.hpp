// Discs that can never flip, and discs that are exposed.
#pragma once

#include <array>
#include <cstddef>

#include "board_traits.hpp"

namespace reversi::inline v1 {
namespace detail {

/// The squares where no disc can flip along an axis: the ends of its lines, and its full lines.
template <class T>
REVERSI_INLINE constexpr T safe_squares(const Axis<T>& axis, T open, int longest_line) noexcept {
    // Each empty square spreads along its line. `reach` holds the squares that have a neighbor
    // `shift` bits up, and the step doubles for as long as a word can be shifted by it.
    T reach = axis.has_next;
    int shift = axis.shift;
    int covered = 0;
    int step = 1;
    repeat<word_count<T> == 1>([&]() REVERSI_INLINE_LAMBDA {
        open = open | ((open & reach) << shift) | ((open >> shift) & reach);
        covered += step;
        if (shift < 32) {
            reach = reach & (reach >> shift);
            shift *= 2;
            step *= 2;
        }
        return covered < longest_line - 1;
    });
    return ~(open & axis.inner);
}

/// The safe squares of all four axes, which serve both colors.
template <class T>
REVERSI_INLINE constexpr std::array<T, 4> safe_squares(const Grid<T>& grid,
                                                       const T& occupied) noexcept {
    std::array<T, 4> safe{};
    std::size_t i = 0;
    repeat<word_count<T> == 1>([&]() REVERSI_INLINE_LAMBDA {
        safe[i] = safe_squares(grid.axes[i], grid.all & ~occupied, grid.longest_line());
        return ++i < 4;
    });
    return safe;
}

/// A disc is stable if on every axis it is safe, or lies next to a stable disc of its own color.
/// Starting from none, each round adds the discs that the last one supports.
template <class T>
REVERSI_INLINE constexpr T stable_bits(const Grid<T>& grid, const std::array<T, 4>& safe,
                                       const T& discs) noexcept {
    T stable = discs & safe[0] & safe[1] & safe[2] & safe[3];
    for (T before{}; stable != before;) {
        before = stable;
        stable = discs;
        std::size_t i = 0;
        repeat<word_count<T> == 1>([&]() REVERSI_INLINE_LAMBDA {
            // A shift that wraps around lands on the end of a line, which is safe anyway.
            const int shift = grid.axes[i].shift;
            stable = stable & (safe[i] | (before << shift) | (before >> shift));
            return ++i < 4;
        });
    }
    return stable;
}

} // namespace detail

/// Discs of one color that no later move can flip, as a `SquareSet`. None is wrongly included, but
/// some may be missed. Every run along an edge from a corner is found.
template <BoardLike B>
[[nodiscard]] constexpr auto stable_discs(const B& board, Color color) {
    using Traits = detail::BoardTraits<B>;
    const auto& grid = Traits::grid(board);
    const auto own = Traits::discs(board, color);
    const auto safe = detail::safe_squares(grid, own | Traits::discs(board, opponent(color)));
    return detail::Raw::set<typename Traits::Set>(detail::stable_bits(grid, safe, own));
}

/// The squares that no line can flip, as a `SquareSet`. On a rectangle they are its four corners.
template <BoardLike B>
[[nodiscard]] constexpr auto corner_squares(const B& board) {
    using Traits = detail::BoardTraits<B>;
    return detail::Raw::set<typename Traits::Set>(Traits::grid(board).corners);
}

/// The squares that can flip along one line only, as a `SquareSet`.
template <BoardLike B>
[[nodiscard]] constexpr auto edge_squares(const B& board) {
    using Traits = detail::BoardTraits<B>;
    const auto& grid = Traits::grid(board);
    return detail::Raw::set<typename Traits::Set>(grid.all ^ grid.corners ^ grid.interior);
}

/// Discs of one color that lie next to an empty square, as a `SquareSet`.
template <BoardLike B>
[[nodiscard]] constexpr auto frontier_discs(const B& board, Color color) {
    using Traits = detail::BoardTraits<B>;
    const auto& grid = Traits::grid(board);
    const auto own = Traits::discs(board, color);
    const auto empty = grid.all & ~(own | Traits::discs(board, opponent(color)));
    return detail::Raw::set<typename Traits::Set>(own & grid.neighbors(empty));
}

} // namespace reversi::inline v1
