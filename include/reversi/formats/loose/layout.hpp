// Which lines make up a game. A file may have a game on each line, or spread a game over many.
//
// Lines are joined if they carry the game on, unless each is also a legal game by itself.
#pragma once

#include <cstddef>
#include <utility>

#include "transcript.hpp"

namespace reversi::inline v1::detail::formats {

/// The number that a line begins with, or 0.
constexpr int leading_number(TextCursor line) noexcept {
    line.skip_space();
    return read_size(line) ? 0 : line.read_number();
}

/// Whether a line begins with a number that has no dot and could be the row of a square.
constexpr bool begins_with_row(TextCursor line) noexcept {
    for (line.skip_space(); is_among(line.peek(), ",.-"); line.skip_space())
        line.advance();
    const int number = read_size(line) ? 0 : line.read_number();
    return number >= 1 && number <= 16 && !is_among(line.peek(), ".):");
}

/// Whether a line is like "7. e3 d2", which can only be from the middle of a game.
constexpr bool is_numbered_pair(TextCursor line) noexcept {
    TextCursor first = line;
    skip_between_moves(first);
    // In "2,f5" the number is that of a table's row.
    if (leading_number(line) < 2 || is_digit(first.peek()))
        return false;
    int squares = 0;
    while (!line.at_end() && squares <= 2) {
        if (skip_square(line))
            ++squares;
        else
            line.advance();
    }
    return squares <= 2;
}

/// Reads a game that begins on one line, and may go on over those that follow.
class Layout {
public:
    /// `cursor` is just past the first line, and ends past the game, good or bad.
    Layout(TextCursor& cursor, const ReadOptions& options, Record& record, bool is_listed) noexcept
        : cursor_(cursor), options_(options), game_{Replay{record}, is_listed} {}

    /// Reads a game whose first line is moves.
    Expected<void> read(const Line& first) {
        const Expected<void> played = play_first_line(first, options_, game_);
        if (!played)
            skip_later_lines(false);
        return played ? finish() : played;
    }

    /// Reads a game from a position. `rest` is what is left of the position's line.
    Expected<void> read(const DynamicBoard& start, const TextCursor& rest) {
        game_.replay.set_up(start);
        REVERSI_TRY(play_line(rest, game_));
        return finish();
    }

    /// Steps over the moves below a bad position, which mean nothing without it, and gives its
    /// error. A game of its own there is left to be read.
    Error refuse_position(Error error) {
        TextCursor ahead = cursor_;
        skip_blank_lines(ahead);
        if (!try_alone({take_line(ahead), LineKind::moves}).is_game)
            skip_later_lines(true);
        return error;
    }

private:
    /// How a line fares as a game of its own.
    struct Trial {
        bool is_game = false;
        int moves = 0;
    };

    [[nodiscard]] Trial try_alone(const Line& line) const {
        if (is_numbered_pair(line.text))
            return {};
        Record scratch;
        Transcript game{Replay{scratch}};
        // With a cursor of its own, an error need not count the lines before it.
        const Expected<void> played =
            play_first_line({TextCursor{line.text.rest()}, line.kind}, options_, game);
        return {played.has_value(), game.replay.count()};
    }

    /// Steps over the later lines of a bad game, so that it makes one error and not many.
    void skip_later_lines(bool is_spread) {
        for (TextCursor ahead = cursor_; !ahead.at_end();) {
            const Line line = next_line(ahead);
            if (line.is(LineKind::blank, LineKind::label))
                continue;
            if (!line.is(LineKind::moves) ||
                (is_spread ? leading_number(line.text) == 1 || try_alone(line).moves > 1
                           : !is_numbered_pair(line.text)))
                return;
            cursor_ = ahead;
        }
    }

    /// Whether a record begins on the next line that is not blank.
    [[nodiscard]] bool is_record_next(TextCursor ahead) const {
        skip_blank_lines(ahead);
        const Line line = next_line(ahead);
        if (line.is(LineKind::moves, LineKind::moves_in_prose))
            return try_alone(line).moves > 1;
        return line.is(LineKind::field) || !line.is_filler();
    }

    /// Whether a line is to be tried as the next of the game. Once that is over, only moves are.
    [[nodiscard]] bool may_carry_on(const Line& line, const TextCursor& after) const {
        const bool has_moves = game_.replay.count() > 0;
        if (line.is(LineKind::label))
            return has_moves && !game_.replay.is_finished() &&
                   !(game_.is_listed && is_record_next(after));
        if (has_moves && leading_number(line.text) == 1)
            return false;
        const bool is_prose = line.is(LineKind::title, LineKind::mention, LineKind::moves_in_prose);
        return line.is(LineKind::moves) || (is_prose && !game_.replay.is_finished());
    }

    /// Whether a line that failed to carry the game on is a mistake in it, rather than the
    /// beginning of something else. The game had `before` moves, and `was_under_way` if not over.
    [[nodiscard]] bool is_at_fault(const Line& line, int before, bool was_under_way) const {
        const int played = game_.replay.count() - before;
        const bool is_next_number =
            game_.is_numbered && before == 2 && leading_number(line.text) == 2;
        const bool is_spread = was_under_way && (is_spread_ || is_next_number);
        // A number in front that numbers neither games nor moves is a move that has lost its
        // letter.
        const bool has_lost_letter = was_under_way && before > 0 && !game_.is_listed &&
                                     (!game_.is_numbered || line.is(LineKind::moves_in_prose)) &&
                                     begins_with_row(line.text);
        if (line.is(LineKind::title))
            return is_spread && (has_lost_letter || has_square(line.text.rest()));
        if (line.is(LineKind::label) || has_lost_letter || is_numbered_pair(line.text))
            return true;
        if (played == 0 && !is_spread)
            return false;
        const Trial alone = try_alone(line);
        if (alone.is_game)
            return is_spread &&
                   (line.is(LineKind::moves) ? played >= alone.moves : alone.moves < 2);
        return played > alone.moves || (is_spread && alone.moves < 2);
    }

    /// Takes the following lines into the game for as long as they carry it on, unless each of
    /// them is also a game by itself.
    Expected<void> join_lines() {
        Replay& replay = game_.replay;
        Replay kept = replay;
        std::size_t kept_comment = game_.comment.size();
        for (TextCursor ahead = cursor_; !ahead.at_end() && !replay.record().result;) {
            const Line line = next_line(ahead);
            const int before = replay.count();
            if (line.is(LineKind::blank))
                continue;
            if (line.is(LineKind::result) && before == kept.count()) {
                cursor_ = ahead;
                return play_line(line.text, game_);
            }
            if (!may_carry_on(line, ahead))
                break;
            const bool was_under_way = !replay.is_finished();
            if (Expected<void> played = play_line(line.text, game_); !played) {
                if (!is_at_fault(line, before, was_under_way))
                    break;
                cursor_ = ahead;
                skip_later_lines(true);
                return played;
            }
            if (!line.is(LineKind::moves, LineKind::label) && replay.count() == before)
                break;
            is_spread_ = is_spread_ || !try_alone(line).is_game;
            if (is_spread_) {
                kept = replay;
                kept_comment = game_.comment.size();
                cursor_ = ahead;
            }
        }
        replay.rewind(kept);
        game_.comment.resize(kept_comment);
        if (!is_spread_)
            replay.record().result.reset();
        return {};
    }

    /// Reads the later lines, and completes the record.
    Expected<void> finish() {
        Record& record = game_.replay.record();
        if (!record.result && !(at_square(cursor_) && game_.replay.is_finished()))
            REVERSI_TRY(join_lines());
        game_.replay.finish();
        if (!game_.comment.empty())
            record.comment = std::move(game_.comment);
        if (record.result)
            settle_counts(game_.result_text, game_.replay.is_finished(), record);
        return {};
    }

    TextCursor& cursor_;
    const ReadOptions& options_;
    Transcript game_;
    /// Whether the game is known to take more than one line.
    bool is_spread_ = false;
};

} // namespace reversi::inline v1::detail::formats
