// Reading from a program that sends a position, and waits for the answer before it sends the next.
//
// From the first record of any other kind on, the stream is read ahead as usual, since only later
// lines show where such a record ends.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string_view>

#include "text_reader.hpp"

namespace reversi::inline v1::detail::formats {

/// Whether a line is a board string with no moves, good or bad, and more than a row of one.
inline bool is_position_line(std::string_view line) {
    TextCursor cursor{trim(line)};
    const Line block = take_block(cursor);
    const std::optional<Format> format = format_of(block);
    return !block.is(LineKind::diagram) && (format == Format::board || format == Format::obf) &&
           std::count_if(line.begin(), line.end(), [](char c) { return c > ' '; }) > 16;
}

/// The next line that is not blank, from `offset` in the window on, and moves `offset` past it.
/// Empty if there is none or, unless it `may_wait`, if none has begun to come.
inline std::string_view next_full_line(Input& input, std::size_t& offset, bool may_wait) {
    while (may_wait || input.has_come(offset)) {
        const std::string_view line = input.line_at(offset);
        offset += line.size();
        if (line.empty() || classify(TextCursor{line}) != LineKind::blank)
            return line;
    }
    return {};
}

/// Ends the window after the next line from `offset` on, if that is a position and nothing has come
/// that could carry it on. Says whether it did.
inline bool pause_after_position(Input& input, std::size_t offset) {
    if (!is_position_line(next_full_line(input, offset, true)))
        return false;
    std::size_t later = offset;
    if (const std::string_view next = next_full_line(input, later, false);
        !next.empty() && !is_position_line(next))
        return false;
    input.pause_at(offset);
    return true;
}

/// Gives each position as soon as its line has come. Of any other record only the lines after it
/// tell where it ends, so from the first of those on it reads ahead as usual.
class InteractiveReader {
public:
    explicit InteractiveReader(bool is_on = false) noexcept : is_on_(is_on) {}

    /// As `TextReader::read`.
    Expected<bool> read(Input& input, Format format, const ReadOptions& options, Record& record) {
        if (is_on_ && is_carried_on(input))
            return read_again(input, format, options, record);
        is_on_ = is_on_ && pause_after_position(input, text_.last_length());
        Expected<bool> found = text_.read(input, format, options, record);
        was_good_ = found.has_value();
        return found;
    }

private:
    /// Whether the last position turns out to have more after it than other positions.
    bool is_carried_on(Input& input) {
        input.resume();
        std::size_t offset = text_.last_length();
        const std::string_view next = offset == 0 ? "" : next_full_line(input, offset, true);
        return !next.empty() && !is_position_line(next);
    }

    /// Reads from the last position on, as in a file. It is given again only if that changes it.
    Expected<bool> read_again(Input& input, Format format, const ReadOptions& options,
                              Record& record) {
        is_on_ = false;
        text_.go_back();
        Expected<bool> found = text_.read(input, format, options, record);
        if (found.has_value() != was_good_ || (found && !record.moves.empty()))
            return found;
        record = {};
        return text_.read(input, format, options, record);
    }

    TextReader text_;
    bool is_on_;
    bool was_good_ = false;
};

} // namespace reversi::inline v1::detail::formats
