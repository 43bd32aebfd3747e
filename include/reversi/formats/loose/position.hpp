// Board strings, on one line or many, and OBF's scores after them.
//
// A board is on one line or has a row on each. GGS's form, "[8 cells O]", is read too. A score is
// "; G8:+18;" or a bare "; +18;". The closing "--:-127" of some files is dropped. The digit 0 is
// refused, as it is black in Egaroucid and white in Zebra.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>

#include "../record.hpp"
#include "../text/decimal.hpp"
#include "shapes.hpp"

namespace reversi::inline v1::detail::formats {

/// Steps over cells and white space, and counts the cells. Digits are taken in, to be refused.
constexpr int skip_cells(TextCursor& cursor) noexcept {
    int cells = 0;
    for (cursor.skip_space(); is_cell_letter(cursor.peek()) || is_among(cursor.peek(), "01");
         ++cells) {
        cursor.advance();
        cursor.skip_space();
    }
    return cells;
}

/// If a board is laid out here with a row on each line, steps over it and the line that has the
/// side to move, and gives a cursor on them alone.
inline std::optional<TextCursor> take_rows(TextCursor& cursor) {
    TextCursor ahead = cursor;
    TextCursor line = take_line(ahead);
    const std::string_view top = line.rest();
    const int width = skip_cells(line);
    if (!line.at_end() || !Size{width, width}.is_supported())
        return std::nullopt;
    int rows = 1;
    bool has_turn = false;
    bool is_regular = true;
    for (int lines = 0; lines < 4 * width && !has_turn && !ahead.at_end(); ++lines) {
        TextCursor after = ahead;
        line = take_line(after);
        const int cells = skip_cells(line);
        // A row that is too long or too short is taken in, to be reported.
        if (cells == 0 ? !line.at_end() : rows < width && (cells < width / 2 || cells > width + 2))
            break;
        has_turn = cells > 0 && (rows == width || (rows == width - 1 && cells > width));
        is_regular = is_regular && (rows == width ? cells < width : has_turn || cells % width == 0);
        rows += cells > 0 ? 1 : 0;
        ahead = after;
    }
    // A line such as "=======" is more likely the rule under a title than a row of a bad board.
    const bool may_be_rule =
        !has_any(top, "XOBWxobw") && (is_among(blocked_letter, top) || width % 2 != 0);
    if (rows < 3 || (may_be_rule && !(is_regular && has_turn)))
        return std::nullopt;
    return cursor.take(ahead.since(cursor).size());
}

/// Steps over a label before a board string, such as "Puzzle 3:" or "3.".
constexpr TextCursor after_label(TextCursor line) noexcept {
    const std::size_t start = find_cells(line.rest());
    const std::string_view label = start == not_found ? "" : trim(line.rest().substr(0, start));
    if ((label.ends_with(':') && !is_board_piece(label.substr(0, label.size() - 1))) ||
        (label.size() > 1 && label.ends_with('.') && is_digit(label[label.size() - 2])))
        line.advance(start);
    return line;
}

/// Whether OBF's scores come next, and not moves.
constexpr bool at_scores(TextCursor line) noexcept {
    if (read_move(line))
        return line.skip_spaced(":");
    line.skip_space();
    return read_decimal(line) && (line.skip_spaced(";") || at_line_end(line));
}

/// Fails unless a score's move, if it has one, is legal. An error has no place in a text yet.
inline Expected<void> check_scored_move(const DynamicBoard& board, std::optional<Move> move) {
    if (const Expected<void> legal = move ? validate(board, *move) : Expected<void>{}; !legal)
        return Error{legal.error().code(), formatted("{}: {}", *move, legal.error().cause())};
    return {};
}

/// Reads entries such as "G8:+18;", or "+18;" for the position itself.
inline Expected<void> read_scores(TextCursor line, Record& record) {
    const DynamicBoard& board = record.start;
    const std::size_t most = 2 * static_cast<std::size_t>(board.size().area());
    for (line.skip_space(); !at_line_end(line); line.skip_space()) {
        if (line.skip_any(";", ","))
            continue;
        const TextCursor start = line;
        std::optional<Move> move = read_move(line);
        if (move && !line.skip_spaced(":"))
            return line.expected("a colon and the move's score");
        const TextCursor number = line;
        const std::optional<double> score = read_decimal(line);
        if (!score)
            return line.expected(move ? "a score such as +18" : "an entry such as g8:+18");
        // Dashes are "no move" to Edax, and with this score they only close the list.
        if (start.at("--") && *score == -127)
            continue;
        if (move == Move::pass() && (is_over(board) || (start.at("--") && !must_pass(board))))
            move.reset();
        if (std::abs(*score) > board.variant().square_count())
            return number.error(ErrorCode::bad_text, "the score is more than the board's squares");
        REVERSI_TRY(start.placed(check_scored_move(board, move)));
        if (record.scores.size() == most)
            return start.error(ErrorCode::too_large, "the position has too many scores");
        record.scores.push_back({move, *score});
    }
    return {};
}

/// GGS names a board by its side, and the 10x10 octagon by its number of squares.
inline constexpr int ggs_octagon = 88;

inline Expected<Variant> ggs_variant(const TextCursor& where, int side) {
    if (side != ggs_octagon && !Size{side, side}.is_supported())
        return where.error(Error{ErrorCode::bad_size});
    return side == ggs_octagon ? Variant::octagon({10, 10}) : Variant{{side, side}};
}

/// The inverse of `ggs_variant`.
inline int ggs_side(const Variant& variant) noexcept {
    return variant.blocked.empty() ? variant.size.width : ggs_octagon;
}

/// Reads the whole of a board string that leaves out the blocked squares of `shape`.
inline Expected<DynamicBoard> read_shaped_board(const TextCursor& text, const Variant& shape) {
    std::string cells{text.rest()};
    std::erase_if(cells, is_space);
    for (const Square square : shape.blocked) {
        const auto index = static_cast<std::size_t>(shape.size.index(square));
        cells.insert((std::min)(index, cells.size()), 1, blocked_letter);
    }
    if (Expected<DynamicBoard> board = parse_board<DynamicBoard>(cells, shape.size))
        return board;
    return text.expected(formatted("{} cells and the side to move", shape.square_count()));
}

/// Reads the whole of a text such as "8 cells O", which is how GGS and GGF give a board.
inline Expected<DynamicBoard> read_ggs_board(TextCursor text) {
    text.skip_space();
    const TextCursor start = text;
    if (!is_digit(text.peek()))
        return text.expected("the board's size");
    const Expected<Variant> shape = ggs_variant(start, text.read_number());
    REVERSI_TRY(shape);
    if (!shape->blocked.empty())
        return read_shaped_board(text.after_space(), *shape);
    Expected<DynamicBoard> board = read_board(text, shape->size);
    if (board)
        REVERSI_TRY(expect_end(text, "nothing after the side to move"));
    return board;
}

/// Reads a board string. `size` serves only if it is what the cells come to.
inline Expected<DynamicBoard> read_cells(TextCursor& text, std::optional<Size> size) {
    if (skip_ggs_opening(text)) {
        const TextCursor value = text.take(text.rest().find(']'));
        return text.skip("]") ? read_ggs_board(value) : text.expected("\"]\" after the board");
    }
    // Boards written in the digits 0 and 1 are refused for the 0, wherever it stands.
    TextCursor ahead = text;
    ahead.take_while([](char c) { return is_cell_letter(c) || c == '1' || is_space(c); });
    if (TextCursor sized = text.after_space(); ahead.peek() == '0' && !read_size(sized))
        return read_board(ahead, Size{});
    ahead = text;
    if (size && (!size->is_supported() || skip_cells(ahead) != size->area() + 1))
        size.reset();
    return read_board(text, size);
}

/// A move as OBF and GGF write it.
inline std::string move_in_capitals(Move move) {
    return move.is_pass() ? "PA" : in_capitals(to_string(move));
}

inline Expected<std::string> write_obf(const Record& record, const DynamicBoard& end) {
    std::string text = to_string(end).append(";");
    for (const auto& [move, score] : record.scores) {
        if (std::abs(score) > end.variant().square_count())
            return Error{ErrorCode::too_large, "OBF has no score above the number of squares"};
        REVERSI_TRY(check_scored_move(end, move));
        text += move ? formatted(" {}:{};", move_in_capitals(*move), signed_text(score))
                     : formatted(" {};", signed_text(score));
    }
    return text.append("\n");
}

} // namespace reversi::inline v1::detail::formats
