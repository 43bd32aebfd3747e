// What a line looks like: a field, a rule, a board, a FEN or a list of numbers, good or mistyped.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

#include "words.hpp"

namespace reversi::inline v1::detail::formats {

constexpr bool is_notes_field(std::string_view name) noexcept {
    return name.starts_with("note") || name == "comment";
}

/// Steps over a field's name and its colon, if they come next. Gives the name in small letters.
constexpr std::optional<std::string_view> read_field_name(TextCursor& line) noexcept {
    constexpr std::array<std::string_view, 15> names{
        "black",  "white",       "event",       "tournament",  "date",
        "year",   "round",       "notes",       "note",        "comment",
        "result", "black disks", "black discs", "white disks", "white discs"};
    line.skip_space();
    if (!is_letter(line.peek()))
        return std::nullopt;
    for (const std::string_view name : names) {
        if (TextCursor value = line; value.skip(name) && value.skip_any(":", " :")) {
            value.skip_space();
            // "Black: f5" is no player.
            if (!is_notes_field(name) && name != "round" &&
                is_only_squares(first_token(value.rest())))
                return std::nullopt;
            line = value;
            return name;
        }
    }
    return std::nullopt;
}

/// Whether a line is only a row of dashes, dots or stars, as under a title.
constexpr bool is_rule(std::string_view line) noexcept {
    line = trim(line);
    return line.size() >= 3 && !is_letter(line[0]) && !is_digit(line[0]) &&
           line.find_first_not_of(line[0]) == not_found;
}

/// Steps over the bracket of a board as GGS gives it, "[8 cells O]", if one comes next.
constexpr bool skip_ggs_opening(TextCursor& line) noexcept {
    TextCursor ahead = line.after_space();
    if (!ahead.skip_any("[", "bo[") || !is_digit(ahead.peek()))
        return false;
    line = ahead;
    return true;
}

/// Whether a line is a good board string, alone or with moves or scores after it.
inline bool is_board_string(TextCursor line) {
    const bool is_good = read_board(line, std::nullopt).has_value();
    line.skip_space();
    return is_good && (at_line_end(line) || line.at(";") || at_square(line));
}

/// Whether a line is a board string, or so near to one that it must be a mistyped one. Equals signs
/// also frame titles, so they pass for cells only in a good board, or among discs of both colors.
inline bool resembles_board(TextCursor line) {
    const bool has_equals = is_among(blocked_letter, line.rest());
    if (has_equals && is_board_string(TextCursor{line.rest()}))
        return true;
    const bool has_shape = has_equals && has_any(line.rest(), "Oo") && has_any(line.rest(), "Xx");
    if (skip_ggs_opening(line))
        line.read_number();
    read_size(line);
    int cells = 0;
    int discs = 0;
    int blocked = 0;
    int others = 0;
    for (; !at_line_end(line) && line.peek() != ';'; line.advance()) {
        const char c = line.peek();
        if ((cells + blocked > 16 && at_square(line) && line.peek(1) > '1') ||
            (cells + blocked >= 16 && line.skip_any("lack", "hite", "fewest")))
            break;
        if (c == blocked_letter && has_shape)
            ++blocked;
        else if (c != blocked_letter && (is_cell_letter(c) || c == '0' || c == '1'))
            ++cells;
        else if (!is_space(c) && is_ascii(c) &&
                 ++others > 1 + (cells + static_cast<int>(line.rest().size())) / 12)
            return false; // Not even cells for the rest of the line would make up for them.
        discs += color_of_letter(c) || c == '0' ? 1 : 0;
    }
    return cells >= 6 && cells + blocked >= 14 && discs > 0 && others <= 1 + cells / 12;
}

constexpr bool resembles_fen(std::string_view line) noexcept {
    const std::string_view rows = line.substr(0, line.find_first_not_of("pP/0123456789"));
    return std::count(rows.begin(), rows.end(), '/') >= 3;
}

/// The offset of the first unbroken run of cells that is long enough for a board, and has discs.
constexpr std::size_t find_cells(std::string_view line) noexcept {
    for (std::size_t start = 0, end = 0; start < line.size(); start = end + 1) {
        for (end = start; end < line.size() && is_cell_letter(line[end]);)
            ++end;
        const std::string_view run = line.substr(start, end - start);
        if (run.size() >= 16 && has_any(run, "Oo") && has_any(run, "Xx*") && has_any(run, "-."))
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

} // namespace reversi::inline v1::detail::formats
