// Reading Othello PGN, in the dialects of liveothello, the WTHOR conversions and Edax.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>

#include "../marks.hpp"
#include "../position/fen.hpp"
#include "../tags.hpp"
#include "../text/decimal.hpp"
#include "../transcript/line.hpp"

namespace reversi::inline v1::detail::formats {

/// The values of the Termination tag, in the order of `Ending`.
inline constexpr std::array<std::string_view, 5> pgn_endings{
    "normal", "resignation", "time forfeit", "agreement", "forfeit"};

/// Word processors curl the quotes.
constexpr bool skip_quote(TextCursor& cursor) noexcept {
    return cursor.skip("\"") || cursor.skip("\xe2\x80\x9c") || cursor.skip("\xe2\x80\x9d");
}

/// Steps over `[Name "` and gives the name, if that comes next.
constexpr std::optional<std::string_view> read_pgn_tag_name(TextCursor& cursor) noexcept {
    TextCursor ahead = cursor;
    ahead.skip_space();
    if (!ahead.skip("["))
        return std::nullopt;
    ahead.skip_space();
    std::size_t length = 0;
    while (is_tag_name_letter(ahead.peek(length)))
        ++length;
    const std::string_view name = ahead.rest().substr(0, length);
    ahead.advance(length);
    ahead.skip_space();
    if (length == 0 || length > max_tag_name || !skip_quote(ahead))
        return std::nullopt;
    cursor = ahead;
    return name;
}

/// Steps over a game, and gives a cursor on it alone. The next game begins with a tag that follows
/// moves, or with a second Event.
inline TextCursor take_pgn_game(TextCursor& cursor) {
    const TextCursor start = cursor;
    bool has_moves = false;
    bool has_event = false;
    for (TextCursor ahead = cursor; !ahead.at_end(); cursor = ahead) {
        TextCursor line = take_line(ahead);
        line.skip_space();
        if (const std::optional<std::string_view> name = read_pgn_tag_name(line)) {
            if (has_moves || (same_word(*name, "Event") && std::exchange(has_event, true)))
                break;
        } else if (!at_line_end(line) && line.peek() != '[' && line.peek() != ';' &&
                   !trim(line.rest()).ends_with("\"]")) {
            has_moves = true;
        }
    }
    return start.until(cursor);
}

/// Reads one game.
class PgnReader {
public:
    PgnReader(const TextCursor& game, Record& record) noexcept
        : cursor_(game), record_(record), replay_(record), game_{replay_} {}

    /// For a game that does not begin at the usual start, unless it says so.
    PgnReader(const TextCursor& game, Record& record, const DynamicBoard& start)
        : PgnReader(game, record) {
        replay_.set_up(start);
    }

    Expected<void> read() {
        for (skip_remarks(); cursor_.peek() == '['; skip_remarks()) {
            if (Expected<void> done = read_tag(); !done)
                return done;
        }
        if (Expected<void> done = read_moves(); !done)
            return done;
        replay_.finish();
        if (record_.result)
            record_.result->ending = ending_;
        else if (ending_ != Ending::played)
            return add_tag(
                record_, cursor_,
                {"Termination", std::string{pgn_endings[static_cast<std::size_t>(ending_)]}});
        if (!replay_.is_finished())
            keep_counts(game_.result_text, record_);
        return {};
    }

private:
    void skip_remarks() noexcept {
        for (cursor_.skip_space(); !cursor_.at_end() && (at_line_end(cursor_) || cursor_.skip(";"));
             cursor_.skip_space())
            take_line(cursor_);
    }

    Expected<void> read_tag() {
        const TextCursor start = cursor_;
        const std::optional<std::string_view> name = read_pgn_tag_name(cursor_);
        if (!name)
            return start.expected("a tag such as [Black \"name\"]");
        // A value runs to a quote before a bracket, since few programs escape the quotes in it.
        const TextCursor value = cursor_;
        std::string text;
        while (!cursor_.at_end() && !is_line_end(cursor_.peek())) {
            TextCursor ahead = cursor_;
            if (skip_quote(ahead)) {
                while (ahead.peek() == ' ' || ahead.peek() == '\t')
                    ahead.advance();
                if (ahead.skip("]")) {
                    const TextCursor raw = value.until(cursor_);
                    cursor_ = ahead;
                    return take_tag(*name, percent_unescape(text), raw);
                }
            }
            if (cursor_.peek(1) == '"' || cursor_.peek(1) == '\\')
                cursor_.skip("\\");
            text.push_back(cursor_.peek());
            cursor_.advance();
        }
        return start.error(ErrorCode::bad_text, "the tag is cut short: its \"] is missing");
    }

    Expected<void> take_tag(std::string_view name, const std::string& text, TextCursor raw) {
        const std::string known = text == "?" || text == "????.??.??" ? "" : text;
        if (same_word(name, "Variant") && names_anti_reversi(text))
            return anti_reversi(raw);
        if (same_word(name, "Termination")) {
            ending_ = ending_named(text, pgn_endings).value_or(Ending::played);
            if (ending_ != Ending::played)
                return {};
        }
        if (std::string* member =
                heading_named(name, {"Black", "White", "Event", "Date"}, record_)) {
            *member = known;
        } else if (same_word(name, "Result")) {
            TextCursor result{known};
            std::optional<StatedResult> stated;
            if (!known.empty() && !(read_result(result, stated) && result.at_end()))
                return add_tag(record_, raw, {"ResultText", text});
            record_.result = stated;
            game_.result_text = trim(raw.rest());
        } else if (same_word(name, "FEN")) {
            return set_up(raw);
        } else if (!same_word(name, "SetUp")) {
            return add_tag(record_, raw, {std::string{name}, text});
        }
        return {};
    }

    Expected<void> set_up(TextCursor text) {
        const bool is_fen = text.rest().find('/') != not_found;
        const Expected<DynamicBoard> board = is_fen ? read_fen(text) : read_board(text, {});
        if (!board)
            return board.error();
        replay_.set_up(*board);
        return is_fen ? Expected<void>{} : expect_end(text, "nothing after the side to move");
    }

    Expected<void> read_moves() {
        for (;;) {
            if (Expected<void> played = play_moves(cursor_, game_); !played)
                return played;
            skip_between_moves(cursor_);
            const std::string_view text = cursor_.rest();
            Expected<void> done;
            std::optional<StatedResult> result;
            if (cursor_.at_end())
                return {};
            if (cursor_.peek() == '{') {
                done = read_comment();
            } else if (cursor_.peek() == '(' && cursor_.peek(1) != ';') {
                done = read_variation();
            } else if (cursor_.skip(";")) {
                add_comment(comment(), clean_text(take_line(cursor_).rest()));
            } else if (at_line_end(cursor_)) {
                take_line(cursor_);
            } else if (const std::size_t length = mark_length(text);
                       length > 0 && !is_digit(cursor_.peek(length))) {
                add_comment(comment(), text.substr(0, length));
                cursor_.advance(length);
            } else if (read_result(cursor_, result)) {
                if (!record_.result) {
                    record_.result = result;
                    game_.result_text = text;
                }
                return read_after_moves(true);
            } else {
                return read_after_moves(false);
            }
            if (!done)
                return done;
        }
    }

    /// Only whole lines of prose may follow the moves, such as the next game's title.
    Expected<void> read_after_moves(bool has_result) {
        const TextCursor start = cursor_;
        const auto refusal = [&](const TextCursor& where) {
            return has_result ? where.expected("nothing after the result")
                              : start.expected("a move such as f5");
        };
        if (!has_result && !begins_line())
            return refusal(start);
        TextCursor second_line = cursor_;
        take_line(second_line);
        for (cursor_.skip_space(); !cursor_.at_end(); cursor_.skip_space()) {
            const bool has_left_line = cursor_.rest().size() <= second_line.rest().size();
            if (cursor_.peek() == '{') {
                if (Expected<void> done = read_comment(); !done)
                    return done;
                continue;
            }
            const bool is_closed = replay_.is_finished() || (has_result && has_left_line);
            const TextCursor line = take_line(cursor_);
            const LineKind kind = classify(line);
            // Until the game is closed, what has a square or no word is a move gone wrong.
            const bool is_doubtful =
                !is_closed && (find_square(line.rest()) != not_found ||
                               (!has_word(line.rest()) && has_digit(line.rest())));
            if (line.peek() == '[' || is_doubtful || !is_filler(kind))
                return refusal(line);
        }
        return {};
    }

    [[nodiscard]] bool begins_line() const noexcept { return cursor_.position().column == 1; }

    std::string& comment() noexcept {
        return record_.moves.empty() ? record_.comment : record_.moves.back().comment;
    }

    /// Reads "{[%score +2] [%time 1.5] text}", in which each part is optional.
    Expected<void> read_comment() {
        const std::size_t length = cursor_.rest().find('}');
        if (length == not_found)
            return cursor_.error(ErrorCode::bad_text, "the comment's \"}\" is missing");
        TextCursor text = cursor_.first(length);
        text.advance();
        cursor_.advance(length + 1);
        while (!record_.moves.empty()) {
            text.skip_space();
            TextCursor ahead = text;
            const bool is_score = ahead.skip("[%score ");
            if (!is_score && !ahead.skip("[%time "))
                break;
            const std::optional<double> number = read_seconds(ahead);
            if (!number || !ahead.skip("]"))
                break;
            (is_score ? record_.moves.back().score : record_.moves.back().seconds) = number;
            text = ahead;
        }
        add_comment(comment(), percent_unescape(text.rest()));
        return {};
    }

    /// A record has one line of play, so a variation is kept as text.
    Expected<void> read_variation() {
        const std::string_view text = cursor_.rest();
        std::size_t depth = 0;
        bool in_comment = false;
        for (std::size_t i = 0; i < text.size(); ++i) {
            in_comment = text[i] == '{' || (in_comment && text[i] != '}');
            if (!in_comment && text[i] == '(' && ++depth > max_record_nesting)
                return past_limit(cursor_, "nested variations", max_record_nesting);
            if (!in_comment && text[i] == ')' && --depth == 0) {
                add_comment(comment(), clean_text(text.substr(0, i + 1)));
                cursor_.advance(i + 1);
                return {};
            }
        }
        return cursor_.error(ErrorCode::bad_text, "the variation's \")\" is missing");
    }

    TextCursor cursor_;
    Record& record_;
    Replay replay_;
    Transcript game_;
    Ending ending_ = Ending::played;
};

} // namespace reversi::inline v1::detail::formats
