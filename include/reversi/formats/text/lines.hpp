// What a line of text is. Only a line with no trace of a game in it may be skipped.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "../../game/game_text.hpp"
#include "../results.hpp"
#include "free_text.hpp"

namespace reversi::inline v1::detail::formats {

enum class LineKind : unsigned char {
    blank,          ///< White space or a remark.
    title,          ///< Prose.
    result,         ///< Such as 33-31.
    moves,          ///< It begins with a move.
    moves_in_prose, ///< It has moves further on.
    board,
    fen,
    saved,
    unreadable, ///< It is no prose, and no game that a line can hold.
};

constexpr bool is_line_end(char c) noexcept {
    return c == '\n' || c == '\r';
}

/// Steps over a line and its end, and gives a cursor on that line alone.
constexpr TextCursor take_line(TextCursor& cursor) noexcept {
    const std::string_view text = cursor.rest();
    std::size_t length = 0;
    while (length < text.size() && (text[length] > '\r' || !is_line_end(text[length])))
        ++length;
    const TextCursor line = cursor.first(length);
    cursor.advance(length);
    cursor.skip("\r");
    cursor.skip("\n");
    return line;
}

constexpr bool at_square(const TextCursor& cursor) noexcept {
    return is_letter(cursor.peek()) && is_digit(cursor.peek(1));
}

/// Whether nothing is left of a line but perhaps a remark. Ctrl-Z closes old Windows files.
constexpr bool at_line_end(const TextCursor& line) noexcept {
    return line.at_end() || line.peek() == '%' || line.peek() == '#' ||
           line.rest().starts_with("//") || line.rest() == "\x1a";
}

/// Steps over a square of the largest board, if one comes next.
constexpr bool skip_square(TextCursor& cursor) noexcept {
    TextCursor ahead = cursor;
    if (!at_square(ahead) || !Size{16, 16}.contains(read_move(ahead)->square()))
        return false;
    cursor = ahead;
    return true;
}

/// Steps over passes and what stands between moves. Says whether there was a pass.
constexpr bool skip_passes(TextCursor& cursor) noexcept {
    bool passed = false;
    for (skip_between_moves(cursor); !at_square(cursor) && read_move(cursor); passed = true)
        skip_between_moves(cursor);
    return passed;
}

/// The offset of the first square, or with `in_a_row` of the first that another follows.
constexpr std::size_t find_square(std::string_view text, bool in_a_row = false) noexcept {
    for (std::size_t i = 0; i < text.size(); ++i) {
        TextCursor cursor{text.substr(i)};
        if (!is_letter(text[i]) || !skip_square(cursor))
            continue;
        skip_passes(cursor);
        if (!in_a_row || skip_square(cursor))
            return i;
    }
    return not_found;
}

/// Whether a line is only a row of dashes, dots or stars, as under a title.
constexpr bool is_rule(std::string_view line) noexcept {
    line = trim(line);
    return line.size() >= 3 && !is_letter(line[0]) && !is_digit(line[0]) &&
           line.find_first_not_of(line[0]) == not_found;
}

/// Whether a line is a board string, or so near to one that it must be a mistyped one.
constexpr bool resembles_board(TextCursor line) noexcept {
    read_size(line);
    int cells = 0;
    int discs = 0;
    int others = 0;
    for (; !at_line_end(line) && line.peek() != ';'; line.advance()) {
        const char c = line.peek();
        if (cells > 16 && at_square(line) && line.peek(1) > '1')
            break;
        if (cells >= 16 && (line.skip("lack") || line.skip("hite")))
            break;
        if (is_cell_letter(c) || c == '0' || c == '1')
            ++cells;
        else if (!is_space(c) && static_cast<unsigned char>(c) < 0x80)
            ++others;
        discs += color_of_letter(c) || c == '0' ? 1 : 0;
    }
    return cells >= 14 && discs > 0 && others <= 1 + cells / 12;
}

constexpr bool resembles_fen(std::string_view line) noexcept {
    const std::string_view rows = line.substr(0, line.find_first_not_of("pP/0123456789"));
    int slashes = 0;
    for (const char c : rows)
        slashes += c == '/' ? 1 : 0;
    return slashes >= 3;
}

/// The offset of the first unbroken run of cells that is long enough for a board, and has discs.
constexpr std::size_t find_cells(std::string_view line) noexcept {
    for (std::size_t start = 0, end = 0; start < line.size(); start = end + 1) {
        for (end = start; end < line.size() && is_cell_letter(line[end]);)
            ++end;
        const std::string_view run = line.substr(start, end - start);
        if (run.size() >= 16 && run.find_first_of("Oo") != not_found &&
            run.find_first_of("Xx*") != not_found && run.find_first_of("-.") != not_found)
            return start;
    }
    return not_found;
}

constexpr bool is_list_mark(char c) noexcept {
    return std::string_view{",;[]()\""}.find(c) != not_found;
}

/// Whether a line ends in a list of small numbers, as a game in the format `numbers` does. After a
/// label there must be three.
constexpr bool resembles_numbers(TextCursor line) noexcept {
    int numbers = 0;
    bool has_label = false;
    while (!at_line_end(line)) {
        if (is_digit(line.peek())) {
            numbers = line.read_number() <= Size{16, 16}.area() ? numbers + 1 : 0;
            continue;
        }
        if (!is_space(line.peek()) && !is_list_mark(line.peek())) {
            numbers = 0;
            has_label = true;
        }
        line.advance();
    }
    return numbers >= (has_label ? 3 : 2);
}

/// Why a line that has no moves in it is not prose either; empty if it is prose.
constexpr std::string_view why_unreadable(std::string_view line) noexcept {
    if (line.starts_with('[') && line.find(" \"") != not_found && trim(line).ends_with("\"]"))
        return "the line is a PGN tag, in a file of another format";
    if (resembles_numbers(TextCursor{line}))
        return "the line is a list of numbers; if they are moves, name the format \"numbers\"";
    for (; !line.empty(); line.remove_prefix(1)) {
        if (is_control(line[0]))
            return "the line has control characters, as binary data and terminal colors do";
        if (line.size() > 3 && line[0] == ';' && is_letter(line[1]) &&
            (line[2] == '[' || line[3] == '['))
            return "the line is GGF or SGF, in a file of another format";
        // Two squares in full-width characters, which are three bytes each.
        const auto is_wide = [&](std::size_t i, bool digit) {
            return line[i] == '\xef' && (line[i + 1] == '\xbc' || line[i + 1] == '\xbd') &&
                   digit == (line[i + 1] == '\xbc' && (line[i + 2] & 0xf0) == 0x90);
        };
        if (line.size() >= 12 && is_wide(0, false) && is_wide(3, true) && is_wide(6, false) &&
            is_wide(9, true))
            return "the moves are in full-width letters; write them as f5d6";
    }
    return {};
}

inline LineKind classify(TextCursor line) {
    line.skip_space();
    if (at_square(line) && is_letter(line.peek(2)) && line.peek(1) > '1')
        return LineKind::moves;
    if (at_line_end(line))
        return LineKind::blank;
    if (is_rule(line.rest()))
        return LineKind::title;
    if (TextCursor ahead = line; ahead.skip(saved_game_tag) && is_digit(ahead.peek()))
        return LineKind::saved;
    if (resembles_fen(line.rest()))
        return LineKind::fen;
    if (resembles_board(line) || find_cells(line.rest()) != not_found)
        return LineKind::board;

    TextCursor ahead = line;
    if (std::optional<StatedResult> result; read_result(ahead, result)) {
        ahead.skip_space();
        if (at_line_end(ahead))
            return LineKind::result;
    }
    ahead = line;
    read_size(ahead);
    const bool passed = skip_passes(ahead);
    // A letter or two is a mistyped move rather than a title.
    const bool is_slip = is_letter(ahead.peek()) && trim(ahead.rest()).size() <= 2;
    if (at_square(ahead) || is_slip || (passed && at_line_end(ahead)))
        return LineKind::moves;
    if (find_square(line.rest(), true) != not_found)
        return LineKind::moves_in_prose;
    return why_unreadable(line.rest()).empty() ? LineKind::title : LineKind::unreadable;
}

/// Whether a line is a title such as "R2 Ann v Bob", which only seems to begin with a move.
inline bool is_title_with_code(TextCursor line) {
    skip_between_moves(line);
    if (!at_square(line))
        return false;
    read_move(line);
    const std::string_view rest = line.rest();
    skip_between_moves(line);
    line.skip(":");
    line.skip_space();
    return !rest.empty() && !is_letter(rest[0]) && is_letter(line.peek()) &&
           is_letter(line.peek(1)) && is_letter(line.peek(2)) && !line.skip("pass") &&
           find_square(rest) == not_found;
}

/// Whether a line between games can be left out with nothing lost.
inline bool is_filler(const TextCursor& line, LineKind kind) {
    return kind == LineKind::blank || kind == LineKind::title || kind == LineKind::result ||
           (kind == LineKind::moves && is_title_with_code(line));
}

} // namespace reversi::inline v1::detail::formats
