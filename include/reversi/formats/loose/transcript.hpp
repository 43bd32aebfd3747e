// A line of a transcript: perhaps prose, then moves, then perhaps a result and a tail. A tail is
// taken for a name or a score only where it cannot be what a slip has left of a move.
//
// A name after punctuation or with a capital ("f5d6c3d3c4 | Tiger") becomes the game's comment. So
// does a score or a label ("f5d6c3 +2"). In "f5 d6 3", where the moves have spaces and one is legal
// in row 3, the number needs a sign: it may be a move without its letter. A sentence, or the other
// columns of a table ("2,-1,f5d6"), is left out.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "../text/decimal.hpp"
#include "moves.hpp"

namespace reversi::inline v1::detail::formats {

/// The parts of a line that stand before its tail.
struct Lead {
    /// The prose or the columns before the moves.
    std::string_view prose;
    std::string_view moves;
    bool has_result = false;
    /// The white space and punctuation that set the tail off.
    std::string_view gap;
};

/// Steps over the white space and punctuation that set a tail off, and gives them.
constexpr std::string_view take_gap(TextCursor& line) noexcept {
    const TextCursor start = line;
    for (line.skip_space();; line.skip_space()) {
        if (is_among(line.peek(), "|;,:=\"'()[]{}") ||
            (is_among(line.peek(), "-.!?*`<>/&") && !is_digit(line.peek(1))))
            line.advance();
        else if (!line.skip_any("\xe2\x80\x93", "\xe2\x80\x94"))
            return line.since(start);
    }
}

/// A tail without the bracket or quote that closes one in the gap before it.
constexpr std::string_view unwrapped(std::string_view gap, std::string_view tail) noexcept {
    tail = trim(tail);
    if (has_any(gap, "([{\"") && !tail.empty() && is_among(tail.back(), ")]}\""))
        tail.remove_suffix(1);
    return tail;
}

/// Whether the next move could be in the row that `number`, or its last digit, names.
inline bool has_move_in_row(const DynamicBoard& board, int number) {
    for (const Square square :
         (must_pass(board) ? after_unchecked(board, Move::pass()) : board).legal_moves()) {
        if (square.row() + 1 == number || square.row() + 1 == number % 10)
            return true;
    }
    return false;
}

/// Whether `tail`, which has no square in it, is a name or a score.
inline bool is_annotation(TextCursor tail, const Lead& lead, const Transcript& game) {
    const std::string_view gap = lead.gap;
    if (gap.empty())
        return false;
    // It stands in a column of its own if the gap is not of the kind that parts the moves.
    const std::size_t mark = gap.find_first_not_of(' ');
    const bool is_in_table = (is_among(gap[0], ",;|\"") && is_among(gap[0], lead.prose)) ||
                             (is_among(gap[0], ",;") && is_among(gap[0], tail.rest()));
    const bool is_column = mark != not_found && !is_among(gap[mark], lead.moves) &&
                           (mark == 0 ? gap[0] == '\t' || is_in_table : gap.back() == ' ');
    const bool is_apart = is_column || (is_only_squares(lead.moves) && is_packed(lead.moves));
    const std::string_view token = first_token(tail.rest());

    TextCursor after = tail;
    if (const std::optional<double> number = read_decimal(after);
        number && tail.peek() != '.' && !is_letter(after.peek())) {
        const std::string_view digits = after.since(tail);
        if (!is_digit(digits.front()))
            return gap.back() != '-' && gap.back() != '.';
        if (digits.find('.') < digits.size() - 1)
            return !game.is_numbered || is_apart;
        if (is_column ||
            (is_apart && (*number == 0 || *number > game.replay.record().start.size().height)))
            return true;
        // Among moves that have spaces between them, a number may be one without its letter.
        return !game.is_numbered && !has_word(after.rest()) &&
               gap.find_first_not_of(" ,;") == not_found &&
               (is_apart || !has_move_in_row(game.replay.board(), static_cast<int>(*number)));
    }
    if (is_near_square(token))
        return false;
    if (!lead.prose.empty() && (is_column || (is_apart && tail.rest().size() > 1)))
        return true;
    const bool is_name = tail.peek() == to_upper(tail.peek());
    return has_word(is_apart ? tail.rest() : token) &&
           (mark != not_found || is_name || !lead.prose.empty() || lead.has_result);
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
    REVERSI_TRY(play_moves(line, game));
    if (line.at_end())
        return {};
    const std::string_view moves = line.since(start);
    const bool has_result = read_line_result(line, game);

    // Where the next move would be, which is where an error belongs.
    TextCursor next = line;
    const bool has_stray_number = skip_to_move(next).count > 0 && !game.is_numbered;
    const Lead lead{prose, moves, has_result, take_gap(line)};
    if ((at_line_end(next) && !has_stray_number) || at_line_end(line))
        return {};
    const bool is_fine =
        (!moves.empty() || has_result) && !has_square(line.rest()) &&
        (game.replay.is_finished() ? !is_letter(line.peek()) || line.rest().size() > 1
                                   : is_annotation(line, lead, game));
    if (!is_fine)
        return (at_line_end(next) ? line : next)
            .expected(is_digit(line.peek()) && !moves.empty()
                          ? "a move such as f5, or a score with its sign"
                          : "a move such as f5");
    // The rest of a sentence, or of a table's row, says nothing by itself.
    if (prose.empty())
        add_words(game.comment, clean_text(unwrapped(lead.gap, line.rest())));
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
        return expected_move(line);
    game.is_listed = true;
    game.is_numbered = trim(prose).ends_with("1") || trim(prose).ends_with("1.");
    // A square in the prose is played too, to be reported if it is no move.
    line.advance((std::min)(find_square(prose), prose.size()));
    return {};
}

/// Plays a line as the first of a game.
inline Expected<void> play_first_line(const Line& line, const ReadOptions& options,
                                      Transcript& game) {
    const TextCursor start = line.text.after_space();
    TextCursor text = start;
    const std::optional<Size> size = read_size(text);
    std::string_view prose;
    if (line.is(LineKind::moves_in_prose)) {
        REVERSI_TRY(skip_prose(text, game));
        prose = text.since(start);
    }
    TextCursor ahead = text;
    skip_between_moves(ahead);
    const std::optional<Move> first = read_move(ahead);
    if (line.is(LineKind::mention) && (!first || first->is_pass())) {
        text.take(find_square(text.rest(), Setting::word));
        return text.error(ErrorCode::ambiguous, "this square is in a line of prose; if it is no "
                                                "move, begin the line with #");
    }
    if (!first && line.is(LineKind::moves))
        return expected_move(ahead);
    REVERSI_TRY(start.placed(set_up_for(first, size, options, game.replay)));
    return play_line(text, game, prose);
}

/// One line. Where bare moves would not give the start back, it goes in front, as Edax puts it.
inline std::string write_transcript(const Record& record) {
    std::string moves;
    for (const RecordedMove& ply : record.moves) {
        if (!ply.move.is_pass() || record.moves.size() == 1)
            moves.append(to_string(ply.move));
    }
    const bool is_usual = !moves.empty() && (record.start == DynamicBoard{} ||
                                             record.start == DynamicBoard{Start::open});
    return is_usual ? formatted("{}\n", moves) : formatted("{};{}\n", record.start, moves);
}

} // namespace reversi::inline v1::detail::formats
