// A line of moves, read and written.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "../format.hpp"
#include "../replay.hpp"
#include "../text/lines.hpp"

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
            return start.error(played.error());
    }
}

/// Plays the rest of a line, which may close with a result. Prose may follow only where it cannot
/// be a mistyped move: after a finished game, or on a line that began as prose.
inline Expected<void> play_line(TextCursor line, Replay& replay, bool in_prose = false) {
    if (Expected<void> played = play_moves(line, replay); !played || line.at_end())
        return played;
    std::optional<StatedResult> result;
    if (TextCursor ahead = line; ahead.skip("(") && read_result(ahead, result) && ahead.skip(")"))
        line = ahead;
    else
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

/// Sets up the start that the options name, or else the one that the first move implies. An error
/// has no place in a text yet.
inline Expected<void> set_up_for(std::optional<Move> first, Size size, const ReadOptions& options,
                                 Replay& replay) {
    const bool in_center = first && !first->is_pass() && is_center(size, first->square());
    const Start rule = options.start.value_or(in_center ? Start::open : Start::fixed);
    if (size == Size{} && rule == Start::fixed)
        return {};
    const Expected<DynamicBoard> board = DynamicBoard::create(size, rule);
    if (!board)
        return board.error();
    replay.set_up(*board);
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
    if (const Expected<void> set = set_up_for(read_move(ahead), size, options, replay); !set)
        return start.error(set.error());
    return play_line(line, replay, kind == LineKind::moves_in_prose);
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
