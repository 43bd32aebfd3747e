// The JSON of Othello Quest, of which only the moves are read: "m" fields, with "-" for a pass.
#pragma once

#include <cstddef>

#include "replay.hpp"

namespace reversi::inline v1::detail::formats {

/// Whether an object, or a list of objects, begins here.
constexpr bool at_json(TextCursor cursor) noexcept {
    if (cursor.skip("["))
        cursor.skip_space();
    if (!cursor.skip("{"))
        return false;
    cursor.skip_space();
    return cursor.peek() == '"';
}

/// Steps over the rest of a string and its closing quote, and gives a cursor on its text alone.
constexpr TextCursor take_json_string(TextCursor& cursor) noexcept {
    const TextCursor start = cursor;
    while (!cursor.at_end() && cursor.peek() != '"')
        cursor.advance(cursor.peek() == '\\' && cursor.rest().size() > 1 ? 2 : 1);
    const TextCursor text = start.until(cursor);
    cursor.skip("\"");
    return text;
}

inline Expected<void> play_quest_move(TextCursor& cursor, Replay& replay) {
    cursor.skip_space();
    const TextCursor start = cursor;
    TextCursor text = cursor.skip("\"") ? take_json_string(cursor) : cursor.first(0);
    const std::optional<Move> move = text.skip("-") ? Move::pass() : read_move(text);
    if (!move || !text.at_end())
        return start.expected("a move such as \"f5\"");
    const Expected<void> played = replay.play(*move);
    return played ? played : start.error(played.error());
}

/// Precondition: `at_json(cursor)`.
inline Expected<void> read_quest(TextCursor& cursor, Record& record) {
    const TextCursor start = cursor;
    Replay replay{record};
    Expected<void> read;
    std::size_t depth = 0;
    do {
        if (cursor.at_end())
            return cursor.error(ErrorCode::bad_text, "the JSON is cut short");
        const char next = cursor.peek();
        cursor.advance();
        if (next == '{' || next == '[') {
            ++depth;
        } else if (next == '}' || next == ']') {
            --depth;
        } else if (next == '"' && take_json_string(cursor).rest() == "m") {
            cursor.skip_space();
            if (read && cursor.skip(":"))
                read = play_quest_move(cursor, replay);
        }
    } while (depth > 0);
    if (read && record.moves.empty())
        return start.error(ErrorCode::unsupported, "the JSON has no moves in \"m\" fields");
    replay.finish();
    return read;
}

} // namespace reversi::inline v1::detail::formats
