// Edax's FEN: the rows from the bottom up, with p for black and P for white, and the side to move.
// Fairy-Stockfish's has a pocket of discs in brackets, and calls the first player white.
//
// There the first row is row 1, and P and w are black.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

#include "../../game/board_text.hpp"
#include "../text/scan.hpp"

namespace reversi::inline v1::detail::formats {

/// Reads the whole of `cursor`'s text.
inline Expected<DynamicBoard> read_fen(TextCursor cursor) {
    cursor.skip_space();
    const std::string_view text = cursor.rest();
    const int side = 1 + static_cast<int>(std::count(text.begin(), text.end(), '/'));
    Expected<DynamicBoard> board = DynamicBoard::create({side, side}, Start::open);
    if (!board)
        return cursor.error(ErrorCode::bad_size, "a FEN needs from 4 to 16 rows");
    // With its rows from the top down and its colors swapped, Fairy-Stockfish's start is ours.
    const bool has_pocket = is_among('[', text);
    const Color small_letter = has_pocket ? Color::white : Color::black;
    for (int rows = 1; rows <= side; ++rows) {
        const int row = has_pocket ? rows - 1 : side - rows;
        const TextCursor start = cursor;
        int column = 0;
        while (column < side) {
            const Color color = cursor.peek() == 'p' ? small_letter : opponent(small_letter);
            if (cursor.skip("p"))
                board->set({column++, row}, color);
            else if (is_digit(cursor.peek()))
                column += cursor.read_number();
            else
                break;
        }
        if (column != side || (rows < side && !cursor.skip("/")))
            return start.expected(formatted("a row of {} cells", side));
    }
    if (cursor.skip("[")) {
        cursor.take_among("pP-");
        if (!cursor.skip("]"))
            return cursor.expected("\"]\" after the pocket of discs");
    }
    cursor.skip_space();
    const bool is_b = cursor.skip("b");
    if (!is_b && !cursor.skip("w"))
        return cursor.expected("the side to move (b or w)");
    board->set_turn(is_b ? small_letter : opponent(small_letter));
    // The remaining fields are those of chess, and mean nothing here.
    cursor.take_while([](char c) { return c == '-' || is_digit(c) || is_space(c); });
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
