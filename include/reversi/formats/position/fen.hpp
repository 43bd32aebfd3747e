// Edax's FEN: the rows from the bottom up, with p for black and P for white, and the side to move.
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
    for (int row = side - 1; row >= 0; --row) {
        const TextCursor start = cursor;
        int column = 0;
        while (column < side && (is_digit(cursor.peek()) || to_lower(cursor.peek()) == 'p')) {
            if (is_digit(cursor.peek())) {
                column += cursor.read_number();
            } else {
                board->set({column++, row}, cursor.peek() == 'p' ? Color::black : Color::white);
                cursor.advance();
            }
        }
        if (column != side || (row > 0 && !cursor.skip("/")))
            return start.expected(std::string{"a row of "}.append(std::to_string(side)) + " cells");
    }
    cursor.skip_space();
    if (cursor.skip("w"))
        board->set_turn(Color::white);
    else if (!cursor.skip("b"))
        return cursor.expected("the side to move (b or w)");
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
