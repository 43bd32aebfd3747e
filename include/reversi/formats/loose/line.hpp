// What a line of text is. Only a line with no trace of a game in it may be skipped.
#pragma once

#include <optional>
#include <string_view>

#include "../results.hpp"
#include "shapes.hpp"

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
    // The first lines of records that take several. Only `take_block` tells these.
    rows, ///< A board string with a row on each line.
    diagram,
    json,
};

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
    if (has_square(text, Setting::row) || has_square(text, Setting::field))
        return LineKind::moves_in_prose;
    const bool is_wordy = has_word(text);
    // "4c Tiger" is a move gone wrong, though "R2 Ann v Bob" is a title.
    if ((!is_wordy && has_near_square(text)) ||
        (is_near_square(first_token(text)) && !at_square(TextCursor{text})))
        return LineKind::moves;
    if (!why_unreadable(text).empty())
        return LineKind::unreadable;
    if (is_wordy)
        return has_square(text, Setting::word) ? LineKind::mention : LineKind::title;
    if (!has_digit(text)) {
        // A letter or two is a mistyped move rather than a title.
        const std::string_view token = take_token(text);
        const bool is_slip = !token.empty() && first_token(text).empty() &&
                             (is_letter(token.front()) || is_letter(token.back()));
        return is_slip ? LineKind::moves : LineKind::title;
    }
    if (has_square(text))
        return LineKind::moves;
    // No slip makes "No. 5" or "12/03/24" of a move.
    TextCursor start{text};
    const bool is_one_word = !has_any(text, " \t,;");
    if (is_one_word ? text.size() >= 5 && has_any(text, "/:")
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
    if (std::optional<StatedResult> result;
        read_result(ahead, result) && at_line_end(ahead.after_space()))
        return LineKind::result;
    ahead = line;
    read_size(ahead);
    const bool passed = skip_passes(ahead);
    if (skip_square(ahead)) {
        // "G1 Ann v Bob" may be a title.
        const bool is_alone = has_word(ahead.rest()) && !has_square(ahead.rest());
        return is_alone ? LineKind::mention : LineKind::moves;
    }
    if (passed && at_line_end(ahead))
        return LineKind::moves;
    return classify_prose(trim(line.rest()));
}

/// A line without its end, and what it is.
struct Line {
    TextCursor text;
    LineKind kind;

    template <class... Kinds>
    [[nodiscard]] constexpr bool is(Kinds... kinds) const noexcept {
        return ((kind == kinds) || ...);
    }

    /// Whether it can be left out between games that have tags, with nothing lost.
    [[nodiscard]] constexpr bool is_filler() const noexcept {
        return is(LineKind::blank, LineKind::title, LineKind::field, LineKind::mention,
                  LineKind::label, LineKind::result);
    }
};

/// Steps over a line, and gives it.
inline Line next_line(TextCursor& cursor) {
    const TextCursor text = take_line(cursor);
    return {text, classify(text)};
}

} // namespace reversi::inline v1::detail::formats
