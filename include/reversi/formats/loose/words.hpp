// What in free text is a word, what is a move, and what is a move gone wrong.
#pragma once

#include <cstddef>
#include <string_view>

#include "../../game/game_text.hpp"
#include "../text/encoding.hpp"
#include "../text/scan.hpp"

namespace reversi::inline v1::detail::formats {

inline Error expected_move(const TextCursor& where) {
    return where.expected("a move such as f5");
}

/// Steps over a square of the largest board, if one comes next.
constexpr bool skip_square(TextCursor& cursor) noexcept {
    TextCursor ahead = cursor;
    if (!at_square(ahead) || !Size{16, 16}.contains(read_move(ahead)->square()))
        return false;
    cursor = ahead;
    return true;
}

/// Whether a text is one or more squares, run together.
constexpr bool is_only_squares(std::string_view text) noexcept {
    TextCursor cursor{text};
    while (skip_square(cursor)) {
        if (cursor.at_end())
            return true;
    }
    return false;
}

/// Whether a text begins with two squares run together.
constexpr bool is_packed(std::string_view text) noexcept {
    TextCursor cursor{text};
    return skip_square(cursor) && at_square(cursor);
}

/// Steps over passes and what stands between moves. Says whether there was a pass.
constexpr bool skip_passes(TextCursor& cursor) noexcept {
    bool passed = false;
    for (skip_between_moves(cursor); !at_square(cursor) && read_move(cursor); passed = true)
        skip_between_moves(cursor);
    return passed;
}

/// The surroundings in which `find_square` looks for one.
enum class Setting : unsigned char {
    any,   ///< Even within a word.
    word,  ///< With no letter or digit on either side.
    field, ///< Alone in a column of a table, or after a label's colon.
    row,   ///< With another square after it.
};

/// Whether the square between `before` and `after` is in such a setting.
constexpr bool is_set_in(Setting setting, std::string_view before, TextCursor after) noexcept {
    if (setting == Setting::word)
        return (before.empty() || !is_alphanumeric(before.back())) && !is_letter(after.peek());
    if (setting == Setting::field) {
        const std::size_t left = before.find_last_not_of(' ');
        after.take_among(" ");
        return left != not_found && is_among(before[left], ",;|\t\":") &&
               (after.at_end() || is_among(after.peek(), ",;|\t\""));
    }
    if (setting == Setting::any)
        return true;
    skip_passes(after);
    return skip_square(after);
}

/// The offset of the first square in such a setting.
constexpr std::size_t find_square(std::string_view text, Setting setting = Setting::any) noexcept {
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (!is_letter(text[i]) && text[i] != '\xef') // It begins a full-width letter.
            continue;
        if (TextCursor after{text.substr(i)};
            skip_square(after) && is_set_in(setting, text.substr(0, i), after))
            return i;
    }
    return not_found;
}

constexpr bool has_square(std::string_view text, Setting setting = Setting::any) noexcept {
    return find_square(text, setting) != not_found;
}

/// Takes the first token off `text`: what stands between white space and punctuation. It is empty
/// only at the end.
constexpr std::string_view take_token(std::string_view& text) noexcept {
    constexpr std::string_view breaks = " \t\r\n,;.:-+|/()[]\"=*";
    const std::size_t start = text.find_first_not_of(breaks);
    text.remove_prefix(start == not_found ? text.size() : start);
    const std::string_view token = text.substr(0, text.find_first_of(breaks));
    text.remove_prefix(token.size());
    return token;
}

constexpr std::string_view first_token(std::string_view text) noexcept {
    return take_token(text);
}

/// Whether a token is a digit and one other character, and yet no square: "4c", "?4", or a letter
/// of another alphabet that looks like ours.
constexpr bool is_near_square(std::string_view token) noexcept {
    if (token.size() < 2 || is_digit(token.front()) == is_digit(token.back()) ||
        is_only_squares(token))
        return false;
    const std::string_view other = token.substr(is_digit(token.front()) ? 1 : 0, token.size() - 1);
    const bool is_minus = other == "\xe2\x88\x92";
    return other.size() == 1 || (utf8_length(other) == other.size() && !is_minus);
}

constexpr bool has_near_square(std::string_view text) noexcept {
    while (!text.empty()) {
        if (is_near_square(take_token(text)))
            return true;
    }
    return false;
}

/// Whether a text has what no one slip makes of moves: three letters in a row, two of another
/// alphabet, or the four digits of a year. A square's letter does not count, nor does a pass.
constexpr bool has_word(std::string_view text) noexcept {
    constexpr int word_weight = 6;
    int weight = 0;
    int digits = 0;
    for (TextCursor cursor{text}; !cursor.at_end();) {
        if (weight == 0 && cursor.skip("pass"))
            continue;
        const char c = cursor.peek();
        if (!is_ascii(c) && skip_square(cursor)) {
            weight = 0;
            continue;
        }
        digits = is_digit(c) ? digits + 1 : 0;
        if (!is_ascii(c))
            weight += is_continuation(c) ? 0 : word_weight / 2;
        else
            weight = is_letter(c) && !at_square(cursor) ? weight + word_weight / 3 : 0;
        if (weight >= word_weight || digits == 4)
            return true;
        cursor.advance();
    }
    return false;
}

} // namespace reversi::inline v1::detail::formats
