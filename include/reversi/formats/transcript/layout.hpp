// Which lines make up a game. A file may have a game on each line, or spread a game over many.
#pragma once

#include <string>
#include <utility>

#include "line.hpp"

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

/// How a line fares as a game of its own.
struct Trial {
    bool is_game = false;
    int moves = 0;
};

inline Trial try_alone(const TextCursor& line, LineKind kind, const ReadOptions& options) {
    if (is_numbered_pair(line))
        return {};
    Record scratch;
    Replay replay{scratch};
    Transcript game{replay};
    // With a cursor of its own, an error need not count the lines before it.
    const Expected<void> played = play_first_line(TextCursor{line.rest()}, kind, options, game);
    return {played.has_value(), replay.count()};
}

/// Steps over the later lines of a bad game, so that it makes one error and not many.
inline void skip_later_lines(TextCursor& cursor, const ReadOptions& options, bool is_spread) {
    for (TextCursor ahead = cursor; !ahead.at_end();) {
        const TextCursor line = take_line(ahead);
        const LineKind kind = classify(line);
        if (kind == LineKind::blank || kind == LineKind::label)
            continue;
        if (kind != LineKind::moves)
            return;
        if (is_spread ? leading_number(line) == 1 || try_alone(line, kind, options).moves > 1
                      : !is_numbered_pair(line))
            return;
        cursor = ahead;
    }
}

/// Steps over the moves below a bad position, which mean nothing without it, and gives its error.
/// A game of its own there is left to be read.
inline Error refuse_position(Error error, TextCursor& cursor, const ReadOptions& options) {
    TextCursor ahead = cursor;
    skip_blank_lines(ahead);
    if (!try_alone(take_line(ahead), LineKind::moves, options).is_game)
        skip_later_lines(cursor, options, true);
    return error;
}

/// Whether a record begins on the next line that is not blank.
inline bool is_record_next(TextCursor cursor, const ReadOptions& options) {
    skip_blank_lines(cursor);
    const TextCursor line = take_line(cursor);
    const LineKind kind = classify(line);
    if (kind == LineKind::moves || kind == LineKind::moves_in_prose)
        return try_alone(line, kind, options).moves > 1;
    return kind == LineKind::field || !is_filler(kind);
}

/// Whether a line is to be tried as the next of a game. Once the game is over, only moves are.
inline bool may_carry_on(const TextCursor& line, LineKind kind, const TextCursor& after,
                         const Transcript& game, const ReadOptions& options) {
    const bool has_moves = game.replay.count() > 0;
    if (kind == LineKind::label)
        return has_moves && !game.replay.is_finished() &&
               !(game.is_listed && is_record_next(after, options));
    if (has_moves && leading_number(line) == 1)
        return false;
    const bool is_prose =
        kind == LineKind::title || kind == LineKind::mention || kind == LineKind::moves_in_prose;
    return kind == LineKind::moves || (is_prose && !game.replay.is_finished());
}

/// How far a game had come when a line failed to carry it on.
struct Progress {
    int moves_before = 0;
    int moves_of_line = 0;
    bool is_under_way = false;
    /// It is known to take more than one line.
    bool is_spread = false;
};

/// Whether a line that does not carry a game on is a mistake in that game, rather than the
/// beginning of something else.
inline bool is_at_fault(const TextCursor& line, LineKind kind, const Transcript& game,
                        const Progress& progress, const ReadOptions& options) {
    const bool is_next_number =
        game.is_numbered && progress.moves_before == 2 && leading_number(line) == 2;
    const bool is_spread = progress.is_under_way && (progress.is_spread || is_next_number);
    // A number in front that numbers neither games nor moves is a move that has lost its letter.
    const bool has_lost_letter =
        progress.is_under_way && progress.moves_before > 0 && !game.is_listed &&
        (!game.is_numbered || kind == LineKind::moves_in_prose) && begins_with_row(line);
    if (kind == LineKind::title)
        return is_spread && (has_lost_letter || find_square(line.rest()) != not_found);
    if (kind == LineKind::label || has_lost_letter || is_numbered_pair(line))
        return true;
    if (progress.moves_of_line == 0 && !is_spread)
        return false;
    const Trial alone = try_alone(line, kind, options);
    if (alone.is_game)
        return is_spread &&
               (kind == LineKind::moves ? progress.moves_of_line >= alone.moves : alone.moves < 2);
    return progress.moves_of_line > alone.moves || (is_spread && alone.moves < 2);
}

/// Takes the following lines into the game for as long as they carry it on, unless each of them
/// is also a game by itself.
inline Expected<void> join_lines(TextCursor& cursor, const ReadOptions& options, Transcript& game) {
    Replay& replay = game.replay;
    if (replay.record().result || (at_square(cursor) && replay.is_finished()))
        return {};
    Replay kept = replay;
    std::size_t kept_comment = game.comment.size();
    bool is_spread = false;
    for (TextCursor ahead = cursor; !ahead.at_end() && !replay.record().result;) {
        const TextCursor line = take_line(ahead);
        const LineKind kind = classify(line);
        const int before = replay.count();
        if (kind == LineKind::blank)
            continue;
        if (kind == LineKind::result && before == kept.count()) {
            cursor = ahead;
            return play_line(line, game);
        }
        if (!may_carry_on(line, kind, ahead, game, options))
            break;
        const bool is_under_way = !replay.is_finished();
        if (Expected<void> played = play_line(line, game); !played) {
            if (!is_at_fault(line, kind, game,
                             {before, replay.count() - before, is_under_way, is_spread}, options))
                break;
            cursor = ahead;
            skip_later_lines(cursor, options, true);
            return played;
        }
        if (kind != LineKind::moves && kind != LineKind::label && replay.count() == before)
            break;
        is_spread = is_spread || !try_alone(line, kind, options).is_game;
        if (is_spread) {
            kept = replay;
            kept_comment = game.comment.size();
            cursor = ahead;
        }
    }
    replay.rewind(kept);
    game.comment.resize(kept_comment);
    if (!is_spread)
        replay.record().result.reset();
    return {};
}

/// Reads the rest of a game whose first line has been played, and completes its record.
inline Expected<void> finish_transcript(TextCursor& cursor, const ReadOptions& options,
                                        Transcript& game) {
    Record& record = game.replay.record();
    Expected<void> joined = join_lines(cursor, options, game);
    game.replay.finish();
    if (!game.comment.empty())
        record.comment = std::move(game.comment);
    if (record.result && !game.replay.is_finished())
        keep_counts(game.result_text, record);
    return joined;
}

/// Reads the game that begins on `line`; `cursor` is just past that line.
inline Expected<void> read_transcript_record(const TextCursor& line, LineKind kind,
                                             TextCursor& cursor, const ReadOptions& options,
                                             Transcript& game) {
    if (Expected<void> played = play_first_line(line, kind, options, game); !played) {
        skip_later_lines(cursor, options, false);
        return played;
    }
    return finish_transcript(cursor, options, game);
}

} // namespace reversi::inline v1::detail::formats
