// A line of moves, read and written.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "../format.hpp"
#include "../replay.hpp"
#include "tail.hpp"

namespace reversi::inline v1::detail::formats {

/// A game as it is read from text.
struct Transcript {
    Replay& replay;
    /// Whether a number or other text stood above or before the game, as in a list or a table.
    bool is_listed = false;
    /// Whether a number stood before the first move.
    bool is_numbered = false;
    /// The moves that had been played when a line last ended in a move's number, or -1.
    int numbered_at = -1;
    /// The text of the result and the annotations, which the record gets once its lines are known.
    std::string_view result_text = {};
    std::string comment = {};
};

/// Plays the ordinary moves of an 8x8 game, which are nearly all that a large file holds.
inline void play_plain_moves(TextCursor& cursor, Replay& replay) {
    const std::string_view text = cursor.rest();
    std::size_t end = 0;
    for (std::size_t at = 0; at + 1 < text.size();) {
        const unsigned column = (static_cast<unsigned char>(text[at]) | 0x20U) - 'a';
        const unsigned row = static_cast<unsigned char>(text[at + 1]) - unsigned{'1'};
        const char next = at + 2 < text.size() ? text[at + 2] : '\0';
        if ((column | row) >= 8 || is_digit(next) ||
            !replay.try_play({static_cast<int>(column), static_cast<int>(row)}))
            break;
        end = at + 2;
        at += next == ' ' ? 3 : 2;
    }
    cursor.advance(end);
}

/// Steps over what stands before a move. A bare number may be a move that has lost its letter, so
/// it passes only as the one number there, in a game that is numbered from its start.
constexpr bool skip_to_move(TextCursor& cursor, bool may_be_numbered, bool& has_number) noexcept {
    const TextCursor start = cursor;
    skip_between_moves(cursor);
    int numbers = 0;
    bool is_bare = false;
    for (TextCursor gap = start.until(cursor); !gap.at_end();) {
        if (!is_digit(gap.peek())) {
            gap.advance();
            continue;
        }
        gap.read_number();
        ++numbers;
        is_bare = !is_among(gap.peek(), ".):");
    }
    has_number = numbers > 0;
    return !is_bare || (may_be_numbered && numbers == 1);
}

/// Plays moves for as long as the text has them, and stops just after the last.
inline Expected<void> play_moves(TextCursor& cursor, Transcript& game) {
    Replay& replay = game.replay;
    for (;;) {
        play_plain_moves(cursor, replay);
        if (cursor.at_end())
            return {};
        const TextCursor before = cursor;
        const bool is_first = replay.count() == 0;
        bool has_number = false;
        const bool may_be_numbered =
            is_first || (game.is_numbered && game.numbered_at != replay.count());
        if (!skip_to_move(cursor, may_be_numbered, has_number)) {
            cursor = before;
            cursor.skip_space();
            return cursor.expected("a move such as f5");
        }
        game.is_numbered = game.is_numbered || (is_first && has_number);
        if (has_number && cursor.at_end())
            game.numbered_at = replay.count();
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
            cursor = before;
            return {};
        }
        if (const Expected<void> played = replay.play(*move); !played)
            return start.error(played.error());
    }
}

/// Steps over a result, in parentheses or not, if one comes next.
inline bool read_line_result(TextCursor& line, Transcript& game) {
    TextCursor ahead = line;
    skip_between_moves(ahead);
    const bool is_enclosed = ahead.skip("(");
    const std::string_view text = ahead.rest();
    std::optional<StatedResult> result;
    if (!read_result(ahead, result) || (is_enclosed && !ahead.skip(")")))
        return false;
    game.replay.record().result = result;
    game.result_text = text;
    line = ahead;
    return true;
}

/// Plays the rest of a line, which may close with a result, a name or a score. All else is an
/// error, and so is a square that is not played. `prose` is what the line began with.
inline Expected<void> play_line(TextCursor line, Transcript& game, std::string_view prose = {}) {
    const TextCursor start = line;
    if (Expected<void> played = play_moves(line, game); !played || line.at_end())
        return played;
    const std::string_view moves = start.until(line).rest();
    const bool has_result = read_line_result(line, game);

    // Where the next move would be, which is where an error belongs.
    TextCursor next = line;
    skip_between_moves(next);
    const bool has_stray_number = !game.is_numbered && has_digit(line.until(next).rest());
    if (at_line_end(next) && !has_stray_number)
        return {};
    const std::string_view gap = take_gap(line);
    if (at_line_end(line))
        return {};
    const Lead lead{prose, moves, game.replay, game.is_numbered, has_result};
    const bool is_fine =
        (!moves.empty() || has_result) && find_square(line.rest()) == not_found &&
        (game.replay.is_finished() ? !is_letter(line.peek()) || line.rest().size() > 1
                                   : is_annotation(lead, gap, line));
    if (!is_fine)
        return (at_line_end(next) ? line : next)
            .expected(is_digit(line.peek()) && !moves.empty()
                          ? "a move such as f5, or a score with its sign"
                          : "a move such as f5");
    // The rest of a sentence, or of a table's row, says nothing by itself.
    if (prose.empty())
        add_comment(game.comment, clean_text(unwrapped(gap, line.rest())));
    return {};
}

/// Sets up the start that the options name, or else the one that the first move implies. An error
/// has no place in a text yet.
inline Expected<void> set_up_for(std::optional<Move> first, Size size, const ReadOptions& options,
                                 Replay& replay) {
    const Start rule = options.start.value_or(start_before(first, size));
    if (size == Size{} && rule == Start::fixed)
        return {};
    const Expected<DynamicBoard> board = DynamicBoard::create(size, rule);
    if (!board)
        return board.error();
    replay.set_up(*board);
    return {};
}

/// Steps over the prose or the columns before a line's moves.
inline Expected<void> skip_prose(TextCursor& line, Transcript& game) {
    std::size_t length = find_square(line.rest(), Setting::row);
    if (length == not_found)
        length = find_square(line.rest(), Setting::field);
    const std::string_view prose = line.rest().substr(0, length);
    std::string_view last;
    for (std::string_view rest = prose; !first_token(rest).empty();)
        last = take_token(rest);
    if ((!prose.empty() && is_alphanumeric(prose.back())) ||
        (is_near_square(last) && !is_packed(line.rest().substr(prose.size()))))
        return line.expected("a move such as f5");
    game.is_listed = true;
    game.is_numbered = trim(prose).ends_with("1") || trim(prose).ends_with("1.");
    // A square in the prose is played too, to be reported if it is no move.
    line.advance((std::min)(find_square(prose), prose.size()));
    return {};
}

/// Plays a line as the first of a game.
inline Expected<void> play_first_line(TextCursor line, LineKind kind, const ReadOptions& options,
                                      Transcript& game) {
    line.skip_space();
    const TextCursor start = line;
    const Size size = read_size(line).value_or(options.size.value_or(Size{}));
    std::string_view prose;
    if (kind == LineKind::moves_in_prose) {
        if (Expected<void> skipped = skip_prose(line, game); !skipped)
            return skipped;
        prose = start.until(line).rest();
    }
    TextCursor ahead = line;
    skip_between_moves(ahead);
    const std::optional<Move> first = read_move(ahead);
    if (kind == LineKind::mention && (!first || first->is_pass())) {
        line.advance((std::min)(find_square(line.rest(), Setting::word), line.rest().size()));
        return line.error(ErrorCode::ambiguous, "this square is in a line of prose; if it is no "
                                                "move, begin the line with #");
    }
    if (!first && kind == LineKind::moves)
        return ahead.expected("a move such as f5");
    if (const Expected<void> set = set_up_for(first, size, options, game.replay); !set)
        return start.error(set.error());
    return play_line(line, game, prose);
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
