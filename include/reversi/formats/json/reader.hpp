// Finding games in JSON: one alone, a list of them, or either within an object.
//
// Of an Othello Quest game, the moves of "startPos" are played first, as `dealt_moves`. The names,
// the date, each move's time and a resignation or timeout are kept, with the tags GameId, BlackElo
// and WhiteElo. Of a plainer object, "black", "white", "event", "date", "result", "start" and
// "dealt_moves" are read as the tool writes them.
#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "game.hpp"

namespace reversi::inline v1::detail::formats {

/// Whether an object, or a list of objects or of squares, begins on this line.
constexpr bool at_json(TextCursor cursor) noexcept {
    cursor.take_among(" \t");
    if (cursor.skip("[")) {
        cursor.skip_spaced("[");
        if (TextCursor square = cursor; square.skip("\"") && skip_square(square))
            return square.at("\"");
    }
    return cursor.skip("{") && cursor.after_space().at("\"");
}

/// Whether a line looks like one from the middle of JSON that is laid out over many.
constexpr bool at_inner_json(const TextCursor& cursor) noexcept {
    return is_space(cursor.peek()) || is_among(cursor.peek(), "\"}],");
}

/// Walks through what holds the games a step at a time, so that a list may be of any length.
class JsonReader {
public:
    /// Whether it has begun a list or an object, and not finished it.
    [[nodiscard]] bool is_inside() const noexcept { return !closings_.empty(); }

    /// Whether the last error was in the JSON's own syntax, so that the rest cannot be followed.
    [[nodiscard]] bool is_lost() const noexcept { return is_lost_; }

    /// Gives `is_lost()`, which is false from then on.
    bool recover() noexcept { return std::exchange(is_lost_, false); }

    /// Reads a game, or takes a step towards one and gives false.
    /// Precondition: `is_inside()` or `at_json(cursor)`.
    Expected<bool> read(TextCursor& cursor, const ReadOptions& options, Record& record) {
        if (!is_inside())
            has_game_ = false;
        else if (!std::exchange(is_at_value_, false))
            return step_to_value(cursor);
        cursor.skip_space();
        TextCursor after = cursor;
        const Expected<void> parsed = tree_.parse(after);
        const JsonValue& value = tree_.root();
        const JsonValue* position = json_position(value, !is_among('}', closings_));
        if (const char closing = json_closing(cursor.peek()); position == nullptr && closing != 0)
            return enter(cursor, closing);
        if (!parsed && after.at_end() && cursor.rest().size() > max_record_bytes)
            return lose(past_limit(cursor, "bytes", max_record_bytes));
        if (!parsed)
            return lose(parsed.error());
        cursor = after;
        if (position == nullptr)
            return false;
        has_game_ = true;
        if (is_inside() && value["m"])
            return value.place().error(ErrorCode::bad_text, "this move is in no list of \"moves\"");
        REVERSI_TRY(read_json_game(value, *position, options, record));
        return true;
    }

    /// Gives up the JSON that has been begun.
    Error lose(Error error) noexcept {
        closings_.clear();
        is_at_value_ = false;
        is_lost_ = true;
        return error;
    }

private:
    Expected<bool> enter(TextCursor& cursor, char closing) {
        if (closings_.size() == max_json_nesting)
            return lose(json_too_deep(cursor));
        closings_.push_back(closing);
        cursor.advance();
        is_first_ = true;
        return false;
    }

    Expected<bool> step_to_value(TextCursor& cursor) {
        const TextCursor start = cursor;
        std::string_view name;
        const Expected<bool> more =
            next_json_item(cursor, closings_.back(), std::exchange(is_first_, false), name);
        if (!more) {
            cursor = start;
            return lose(more.error());
        }
        is_at_value_ = *more;
        if (!*more)
            closings_.pop_back();
        if (!is_inside() && !has_game_)
            return no_json_moves(start);
        return false;
    }

    JsonTree tree_;
    /// The bracket that each open list or object awaits.
    std::string closings_;
    bool is_first_ = false;
    bool is_at_value_ = false;
    bool has_game_ = false;
    bool is_lost_ = false;
};

} // namespace reversi::inline v1::detail::formats
