#pragma once

#include <cstdlib>
#include <string>

#include "dynamic_board.hpp"
#include "stability.hpp"

namespace reversi::inline v1 {
namespace detail {

/// The empty corner that lies farthest from the nearest that is taken. Precondition: there is one.
inline Square loneliest_corner(const DynamicBoard& board) {
    const SquareSet<16> taken =
        corner_squares(board) & (board.discs(Color::black) | board.discs(Color::white));
    Square chosen;
    int farthest = 0;
    for (const Square corner : corner_squares(board) & ~taken) {
        int nearest = 32;
        for (const Square other : taken) {
            const int steps =
                std::abs(corner.column() - other.column()) + std::abs(corner.row() - other.row());
            nearest = steps < nearest ? steps : nearest;
        }
        if (nearest > farthest) {
            farthest = nearest;
            chosen = corner;
        }
    }
    return chosen;
}

/// The variant with no discs. Fails for a size that is not supported, or a blocked square off it.
constexpr Expected<DynamicBoard> blank_board(const Variant& variant) {
    Expected<DynamicBoard> board = DynamicBoard::create(variant.size, Start::open);
    if (!board)
        return board;
    for (const Square square : variant.blocked) {
        if (!variant.size.contains(square))
            return Error{ErrorCode::off_board, "a blocked square is off the board"};
        board->set_blocked(square, true);
    }
    board->set_goal(variant.goal);
    return board;
}

} // namespace detail

/// The first position of a variant, with black to move. With a `handicap`, black already holds so
/// many corners: on a rectangle a1, the opposite one, the top right and the last. Fails if the
/// variant is not supported, has no room to start, or has too few corners.
inline Expected<DynamicBoard> starting_board(const Variant& variant, Start start = Start::fixed,
                                             int handicap = 0) {
    Expected<DynamicBoard> board = detail::blank_board(variant);
    if (!board)
        return board;
    const DynamicBoard blank = *board;
    const DynamicBoard plain = *DynamicBoard::create(variant.size);
    for (const Square square : plain.discs(Color::black) | plain.discs(Color::white)) {
        if (!variant.has(square))
            return Error{
                ErrorCode::bad_position,
                "the shape has no room to start: one of its four center squares is blocked"};
        board->set(square, plain.at(square));
    }
    if (is_over(*board))
        return Error{ErrorCode::bad_position,
                     "the shape has no room to start: no move follows the first four discs"};
    const int corners =
        (corner_squares(*board) & ~board->discs(Color::black) & ~board->discs(Color::white)).size();
    if (handicap < 0 || handicap > corners)
        return Error{ErrorCode::out_of_range,
                     "the handicap must be from 0 to " + std::to_string(corners) + " corners"};
    if (handicap > 0 && start == Start::open)
        return Error{ErrorCode::unsupported, "a handicap needs the fixed start"};
    for (int given = 0; given < handicap; ++given)
        board->set(detail::loneliest_corner(*board), Color::black);
    return start == Start::open ? blank : *board;
}

} // namespace reversi::inline v1
