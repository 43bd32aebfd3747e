// Edax's FEN: the rows from the bottom up, with p for black and P for white, and the side to move.
// Fairy-Stockfish's has a pocket of discs in brackets, and calls the first player white.
#pragma once

#include <string>
#include <string_view>

#include "../../game/board_text.hpp"

namespace reversi::inline v1::detail::formats {

/// Reads the whole of `cursor`'s text.
inline Expected<DynamicBoard> read_fen(TextCursor cursor) {
    cursor.skip_space();
    int side = 1;
    for (const char c : cursor.rest())
        side += c == '/' ? 1 : 0;
    Expected<DynamicBoard> board = DynamicBoard::create({side, side}, Start::open);
    if (!board)
        return cursor.error(ErrorCode::bad_size,
                            "a FEN needs an even number of rows, from 4 to 16");
    // With its rows from the top down and its colors swapped, Fairy-Stockfish's start is ours.
    const bool has_pocket = cursor.rest().find('[') != std::string_view::npos;
    const Color small_letter = has_pocket ? Color::white : Color::black;
    for (int rows = 1; rows <= side; ++rows) {
        const int row = has_pocket ? rows - 1 : side - rows;
        const TextCursor start = cursor;
        int column = 0;
        while (column < side && (is_digit(cursor.peek()) || to_lower(cursor.peek()) == 'p')) {
            if (is_digit(cursor.peek())) {
                column += cursor.read_number();
            } else {
                board->set({column++, row},
                           cursor.peek() == 'p' ? small_letter : opponent(small_letter));
                cursor.advance();
            }
        }
        if (column != side || (rows < side && !cursor.skip("/")))
            return start.expected(std::string{"a row of "}.append(std::to_string(side)) + " cells");
    }
    if (cursor.skip("[")) {
        while (to_lower(cursor.peek()) == 'p' || cursor.peek() == '-')
            cursor.advance();
        if (!cursor.skip("]"))
            return cursor.expected("\"]\" after the pocket of discs");
    }
    cursor.skip_space();
    const bool is_b = cursor.skip("b");
    if (!is_b && !cursor.skip("w"))
        return cursor.expected("the side to move (b or w)");
    board->set_turn(is_b ? small_letter : opponent(small_letter));
    // The remaining fields are those of chess, and mean nothing here.
    while (cursor.peek() == '-' || is_digit(cursor.peek()) || is_space(cursor.peek()))
        cursor.advance();
    if (!cursor.at_end())
        return cursor.expected("nothing after the FEN");
    return board;
}

inline std::string write_fen(const DynamicBoard& board) {
    std::string text;
    for (int row = board.size().height - 1; row >= 0; --row) {
        int gap = 0;
        for (int column = 0; column < board.size().width; ++column) {
            const std::optional<Color> disc = board.at({column, row});
            if (disc && gap > 0)
                text.append(std::to_string(gap));
            if (disc)
                text.push_back(*disc == Color::black ? 'p' : 'P');
            gap = disc ? 0 : gap + 1;
        }
        text.append(gap > 0 ? std::to_string(gap) : "").append(row > 0 ? "/" : " ");
    }
    return text.append(board.turn() == Color::black ? "b" : "w").append(" - - 0 1");
}

} // namespace reversi::inline v1::detail::formats
