// Working out a format from the beginning of a file.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "loose/reader.hpp"
#include "tagged/pgn_reader.hpp"
#include "tagged/properties.hpp"
#include "wthor.hpp"

namespace reversi::inline v1::detail::formats {

/// GGF or SGF, if a game with tags in brackets begins here.
inline std::optional<Format> bracket_format(TextCursor cursor) {
    if (!skip_opening(cursor))
        return std::nullopt;
    TextCursor name = cursor;
    name.take_while([](char c) { return is_letter(c) || c == ';'; });
    if (!name.skip_spaced("["))
        return std::nullopt;
    // The first tag that only one of them has decides.
    for (cursor = cursor.first(4096); !cursor.at_end(); cursor.advance()) {
        if (cursor.skip("gm["))
            return is_digit(cursor.after_space().peek()) ? Format::sgf : Format::ggf;
        if (cursor.skip_any("bo[", "ty["))
            return Format::ggf;
        if (cursor.skip_any("ff[", "sz["))
            break;
    }
    return Format::sgf;
}

/// Whether the next eight lines are a board with each move's number on its square.
inline bool at_numbered_grid(TextCursor cursor) {
    std::uint64_t seen = 0;
    for (int row = 0; row < 8; ++row) {
        TextCursor line = take_line(cursor);
        if (!has_digit(line.rest()) || has_square(line.rest(), Setting::word))
            return false;
        while (!line.at_end()) {
            if (!is_digit(line.peek())) {
                // The digits of a name such as "Line1" are no number.
                line.advance(at_square(line) ? 2 : 1);
                continue;
            }
            const int number = line.read_number();
            if (number > 60 || (number > 0 && (seen >> (number - 1) & 1) != 0))
                return false;
            seen |= std::uint64_t{1} << number >> 1;
        }
    }
    // The numbers run from 1 with no gap, and are more than would number the lines.
    return (seen & (seen + 1)) == 0 && seen >> 16 != 0;
}

inline Expected<Format> detect_format(std::string_view head) {
    if (resembles_wthor(head))
        return Format::wthor;
    if (head.starts_with("\x1f\x8b") || head.starts_with("PK\x03\x04") || head.starts_with("BZh9"))
        return Error{ErrorCode::unsupported, "the input is compressed; unpack it first"};
    if (head.starts_with("XADEKOOB"))
        return Error{ErrorCode::unsupported, "the input is an Edax book, which cannot be read"};
    if (head.substr(0, 16).find('\0') != not_found)
        return Error{ErrorCode::unsupported,
                     "the input is neither WTHOR nor text in UTF-8, UTF-16 or Latin-1"};

    // A title may look like moves, so a few more lines get the chance to show tags.
    std::optional<Format> plain;
    int lines_left = 3;
    for (TextCursor cursor{head}; !cursor.at_end() && lines_left > 0;) {
        TextCursor ahead = cursor;
        const Line block = take_block(ahead);
        if (!plain && block.is(LineKind::json, LineKind::rows, LineKind::diagram))
            return *format_of(block);
        if (!plain && at_numbered_grid(cursor))
            return cursor.error(ErrorCode::unsupported,
                                "the game is a grid of move numbers, which cannot be read; give "
                                "its moves in order, as in f5d6c3");
        TextCursor scan = cursor;
        TextCursor line = take_line(cursor);
        if (block.is(LineKind::blank))
            continue;
        if (read_pgn_tag_name(line))
            return Format::pgn;
        for (std::size_t i = 0; i < line.rest().size(); ++i, scan.advance()) {
            if (const std::optional<Format> format = bracket_format(scan))
                return *format;
        }
        if (!plain)
            plain = format_of(block);
        lines_left -= plain ? 1 : 0;
    }
    return plain.value_or(Format::transcript);
}

} // namespace reversi::inline v1::detail::formats
