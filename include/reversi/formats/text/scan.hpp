// What every parser needs beside a `TextCursor`: passing errors on, and taking a line at a time.
#pragma once

#include <cstddef>
#include <string_view>

#include "strings.hpp"

/// Evaluates an `Expected` and, if it is an error, returns that from the enclosing function.
#define REVERSI_TRY(...)                                                                           \
    do {                                                                                           \
        if (const auto& tried = (__VA_ARGS__); !tried)                                             \
            return tried.error();                                                                  \
    } while (false)

namespace reversi::inline v1::detail::formats {

/// Fails unless only white space is left of a text.
inline Expected<void> expect_end(TextCursor text, std::string_view wanted) {
    text.skip_space();
    return text.at_end() ? Expected<void>{} : text.expected(wanted);
}

inline Error past_limit(const TextCursor& where, std::string_view what, std::size_t limit) {
    return where.error(ErrorCode::too_large,
                       formatted("the record is past the limit of {} {}", limit, what));
}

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
    const TextCursor line = cursor.take(length);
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
    const TextCursor start = cursor;
    for (TextCursor ahead = cursor; !ahead.at_end() && at_line_end(take_line(ahead).after_space());)
        cursor = ahead;
    return !cursor.since(start).empty();
}

} // namespace reversi::inline v1::detail::formats
