// The parts of a position that a guide to the game speaks of.
#pragma once

#include <array>
#include <optional>

#include "../board/stability.hpp"
#include "../core/direction.hpp"
#include "../core/square_set.hpp"

namespace reversi::inline v1::detail {

using Squares = SquareSet<16>;

template <class Test>
Squares squares_where(Size size, Test test) {
    Squares found;
    for (int index = 0; index < size.area(); ++index) {
        if (test(size.square(index)))
            found.insert(size.square(index));
    }
    return found;
}

inline std::optional<Square> first_of(const Squares& squares) noexcept {
    return squares.empty() ? std::nullopt : std::optional{*squares.begin()};
}

inline std::array<Squares, 4> edges_of(Size size) {
    return {squares_where(size, [](Square at) { return at.row() == 0; }),
            squares_where(size, [](Square at) { return at.column() == 0; }),
            squares_where(size, [&](Square at) { return at.row() == size.height - 1; }),
            squares_where(size, [&](Square at) { return at.column() == size.width - 1; })};
}

inline Squares corners_of(Size size) {
    const auto [top, left, bottom, right] = edges_of(size);
    return (top | bottom) & (left | right);
}

inline Squares squares_around(const Squares& squares, Size size) {
    Squares found;
    for (const Square square : squares) {
        for (const Direction direction : directions) {
            if (const Square next = direction.from(square, 1); size.contains(next))
                found.insert(next);
        }
    }
    return found;
}

/// The squares with a color's discs or, for none, the empty ones.
template <class B>
Squares squares_of(const B& board, std::optional<Color> disc) {
    return squares_where(board.size(), [&](Square square) { return board.at(square) == disc; });
}

template <class Range>
Squares as_squares(const Range& range) {
    Squares found;
    for (const Square square : range)
        found.insert(square);
    return found;
}

template <class B>
Squares stable_squares(const B& board, Color color) {
    return as_squares(stable_discs(board, color));
}

/// Where a color could play, if it were its turn.
template <class B>
Squares legal_squares(const B& board, Color color) {
    return as_squares(
        (board.turn() == color ? board : after_unchecked(board, Move::pass())).legal_moves());
}

/// The empty squares that connect to an empty one, in any of the eight directions.
template <class B>
Squares region_of(const B& board, Square square) {
    const Squares empty = squares_of(board, std::nullopt);
    Squares region{square};
    for (Squares fresh = region; !fresh.empty(); region |= fresh)
        fresh = squares_around(fresh, board.size()) & empty & ~region;
    return region;
}

/// The empty squares of the edges that lie between two of a color's discs.
template <class B>
Squares edge_gaps(const B& board, Color color) {
    Squares gaps;
    for (const Squares& edge : edges_of(board.size())) {
        const Squares own = edge & squares_of(board, color);
        for (const Square square : edge& squares_of(board, std::nullopt)) {
            if ((squares_around(Squares{square}, board.size()) & own).size() == 2)
                gaps.insert(square);
        }
    }
    return gaps;
}

} // namespace reversi::inline v1::detail
