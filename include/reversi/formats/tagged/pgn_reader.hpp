// Reading Othello PGN, in the dialects of liveothello, the WTHOR conversions and Edax.
//
// Moves may be numbered 1, 2, 3 or 1, 3, 5. A set-up start is Edax's FEN tag, the ending is
// Termination, and a move's notes are {[%score +2] [%time 1.5] text}. A mark such as $14 begins the
// move's comment. A variation is kept in the comment of the move that it replaces.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "../loose/fen.hpp"
#include "../loose/moves.hpp"
#include "facts.hpp"

namespace reversi::inline v1::detail::formats {

inline constexpr std::array<HeadingName, 4> pgn_heading{{{"Event", &Record::event},
                                                         {"Date", &Record::date},
                                                         {"Black", &Record::black},
                                                         {"White", &Record::white}}};

/// The values of the Termination tag.
inline constexpr EndingNames pgn_endings{"normal", "resignation", "time forfeit", "agreement",
                                         "forfeit"};

/// Word processors curl the quotes.
constexpr bool skip_quote(TextCursor& cursor) noexcept {
    return cursor.skip_any("\"", "\xe2\x80\x9c", "\xe2\x80\x9d");
}

/// Steps over `[Name "` and gives the name, if that comes next.
constexpr std::optional<std::string_view> read_pgn_tag_name(TextCursor& cursor) noexcept {
    TextCursor ahead = cursor;
    if (!ahead.skip_spaced("["))
        return std::nullopt;
    const std::string_view name = ahead.take_while(is_tag_name_letter);
    ahead.skip_space();
    if (name.empty() || name.size() > max_tag_name || !skip_quote(ahead))
        return std::nullopt;
    cursor = ahead;
    return name;
}

/// Steps over `"]`, if that comes next.
constexpr bool skip_tag_end(TextCursor& cursor) noexcept {
    TextCursor ahead = cursor;
    if (!skip_quote(ahead))
        return false;
    ahead.take_among(" \t");
    if (!ahead.skip("]"))
        return false;
    cursor = ahead;
    return true;
}

/// Whether a game begins here. If not, steps over a line.
inline Expected<bool> at_pgn_game(TextCursor& cursor) {
    TextCursor ahead = cursor;
    TextCursor line = take_line(ahead).after_space();
    const bool is_tag =
        line.at("[") && (is_among('"', line.rest()) || read_pgn_tag_name(line) || ahead.at_end());
    if (is_tag || (!line.at(";") && !Line{line, classify(line)}.is_filler()))
        return true;
    cursor = ahead;
    return false;
}

/// Finds the likely beginning of a game, after one that is too large.
inline void skip_to_next_event(TextCursor& cursor) noexcept {
    do {
        take_line(cursor);
    } while (!cursor.at_end() && !cursor.at("[event "));
}

/// Steps over a game, and gives a cursor on it alone. The next game begins with a tag that follows
/// moves, or with a second Event.
inline TextCursor take_pgn_game(TextCursor& cursor) {
    const TextCursor start = cursor;
    bool has_moves = false;
    bool has_event = false;
    for (TextCursor ahead = cursor; !ahead.at_end(); cursor = ahead) {
        TextCursor line = take_line(ahead).after_space();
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
    /// `text` is the game alone. It begins at the record's start, unless it says otherwise.
    PgnReader(const TextCursor& text, Record& record)
        : cursor_(text), record_(record), game_{Replay{record}} {
        if (record.start != DynamicBoard{})
            game_.replay.set_up(record.start);
    }

    Expected<void> read() {
        for (skip_remarks(); cursor_.at("["); skip_remarks())
            REVERSI_TRY(read_tag());
        if (is_anti_) {
            record_.start.set_goal(Goal::fewest);
            game_.replay.set_up(record_.start);
        }
        for (Expected<bool> more = true; *more;) {
            REVERSI_TRY(play_moves(cursor_, game_));
            skip_between_moves(cursor_);
            more = read_note();
            REVERSI_TRY(more);
        }
        REVERSI_TRY(read_after_moves());
        game_.replay.finish();
        if (record_.result)
            record_.result->ending = ending_;
        else if (ending_ != Ending::played)
            return add_tag(record_, cursor_,
                           {"Termination", std::string{name_of(ending_, pgn_endings)}});
        settle_counts(game_.result_text, game_.replay.is_finished(), record_);
        return {};
    }

private:
    void skip_remarks() noexcept {
        for (cursor_.skip_space(); !cursor_.at_end() && (at_line_end(cursor_) || cursor_.at(";"));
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
            if (const TextCursor raw = value.until(cursor_); skip_tag_end(cursor_))
                return take_tag(*name, percent_unescape(text), raw);
            if (cursor_.peek(1) == '"' || cursor_.peek(1) == '\\')
                cursor_.skip("\\");
            text.push_back(cursor_.peek());
            cursor_.advance();
        }
        return start.error(ErrorCode::bad_text, "the tag is cut short: its \"] is missing");
    }

    Expected<void> take_tag(std::string_view name, std::string text, const TextCursor& raw) {
        const bool is_result = same_word(name, "Result");
        if ((text == "?" || text == "????.??.??") && (is_result || member_named(name, pgn_heading)))
            text.clear();
        if (is_result)
            return take_result(text, raw);
        if (same_word(name, "FEN"))
            return set_up(raw);
        const bool names_goal = same_word(name, "Variant") && names_anti_reversi(text);
        is_anti_ = is_anti_ || names_goal;
        const bool is_ending = same_word(name, "Termination");
        if (is_ending)
            ending_ = named<Ending>(text, pgn_endings).value_or(Ending::played);
        if ((is_ending && ending_ != Ending::played) || names_goal || same_word(name, "SetUp"))
            return {};
        return keep_fact(record_, pgn_heading, raw, {std::string{name}, std::move(text)});
    }

    Expected<void> take_result(const std::string& text, const TextCursor& raw) {
        TextCursor result{text};
        std::optional<StatedResult> stated;
        if (!text.empty() && !(read_result(result, stated) && result.at_end()))
            return add_tag(record_, raw, {"ResultText", text});
        record_.result = stated;
        game_.result_text = trim(raw.rest());
        return {};
    }

    Expected<void> set_up(TextCursor text) {
        const bool is_fen = is_among('/', text.rest());
        const Expected<DynamicBoard> board = is_fen ? read_fen(text) : read_board(text, {});
        REVERSI_TRY(board);
        game_.replay.set_up(*board);
        return is_fen ? Expected<void>{} : expect_end(text, "nothing after the side to move");
    }

    /// Reads a comment, a variation, a remark or a mark. False if none comes next.
    Expected<bool> read_note() {
        TextCursor after_mark = cursor_;
        const std::string_view mark = read_mark(after_mark);
        if (cursor_.at("{")) {
            REVERSI_TRY(read_comment());
        } else if (cursor_.at("(") && !cursor_.at("(;")) {
            REVERSI_TRY(read_variation());
        } else if (cursor_.skip(";")) {
            add_words(last_comment(record_), clean_text(take_line(cursor_).rest()));
        } else if (!mark.empty() && !is_digit(after_mark.peek())) {
            add_words(last_comment(record_), mark);
            cursor_ = after_mark;
        } else if (!cursor_.at_end() && at_line_end(cursor_)) {
            take_line(cursor_);
        } else {
            return false;
        }
        return true;
    }

    /// Only the result and whole lines of prose may follow the moves, such as the next game's
    /// title.
    Expected<void> read_after_moves() {
        const TextCursor start = cursor_;
        std::optional<StatedResult> result;
        const bool has_result = read_result(cursor_, result);
        if (has_result && !record_.result) {
            record_.result = result;
            game_.result_text = start.rest();
        }
        if (!has_result && !start.at_end() && start.position().column != 1)
            return expected_move(start);
        TextCursor second_line = cursor_;
        take_line(second_line);
        for (cursor_.skip_space(); !cursor_.at_end(); cursor_.skip_space()) {
            if (cursor_.at("{")) {
                REVERSI_TRY(read_comment());
                continue;
            }
            const bool has_left_line = cursor_.rest().size() <= second_line.rest().size();
            const bool is_closed = game_.replay.is_finished() || (has_result && has_left_line);
            const Line line = next_line(cursor_);
            const std::string_view text = line.text.rest();
            // Until the game is closed, what has a square or no word is a move gone wrong.
            const bool is_doubtful =
                !is_closed && (has_square(text) || (!has_word(text) && has_digit(text)));
            if (text.starts_with('[') || is_doubtful || !line.is_filler())
                return has_result ? line.text.expected("nothing after the result")
                                  : expected_move(start);
        }
        return {};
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
        add_words(last_comment(record_), percent_unescape(text.rest()));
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
                add_words(last_comment(record_), clean_text(cursor_.take(i + 1).rest()));
                return {};
            }
        }
        return cursor_.error(ErrorCode::bad_text, "the variation's \")\" is missing");
    }

    TextCursor cursor_;
    Record& record_;
    Transcript game_;
    Ending ending_ = Ending::played;
    bool is_anti_ = false;
};

inline Expected<void> read_pgn(TextCursor& cursor, Record& record) {
    return PgnReader{take_pgn_game(cursor), record}.read();
}

} // namespace reversi::inline v1::detail::formats
