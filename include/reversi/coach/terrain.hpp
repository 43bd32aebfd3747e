// The parts of a position that a guide to the game speaks of.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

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
    const Variant variant = variant_of(board);
    return squares_where(variant.size, [&](Square square) {
        return variant.has(square) && board.at(square) == disc;
    });
}

template <class Range>
Squares as_squares(const Range& range) {
    Squares found;
    for (const Square square : range)
        found.insert(square);
    return found;
}

template <class B>
Squares corners_of(const B& board) {
    return as_squares(corner_squares(board));
}

/// A square and its two neighbors on the one line that can flip it. Precondition: it is one of
/// `edge_squares`.
inline Squares stretch_of_edge(const Variant& variant, Square square) {
    for (const Direction direction : directions) {
        const Square ahead = direction.from(square, 1);
        const Square behind = direction.from(square, -1);
        if (variant.has(ahead) && variant.has(behind))
            return {behind, square, ahead};
    }
    return {square};
}

/// Each edge is a straight run of `edge_squares`, with any corners at its ends.
template <class B>
std::vector<Squares> edges_of(const B& board) {
    const Variant variant = variant_of(board);
    const Squares rim = as_squares(edge_squares(board));
    std::vector<Squares> edges;
    for (const Square square : rim) {
        const Squares stretch = stretch_of_edge(variant, square);
        // The squares come in their order along each line, so a run only grows at one end.
        const auto run = std::find_if(edges.begin(), edges.end(), [&](const Squares& edge) {
            return (edge & stretch).size() == 2;
        });
        if (run == edges.end())
            edges.push_back(stretch);
        else
            *run |= stretch;
    }
    for (Squares& edge : edges)
        edge &= rim | corners_of(board);
    return edges;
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
    const Squares own = squares_of(board, color);
    Squares gaps;
    for (const Square square : as_squares(edge_squares(board)) & squares_of(board, std::nullopt)) {
        if ((stretch_of_edge(variant_of(board), square) & own).size() == 2)
            gaps.insert(square);
    }
    return gaps;
}

} // namespace reversi::inline v1::detail
