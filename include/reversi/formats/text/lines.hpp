// What a line of text is. Only a line with no trace of a game in it may be skipped.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>

#include "../results.hpp"
#include "words.hpp"

namespace reversi::inline v1::detail::formats {

enum class LineKind : unsigned char {
    blank,          ///< White space or a remark.
    title,          ///< Prose.
    field,          ///< Such as "Black: Ann".
    mention,        ///< Prose with a lone square in it.
    label,          ///< A number alone, which may head a game or be what is left of a move.
    result,         ///< Such as 33-31.
    moves,          ///< It begins with a move, or has nothing but what is left of some.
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
    // A block at a time, or each search for the ending that a file lacks would run through it all.
    constexpr std::size_t block_bytes = 256;
    for (std::string_view block = text.substr(0, block_bytes); !block.empty();) {
        block = block.substr(0, block.find('\n'));
        block = block.substr(0, block.find('\r'));
        length += block.size();
        block = text.substr(length, block.size() == block_bytes ? block_bytes : 0);
    }
    const TextCursor line = cursor.first(length);
    cursor.advance(length);
    cursor.skip("\r");
    cursor.skip("\n");
    return line;
}

/// Whether nothing is left of a line but perhaps a remark. Ctrl-Z closes old Windows files.
constexpr bool at_line_end(const TextCursor& line) noexcept {
    const char next = line.peek();
    return line.at_end() || next == '%' || next == '#' || (next == '/' && line.peek(1) == '/') ||
           (next == '\x1a' && line.rest().size() == 1);
}

/// Steps over lines of white space and remarks. Says whether there was one.
constexpr bool skip_blank_lines(TextCursor& cursor) noexcept {
    bool skipped = false;
    for (TextCursor ahead = cursor; !ahead.at_end(); skipped = true) {
        TextCursor line = take_line(ahead);
        line.skip_space();
        if (!at_line_end(line))
            break;
        cursor = ahead;
    }
    return skipped;
}

enum class Field : unsigned char {
    black,
    white,
    event,
    date,
    round,
    notes,
    result,
    black_discs,
    white_discs
};

/// Steps over a field's name and its colon, if they come next.
constexpr std::optional<Field> read_field_name(TextCursor& line) noexcept {
    constexpr std::array<std::pair<std::string_view, Field>, 15> names{
        {{"black", Field::black},
         {"white", Field::white},
         {"event", Field::event},
         {"tournament", Field::event},
         {"date", Field::date},
         {"year", Field::date},
         {"round", Field::round},
         {"notes", Field::notes},
         {"note", Field::notes},
         {"comment", Field::notes},
         {"result", Field::result},
         {"black disks", Field::black_discs},
         {"black discs", Field::black_discs},
         {"white disks", Field::white_discs},
         {"white discs", Field::white_discs}}};
    line.skip_space();
    if (!is_letter(line.peek()))
        return std::nullopt;
    for (const auto& [name, field] : names) {
        if (TextCursor value = line; value.skip(name) && (value.skip(":") || value.skip(" :"))) {
            value.skip_space();
            // "Black: f5" is no player.
            if (field != Field::notes && field != Field::round &&
                is_only_squares(first_token(value.rest())))
                return std::nullopt;
            line = value;
            return field;
        }
    }
    return std::nullopt;
}

constexpr bool at_field(TextCursor cursor) noexcept {
    TextCursor line = take_line(cursor);
    return read_field_name(line).has_value();
}

/// Whether a line is only a row of dashes, dots or stars, as under a title.
constexpr bool is_rule(std::string_view line) noexcept {
    line = trim(line);
    return line.size() >= 3 && !is_letter(line[0]) && !is_digit(line[0]) &&
           line.find_first_not_of(line[0]) == not_found;
}

/// Steps over the bracket of a board as GGS gives it, "[8 cells O]", if one comes next.
constexpr bool skip_ggs_opening(TextCursor& line) noexcept {
    TextCursor ahead = line;
    ahead.skip_space();
    ahead.skip("bo");
    if (!ahead.skip("[") || !is_digit(ahead.peek()))
        return false;
    line = ahead;
    return true;
}

/// Whether a line is a board string, or so near to one that it must be a mistyped one.
constexpr bool resembles_board(TextCursor line) noexcept {
    if (skip_ggs_opening(line))
        line.read_number();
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
        else if (!is_space(c) && is_ascii(c) &&
                 ++others > 1 + (cells + static_cast<int>(line.rest().size())) / 12)
            return false; // Not even cells for the rest of the line would make up for them.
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
    return is_among(c, ",;[]()\"");
}

/// Steps over what may stand round numbers, as in "37 43" or "[37, 43]".
constexpr void skip_between_numbers(TextCursor& line) noexcept {
    for (line.skip_space(); is_list_mark(line.peek()); line.skip_space())
        line.advance();
}

/// Steps over the rest of a line if that is negative numbers, which pad a game to a fixed length.
constexpr bool skip_padding(TextCursor& line) noexcept {
    TextCursor ahead = line;
    while (ahead.peek() == '-' && is_digit(ahead.peek(1))) {
        ahead.advance();
        ahead.read_number();
        if (!ahead.at_end() && !is_space(ahead.peek()) && !is_list_mark(ahead.peek()))
            return false;
        skip_between_numbers(ahead);
    }
    if (!at_line_end(ahead))
        return false;
    line = ahead;
    return true;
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
        if (TextCursor rest = line;
            numbers > 1 && line.peek(1) == '-' && (rest.advance(), skip_padding(rest)))
            break;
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
    if (line.find(" \"") != not_found && trim(line).ends_with("\"]"))
        return line.starts_with('[') ? "the line is a PGN tag, in a file of another format"
                                     : "the line is a PGN tag with its \"[\" missing";
    if (resembles_numbers(TextCursor{line}))
        return "the line is a list of numbers; if they are moves, name the format \"numbers\"";
    for (; !line.empty(); line.remove_prefix(1)) {
        if (is_control(line[0]))
            return "the line has control characters, as binary data and terminal colors do";
        if (line.size() > 3 && line[0] == ';' && is_letter(line[1]) &&
            (line[2] == '[' || line[3] == '['))
            return "the line is GGF or SGF, in a file of another format";
    }
    return {};
}

/// The kind of a line that does not begin with a move, and is no position.
constexpr LineKind classify_prose(std::string_view text) noexcept {
    if (find_square(text, Setting::row) != not_found ||
        find_square(text, Setting::field) != not_found)
        return LineKind::moves_in_prose;
    const bool is_wordy = has_word(text);
    if (!is_wordy && has_near_square(text))
        return LineKind::moves;
    // "4c Tiger" is a move gone wrong, though "R2 Ann v Bob" is a title.
    if (is_near_square(first_token(text)) && !at_square(TextCursor{text}))
        return LineKind::moves;
    if (!why_unreadable(text).empty())
        return LineKind::unreadable;
    if (is_wordy)
        return find_square(text, Setting::word) != not_found ? LineKind::mention : LineKind::title;
    if (!has_digit(text)) {
        // A letter or two is a mistyped move rather than a title.
        const std::string_view token = take_token(text);
        const bool is_slip = !token.empty() && first_token(text).empty() &&
                             (is_letter(token.front()) || is_letter(token.back()));
        return is_slip ? LineKind::moves : LineKind::title;
    }
    if (find_square(text) != not_found)
        return LineKind::moves;
    // No slip makes "No. 5" or "12/03/24" of a move.
    TextCursor start{text};
    const bool is_one_word = text.find_first_of(" \t,;") == not_found;
    if (is_one_word ? text.size() >= 5 && text.find_first_of("/:") != not_found
                    : is_letter(text[0]) && is_letter(text[1]) && !read_move(start))
        return LineKind::title;
    return is_one_word ? LineKind::label : LineKind::moves;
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
    if (TextCursor ahead = line; read_field_name(ahead))
        return LineKind::field;
    if (resembles_fen(line.rest()))
        return LineKind::fen;
    if (resembles_board(line) || find_cells(line.rest()) != not_found) {
        // Padding such as "-100" is made of cells too.
        TextCursor first = line;
        skip_between_numbers(first);
        return first.read_number() > 1 && resembles_numbers(line) ? LineKind::unreadable
                                                                  : LineKind::board;
    }

    TextCursor ahead = line;
    if (std::optional<StatedResult> result; read_result(ahead, result)) {
        ahead.skip_space();
        if (at_line_end(ahead))
            return LineKind::result;
    }
    ahead = line;
    read_size(ahead);
    const bool passed = skip_passes(ahead);
    if (skip_square(ahead)) {
        // "G1 Ann v Bob" may be a title.
        const bool is_alone = has_word(ahead.rest()) && find_square(ahead.rest()) == not_found;
        return is_alone ? LineKind::mention : LineKind::moves;
    }
    if (passed && at_line_end(ahead))
        return LineKind::moves;
    return classify_prose(trim(line.rest()));
}

/// Whether a line between games that have tags can be left out with nothing lost.
constexpr bool is_filler(LineKind kind) noexcept {
    return kind == LineKind::blank || kind == LineKind::title || kind == LineKind::field ||
           kind == LineKind::mention || kind == LineKind::label || kind == LineKind::result;
}

} // namespace reversi::inline v1::detail::formats
