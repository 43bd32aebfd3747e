// Lines such as "Black: Ann" above or below a game, as Othello Sensei and people write them.
#pragma once

#include <optional>
#include <string>

#include "../record_game.hpp"
#include "../tags.hpp"
#include "../text/line_kind.hpp"

namespace reversi::inline v1::detail::formats {

/// Steps over fields and any prose between them, up to a blank line or a game.
inline void skip_fields(TextCursor& cursor) {
    for (TextCursor ahead = cursor; !ahead.at_end();) {
        const LineKind kind = classify(take_line(ahead));
        if (kind == LineKind::field)
            cursor = ahead;
        else if (kind != LineKind::title)
            return;
    }
}

/// Reads what `skip_fields` steps over.
inline Expected<void> read_fields(TextCursor text, Record& record) {
    std::optional<int> black_discs;
    std::optional<int> white_discs;
    std::string counts;
    while (!text.at_end()) {
        TextCursor line = take_line(text);
        const std::optional<std::string_view> field = read_field_name(line);
        std::string value = clean_text(line.rest());
        if (!field || value.empty())
            continue;
        const std::string_view name = *field == "tournament" ? "event"
                                      : *field == "year"     ? "date"
                                                             : *field;
        if (std::string* member =
                heading_named(name, {"black", "white", "event", "date"}, record)) {
            *member = std::move(value);
        } else if (is_notes_field(name)) {
            add_comment(record.comment, value);
        } else if (name == "round") {
            if (Expected<void> added = add_tag(record, line, {"Round", value}); !added)
                return added;
        } else if (name == "result") {
            if (std::optional<StatedResult> result; read_result(line, result) && result)
                counts = std::move(value);
        } else if (is_digit(line.peek())) {
            (name.starts_with("black") ? black_discs : white_discs) = line.read_number();
        }
    }
    if (black_discs && white_discs && *black_discs + *white_discs > 0)
        counts = std::to_string(*black_discs).append("-").append(std::to_string(*white_discs));
    if (TextCursor result{counts};
        read_result(result, record.result) && !is_over(*final_board(record)))
        keep_counts(counts, record);
    return {};
}

/// Reads the fields below a game, unless they are the heading of the next. They go with the game
/// that they touch. If that is both or neither, they stand where this game has its own.
inline Expected<void> read_fields_below(TextCursor& cursor, bool has_heading, Record& record) {
    if (at_square(cursor))
        return {};
    TextCursor start = cursor;
    const bool touches_this = !skip_blank_lines(start);
    if (!at_field(start))
        return {};
    TextCursor end = start;
    skip_fields(end);
    TextCursor next = end;
    const bool touches_next = !skip_blank_lines(next);
    if (!next.at_end() && (touches_this == touches_next ? has_heading : touches_next))
        return {};
    cursor = end;
    return read_fields(start.until(end), record);
}

} // namespace reversi::inline v1::detail::formats
