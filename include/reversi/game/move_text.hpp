// Squares, moves, colors, outcomes and sizes as text.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "../board/scoring.hpp"
#include "../core/color.hpp"
#include "../core/expected.hpp"
#include "../core/move.hpp"
#include "text_cursor.hpp"

namespace reversi::inline v1 {

/// "a1" to "p16". A square that has no name is written as its coordinates, "(-1, 3)".
[[nodiscard]] inline std::string to_string(Square square) {
    std::string text;
    if (Size{26, 99}.contains(square)) {
        text.push_back(static_cast<char>('a' + square.column()));
        return text.append(std::to_string(square.row() + 1));
    }
    text.append("(").append(std::to_string(square.column())).append(", ");
    return text.append(std::to_string(square.row())).append(")");
}

/// The square's name, or "pass".
[[nodiscard]] inline std::string to_string(Move move) {
    return move.is_pass() ? "pass" : to_string(move.square());
}

/// "black" or "white".
[[nodiscard]] inline std::string to_string(Color color) {
    return color == Color::black ? "black" : "white";
}

/// "black wins", "white wins" or "draw".
[[nodiscard]] inline std::string to_string(Outcome result) {
    if (result == Outcome::draw)
        return "draw";
    return result == Outcome::black_wins ? "black wins" : "white wins";
}

/// Width by height, such as "6x4".
[[nodiscard]] inline std::string to_string(Size size) {
    return std::to_string(size.width).append("x").append(std::to_string(size.height));
}

namespace detail {

/// Whether a letter and a digit come next.
constexpr bool at_square(const TextCursor& cursor) noexcept {
    if (cursor.peek() != '\xef' && cursor.peek(1) != '\xef')
        return is_letter(cursor.peek()) && is_digit(cursor.peek(1));
    std::size_t ahead = 0;
    return is_letter(cursor.peek_narrow(ahead)) && is_digit(cursor.peek_narrow(ahead));
}

/// Reads a move if one comes next, and otherwise stays put.
constexpr std::optional<Move> read_move(TextCursor& cursor) noexcept {
    if (at_square(cursor)) {
        std::size_t ahead = 0;
        const int column = to_lower(cursor.peek_narrow(ahead)) - 'a';
        int row = 0;
        for (;;) {
            cursor.advance(std::exchange(ahead, 0));
            const char digit = cursor.peek_narrow(ahead);
            if (!is_digit(digit))
                return Square{column, row - 1};
            row = with_digit(row, digit);
        }
    }
    if (cursor.skip_any("pass", "pa", "ps", "--", "@@@@"))
        return Move::pass();
    return std::nullopt;
}

/// Reads a size such as "6x4" if one comes next, and otherwise stays put.
constexpr std::optional<Size> read_size(TextCursor& cursor) noexcept {
    TextCursor ahead = cursor;
    const int width = ahead.read_number();
    if (width == 0 || !ahead.skip("x") || !is_digit(ahead.peek()))
        return std::nullopt;
    const int height = ahead.read_number();
    cursor = ahead;
    return Size{width, height};
}

/// Why move `number` of a game, from 1, was refused. The error has no place in a text yet.
inline Error refused_move(int number, Move move, const Error& why) {
    std::string cause = "move ";
    cause.append(std::to_string(number)).append(", ").append(to_string(move));
    return {why.code(), cause.append(": ").append(why.cause())};
}

/// Reads a text that holds one move and nothing else.
inline Expected<Move> read_only_move(std::string_view text, bool may_pass) {
    TextCursor cursor{text};
    cursor.skip_space();
    const TextCursor start = cursor;
    const std::optional<Move> move = read_move(cursor);
    if (!move || (move->is_pass() && !may_pass))
        return start.expected(may_pass ? "a move such as f5 or pass" : "a square such as f5");
    cursor.skip_space();
    if (!cursor.at_end())
        return cursor.expected("nothing more");
    return *move;
}

} // namespace detail

/// Reads a square or a pass ("pass", "pa", "ps", "--" or "@@@@"), in either letter case.
/// Whether the square is on the board is for the board to say.
inline Expected<Move> parse_move(std::string_view text) {
    return detail::read_only_move(text, true);
}

/// As `parse_move`, but a pass is an error.
inline Expected<Square> parse_square(std::string_view text) {
    const Expected<Move> move = detail::read_only_move(text, false);
    if (!move)
        return move.error();
    return move->square();
}

} // namespace reversi::inline v1
