// Lines such as "Black: Ann" above or below a game, as Othello Sensei and people write them.
//
// The names are Black, White, Event or Tournament, Date or Year, Round, Result, Black disks, White
// disks, and Notes or Comment.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "../record_game.hpp"
#include "line.hpp"

namespace reversi::inline v1::detail::formats {

inline constexpr std::array<HeadingName, 6> field_heading{{{"black", &Record::black},
                                                           {"white", &Record::white},
                                                           {"event", &Record::event},
                                                           {"tournament", &Record::event},
                                                           {"date", &Record::date},
                                                           {"year", &Record::date}}};

/// If a field comes next, steps over it, and over more of them and any prose between, up to a blank
/// line or a game. Gives a cursor on them alone.
inline std::optional<TextCursor> take_fields(TextCursor& cursor) {
    const TextCursor start = cursor;
    TextCursor ahead = cursor;
    if (TextCursor first = take_line(ahead); !read_field_name(first))
        return std::nullopt;
    for (Line line{start, LineKind::field}; line.is(LineKind::field, LineKind::title);
         line = next_line(ahead)) {
        if (line.is(LineKind::field))
            cursor = ahead;
    }
    return start.until(cursor);
}

/// Reads what `take_fields` gives.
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
        const std::string_view name = *field;
        if (const auto member = member_named(name, field_heading)) {
            record.*member = std::move(value);
        } else if (is_notes_field(name)) {
            add_words(record.comment, value);
        } else if (name == "round") {
            REVERSI_TRY(add_tag(record, line, {"Round", value}));
        } else if (name == "result") {
            if (std::optional<StatedResult> result; read_result(line, result) && result)
                counts = std::move(value);
        } else if (is_digit(line.peek())) {
            (name.starts_with("black") ? black_discs : white_discs) = line.read_number();
        }
    }
    if (black_discs && white_discs && *black_discs + *white_discs > 0)
        counts = formatted("{}-{}", *black_discs, *white_discs);
    if (TextCursor result{counts}; read_result(result, record.result))
        settle_counts(counts, is_over(*final_board(record)), record);
    return {};
}

/// Reads the fields below a game, unless they are the heading of the next. They go with the game
/// that they touch. If that is both or neither, they stand where this game has its own.
inline Expected<void> read_fields_below(TextCursor& cursor, bool has_heading, Record& record) {
    if (at_square(cursor))
        return {};
    TextCursor end = cursor;
    const bool touches_this = !skip_blank_lines(end);
    const std::optional<TextCursor> fields = take_fields(end);
    if (!fields)
        return {};
    TextCursor next = end;
    const bool touches_next = !skip_blank_lines(next);
    if (!next.at_end() && (touches_this == touches_next ? has_heading : touches_next))
        return {};
    cursor = end;
    return read_fields(*fields, record);
}

} // namespace reversi::inline v1::detail::formats
