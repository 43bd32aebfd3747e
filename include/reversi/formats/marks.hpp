// Marks on a move, such as "?!" and PGN's "$14". A record keeps them at the head of its comment.
#pragma once

#include <cstddef>
#include <string_view>
#include <utility>

#include "text/free_text.hpp"

namespace reversi::inline v1::detail::formats {

/// The length of the mark that `text` begins with, or 0.
constexpr std::size_t mark_length(std::string_view text) noexcept {
    TextCursor cursor{text};
    if (cursor.peek() == '$' && is_digit(cursor.peek(1))) {
        cursor.advance();
        cursor.read_number();
    } else {
        while (cursor.peek() == '!' || cursor.peek() == '?')
            cursor.advance();
    }
    return text.size() - cursor.rest().size();
}

/// Takes a mark off the head of a comment, if one space or nothing follows it; else gives "".
constexpr std::string_view take_mark(std::string_view& comment) noexcept {
    const std::size_t length = mark_length(comment);
    const std::string_view words = trim(comment.substr(length));
    if (length == 0 || (length < comment.size() &&
                        (comment[length] != ' ' || length + 1 + words.size() != comment.size())))
        return {};
    return std::exchange(comment, words).substr(0, length);
}

} // namespace reversi::inline v1::detail::formats
