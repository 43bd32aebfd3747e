// Which lines make up a game. A file may have a game on each line, or spread a game over many.
#pragma once

#include "line.hpp"

namespace reversi::inline v1::detail::formats {

/// The number that a line begins with, or 0.
constexpr int leading_number(TextCursor line) noexcept {
    line.skip_space();
    return read_size(line) ? 0 : line.read_number();
}

/// Whether a line is like "7. e3 d2", which can only be from the middle of a game.
constexpr bool is_numbered_pair(TextCursor line) noexcept {
    if (leading_number(line) < 2)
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
    // With a cursor of its own, an error need not count the lines before it.
    const Expected<void> played = play_first_line(TextCursor{line.rest()}, kind, options, replay);
    return {played.has_value(), replay.count()};
}

/// Steps over the later lines of a bad game, so that it makes one error and not many.
inline void skip_later_lines(TextCursor& cursor, const ReadOptions& options, bool is_spread) {
    for (TextCursor ahead = cursor; !ahead.at_end();) {
        const TextCursor line = take_line(ahead);
        const LineKind kind = classify(line);
        if (kind == LineKind::blank)
            continue;
        if (kind != LineKind::moves)
            return;
        if (is_spread ? leading_number(line) == 1 || try_alone(line, kind, options).moves > 1
                      : !is_numbered_pair(line))
            return;
        cursor = ahead;
    }
}

/// Whether a line that does not carry a game on is a mistake in that game, rather than the
/// beginning of something else. `moves` of it could be played.
inline bool is_at_fault(const TextCursor& line, LineKind kind, int moves, bool is_spread,
                        const ReadOptions& options) {
    if (kind == LineKind::title)
        return is_spread && find_square(line.rest()) != not_found;
    if (is_numbered_pair(line))
        return true;
    if (moves == 0 && (!is_spread || is_title_with_code(line)))
        return false;
    const Trial alone = try_alone(line, kind, options);
    return !alone.is_game && (moves > alone.moves || (is_spread && alone.moves < 2));
}

/// Takes the following lines into the game for as long as they carry it on, unless each of them
/// is also a game by itself.
inline Expected<void> join_lines(TextCursor& cursor, const ReadOptions& options, Replay& replay) {
    if (replay.record().result || (at_square(cursor) && replay.is_finished()))
        return {};
    Replay kept = replay;
    bool is_spread = false;
    for (TextCursor ahead = cursor; !ahead.at_end() && !replay.record().result;) {
        const TextCursor line = take_line(ahead);
        const LineKind kind = classify(line);
        const int before = replay.count();
        if (kind == LineKind::blank)
            continue;
        if (kind == LineKind::result && before == kept.count()) {
            cursor = ahead;
            return play_line(line, replay);
        }
        const bool is_under_way = !replay.is_finished();
        const bool is_prose = kind == LineKind::title || kind == LineKind::moves_in_prose;
        if ((kind != LineKind::moves && !(is_prose && is_under_way)) ||
            (before > 0 && leading_number(line) == 1))
            break;
        Expected<void> played = play_line(line, replay);
        if (!played) {
            const bool is_next_number = before == 2 && leading_number(line) == 2;
            if (!is_at_fault(line, kind, replay.count() - before,
                             is_under_way && (is_spread || is_next_number), options))
                break;
            cursor = ahead;
            skip_later_lines(cursor, options, true);
            return played;
        }
        if (is_prose)
            break;
        is_spread = is_spread || !try_alone(line, kind, options).is_game;
        if (is_spread) {
            kept = replay;
            cursor = ahead;
        }
    }
    replay.rewind(kept);
    if (!is_spread)
        replay.record().result.reset();
    return {};
}

/// Reads the game that begins on `line`; `cursor` is just past that line.
inline Expected<void> read_transcript_record(const TextCursor& line, LineKind kind,
                                             TextCursor& cursor, const ReadOptions& options,
                                             Record& record) {
    Replay replay{record};
    if (Expected<void> played = play_first_line(line, kind, options, replay); !played) {
        skip_later_lines(cursor, options, false);
        return played;
    }
    Expected<void> joined = join_lines(cursor, options, replay);
    replay.finish();
    return joined;
}

} // namespace reversi::inline v1::detail::formats
