// Transcripts. A file may have a game on each line, or spread a game over many.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "format.hpp"
#include "lines.hpp"
#include "replay.hpp"

namespace reversi::inline v1::detail::formats {

/// Plays the ordinary moves of an 8x8 game, which are nearly all that a large file holds.
inline void play_plain_moves(TextCursor& cursor, Replay& replay) {
    const std::string_view text = cursor.rest();
    std::size_t i = 0;
    while (i + 1 < text.size()) {
        const unsigned column = (static_cast<unsigned char>(text[i]) | 0x20U) - 'a';
        const unsigned row = static_cast<unsigned char>(text[i + 1]) - unsigned{'1'};
        const char next = i + 2 < text.size() ? text[i + 2] : '\0';
        if ((column | row) >= 8 || is_digit(next) ||
            !replay.try_play({static_cast<int>(column), static_cast<int>(row)}))
            break;
        i += next == ' ' ? 3 : 2;
    }
    cursor.advance(i);
}

/// Plays moves for as long as the text has them.
inline Expected<void> play_moves(TextCursor& cursor, Replay& replay) {
    for (;;) {
        play_plain_moves(cursor, replay);
        skip_between_moves(cursor);
        const TextCursor start = cursor;
        std::optional<Move> move;
        if (to_lower(cursor.peek()) == 'p' && !at_square(cursor) && replay.is_pass_due()) {
            // Where a pass is due, any word that begins with p is one.
            while (is_letter(cursor.peek()) && !at_square(cursor))
                cursor.advance();
            move = Move::pass();
        } else {
            move = read_move(cursor);
        }
        // "pa" may be only the beginning of a word.
        if (move && move->is_pass() && is_letter(cursor.peek()) && !is_digit(cursor.peek(1)) &&
            to_lower(cursor.peek()) != 'p')
            move.reset();
        if (!move) {
            cursor = start;
            return {};
        }
        if (const Expected<void> played = replay.play(*move); !played)
            return placed(start, played.error());
    }
}

/// Plays the rest of a line, which may close with a result. Prose may follow only where it cannot
/// be a mistyped move: after a finished game, or on a line that began as prose.
inline Expected<void> play_line(TextCursor line, Replay& replay, bool in_prose = false) {
    if (Expected<void> played = play_moves(line, replay); !played || line.at_end())
        return played;
    std::optional<StatedResult> result;
    read_result(line, result);
    line.skip(";");
    line.skip_space();
    const bool is_prose = (in_prose || replay.is_finished()) &&
                          find_square(line.rest()) == not_found &&
                          !(is_letter(line.peek()) && line.rest().size() == 1);
    if (!at_line_end(line) && !is_prose)
        return line.expected("a move such as f5");
    replay.record().result = result;
    return {};
}

/// Plays a line as the first of a game.
inline Expected<void> play_first_line(TextCursor line, LineKind kind, const ReadOptions& options,
                                      Replay& replay) {
    line.skip_space();
    const TextCursor start = line;
    const Size size = read_size(line).value_or(options.size.value_or(Size{}));
    if (kind == LineKind::moves_in_prose) {
        const std::string_view prose = line.rest().substr(0, find_square(line.rest(), true));
        if (!prose.empty() && (is_letter(prose.back()) || is_digit(prose.back())))
            return line.expected("a move such as f5");
        if (const std::size_t stray = find_square(prose); stray != not_found)
            line.advance(stray);
        else
            line.advance(prose.size());
    }
    skip_between_moves(line);
    TextCursor ahead = line;
    const bool in_center = at_square(ahead) && is_center(size, read_move(ahead)->square());
    const Start rule = options.start.value_or(in_center ? Start::open : Start::fixed);
    if (size != Size{} || rule != Start::fixed) {
        const Expected<DynamicBoard> board = DynamicBoard::create(size, rule);
        if (!board)
            return placed(start, board.error());
        replay.set_up(*board);
    }
    return play_line(line, replay, kind == LineKind::moves_in_prose);
}

/// The number that a line begins with, or 0.
constexpr int leading_number(TextCursor line) noexcept {
    line.skip_space();
    return read_size(line) ? 0 : line.read_number();
}

/// Whether a line is like "7. e3 d2", which can only be from the middle of a game.
constexpr bool is_numbered_pair(TextCursor line) noexcept {
    if (leading_number(line) < 2)
        return false;
    for (int i = 0; i < 2; ++i) {
        skip_passes(line);
        read_move(line);
    }
    skip_passes(line);
    return !at_square(line);
}

/// How a line fares as a game of its own.
struct Trial {
    bool is_game = false;
    int moves = 0;
};

inline Trial try_alone(const TextCursor& line, const ReadOptions& options) {
    if (is_numbered_pair(line))
        return {false, -1};
    Record scratch;
    Replay replay{scratch};
    const bool is_game = play_first_line(line, LineKind::moves, options, replay).has_value();
    return {is_game, replay.count()};
}

/// Steps over the later lines of a bad game, so that it makes one error and not many.
inline void skip_later_lines(TextCursor& cursor, const ReadOptions& options, bool is_spread) {
    for (TextCursor ahead = cursor; !ahead.at_end();) {
        const TextCursor line = take_line(ahead);
        const LineKind kind = classify(line);
        if (kind == LineKind::blank)
            continue;
        if (kind != LineKind::moves ||
            !(is_spread ? try_alone(line, options).moves < 2 && leading_number(line) != 1
                        : is_numbered_pair(line)))
            return;
        cursor = ahead;
    }
}

/// Takes the following lines into the game for as long as they carry it on, unless each of them
/// is also a game by itself.
inline Expected<void> join_lines(TextCursor& cursor, const ReadOptions& options, Replay& replay) {
    if (replay.record().result || (at_square(cursor) && replay.is_finished()))
        return {};
    Replay kept = replay;
    bool joined = false;
    for (TextCursor ahead = cursor; !ahead.at_end() && !replay.record().result;) {
        const TextCursor line = take_line(ahead);
        const LineKind kind = classify(line);
        if (kind == LineKind::blank)
            continue;
        const int before = replay.count();
        if (kind == LineKind::result && (joined || before == kept.count())) {
            cursor = ahead;
            return play_line(line, replay);
        }
        if (kind != LineKind::moves || (before > 0 && leading_number(line) == 1))
            break;
        const bool was_finished = replay.is_finished();
        Expected<void> played = play_line(line, replay);
        const int moves = replay.count() - before;
        if (!played && moves == 0 && (was_finished || !joined || is_title_with_code(line)) &&
            !is_numbered_pair(line))
            break;
        const Trial alone = try_alone(line, options);
        if (!played && (alone.is_game || (moves <= alone.moves && (!joined || alone.moves > 1))))
            break;
        if (!played) {
            cursor = ahead;
            skip_later_lines(cursor, options, true);
            return played;
        }
        joined = joined || !alone.is_game;
        if (joined) {
            kept = replay;
            cursor = ahead;
        }
    }
    replay.rewind(kept);
    if (!joined)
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

/// One line. Where bare moves would not give the start back, it goes in front, as Edax puts it.
inline std::string write_transcript(const Record& record) {
    std::string moves;
    for (const RecordedMove& ply : record.moves) {
        if (!ply.move.is_pass() || record.moves.size() == 1)
            moves.append(to_string(ply.move));
    }
    const bool is_implied = !moves.empty() && (record.start == DynamicBoard{} ||
                                               record.start == DynamicBoard{Start::open});
    return (is_implied ? "" : to_string(record.start).append(";")).append(moves).append("\n");
}

} // namespace reversi::inline v1::detail::formats
