// Board strings: the cells from a1, row by row, and then the side to move.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "../board/board_cast.hpp"
#include "move_text.hpp"

namespace reversi::inline v1 {
namespace detail {

constexpr char disc_letter(std::optional<Color> disc) noexcept {
    return !disc ? '-' : *disc == Color::black ? 'X' : 'O';
}

inline constexpr char blocked_letter = '=';

/// The cells, the side to move and any unusual goal, without the size.
template <BoardLike B>
std::string cells_and_turn(const B& board) {
    const Variant variant = variant_of(board);
    std::string text;
    for (int index = 0; index < variant.size.area(); ++index) {
        const Square square = variant.size.square(index);
        text.push_back(variant.has(square) ? disc_letter(board.at(square)) : blocked_letter);
    }
    text.push_back(' ');
    text.push_back(disc_letter(board.turn()));
    return variant.goal == Goal::fewest ? text.append(" fewest") : text;
}

constexpr std::optional<Color> color_of_letter(char letter) noexcept {
    const char lower = to_lower(letter);
    if (lower == 'x' || lower == '*' || lower == 'b')
        return Color::black;
    if (lower == 'o' || lower == 'w')
        return Color::white;
    return std::nullopt;
}

constexpr bool is_cell_letter(char letter) noexcept {
    return letter == '-' || letter == '.' || letter == blocked_letter || color_of_letter(letter);
}

/// The square size that fits the cells ahead: the largest that leaves a letter for the side to
/// move.
constexpr Size guess_size(TextCursor cursor) noexcept {
    int letters = 0;
    for (; letters <= 256 && (is_cell_letter(cursor.peek()) || cursor.peek() == '0'); ++letters) {
        cursor.advance();
        cursor.skip_space();
    }
    // Rounding to the nearest lets a string with a cell too few be reported against its own size.
    int side = 4;
    while (side < 16 && letters > side * side + side + 1)
        ++side;
    return {side, side};
}

/// What letter number `index` of a board string should be, for an error.
inline std::string letter_wanted(int index, int area) {
    const std::string cells = std::to_string(area);
    if (index == area)
        return std::string{"the side to move (X or O) after "}.append(cells).append(" cells");
    const std::string number = std::to_string(index + 1);
    return std::string{"cell "}.append(number).append(" of ").append(cells).append(
        " (X, O, - or =)");
}

/// Reads a board string and stops after the side to move, or the goal. A size in the text must
/// agree with `size`; with neither, the board is square.
inline Expected<DynamicBoard> read_board(TextCursor& cursor, std::optional<Size> size) {
    cursor.skip_space();
    const TextCursor start = cursor;
    if (const std::optional<Size> stated = read_size(cursor)) {
        if (size && *size != *stated)
            return start.error(ErrorCode::bad_size, std::string{"the board is "}
                                                        .append(to_string(*stated))
                                                        .append(", but ")
                                                        .append(to_string(*size))
                                                        .append(" is wanted"));
        size = stated;
        cursor.skip_space();
    }
    const Size extent = size ? *size : guess_size(cursor);
    Expected<DynamicBoard> board = DynamicBoard::create(extent);
    if (!board)
        return start.error(board.error());

    for (int index = 0; index <= extent.area(); ++index) {
        cursor.skip_space();
        const std::optional<Color> disc = color_of_letter(cursor.peek());
        if (cursor.peek() == '0')
            return cursor.error(ErrorCode::ambiguous, "the digit 0 is black in some programs and "
                                                      "white in others; write X or O");
        if (index < extent.area() && cursor.peek() == blocked_letter)
            board->set_blocked(extent.square(index), true);
        else if (index < extent.area() && is_cell_letter(cursor.peek()))
            board->set(extent.square(index), disc);
        else if (index == extent.area() && disc)
            board->set_turn(*disc);
        else
            return cursor.expected(letter_wanted(index, extent.area()));
        cursor.advance();
    }
    // The side to move may be spelled out.
    cursor.skip_any("lack", "hite");
    if (TextCursor ahead = cursor.after_space(); ahead.skip("fewest")) {
        board->set_goal(Goal::fewest);
        cursor = ahead;
    }
    return board;
}

inline Error text_after_board(const TextCursor& cursor, Size size) {
    std::string wanted = "nothing after ";
    return cursor.expected(
        wanted.append(std::to_string(size.area())).append(" cells and the side to move"));
}

/// The size that the type `B` fixes, or else `given`.
template <class B>
constexpr std::optional<Size> size_for(std::optional<Size> given) {
    if constexpr (std::is_same_v<B, DynamicBoard>)
        return given;
    else
        return given ? *given : Size{B{}.size()};
}

} // namespace detail

/// For a person to read: "8x8", "8x8 octagon", or "7x7 with 2 blocked squares, fewest discs".
[[nodiscard]] inline std::string to_string(const Variant& variant) {
    std::string text = to_string(variant.size);
    if (const int count = variant.blocked.size(); count > 0) {
        if (variant.blocked == Variant::octagon(variant.size).blocked)
            text.append(" octagon");
        else if (variant.blocked == Variant::cross(variant.size).blocked)
            text.append(" cross");
        else
            text.append(" with ")
                .append(std::to_string(count))
                .append(count == 1 ? " blocked square" : " blocked squares");
    }
    return variant.goal == Goal::fewest ? text.append(", fewest discs") : text;
}

/// The board string: X for black, O for white, - for empty and = for blocked, a space, and the side
/// to move. A board that is not square has its size in front, as in "6x4 ". With `Goal::fewest`,
/// the word "fewest" follows.
template <BoardLike B>
[[nodiscard]] std::string to_string(const B& board) {
    const Size size = board.size();
    std::string text = size.width == size.height ? std::string{} : to_string(size).append(" ");
    return text.append(detail::cells_and_turn(board));
}

/// Reads a board string. Black is X, * or B, white is O or W, empty is - or a dot, and blocked is
/// =, in either letter case; white space is ignored. `size` is for a `DynamicBoard` whose text
/// carries none, and which is otherwise taken to be square.
template <detail::EditableBoard B>
Expected<B> parse_board(std::string_view text, std::optional<Size> size = std::nullopt) {
    detail::TextCursor cursor{text};
    const Expected<DynamicBoard> board = detail::read_board(cursor, detail::size_for<B>(size));
    if (!board)
        return board.error();
    cursor.skip_spaced(";");
    if (!cursor.at_end())
        return detail::text_after_board(cursor, board->size());
    return board_cast<B>(*board);
}

} // namespace reversi::inline v1
