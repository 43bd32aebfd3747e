// What may follow the moves on a line. It is taken for a name or a score only where it cannot be
// what a slip has left of a move.
#pragma once

#include <cstddef>
#include <string_view>

#include "../replay.hpp"
#include "../text/decimal.hpp"
#include "../text/line_kind.hpp"

namespace reversi::inline v1::detail::formats {

/// What stands before a tail.
struct Lead {
    /// The prose or the columns before the moves.
    std::string_view prose;
    /// The text of the line's moves.
    std::string_view moves;
    const Replay& replay;
    bool is_numbered = false;
    bool has_result = false;
};

/// Whether a text begins with two squares run together.
constexpr bool is_packed(std::string_view text) noexcept {
    TextCursor cursor{text};
    return skip_square(cursor) && at_square(cursor);
}

/// Steps over the white space and punctuation that set a tail off, and gives them.
constexpr std::string_view take_gap(TextCursor& line) noexcept {
    const TextCursor start = line;
    for (line.skip_space();; line.skip_space()) {
        if (is_among(line.peek(), "|;,:=\"'()[]{}") ||
            (is_among(line.peek(), "-.!?*`<>/&") && !is_digit(line.peek(1))))
            line.advance();
        else if (!line.skip("\xe2\x80\x93") && !line.skip("\xe2\x80\x94"))
            return start.until(line).rest();
    }
}

/// A tail without the bracket or quote that closes one in the gap before it.
constexpr std::string_view unwrapped(std::string_view gap, std::string_view tail) noexcept {
    tail = trim(tail);
    if (gap.find_first_of("([{\"") != not_found && !tail.empty() && is_among(tail.back(), ")]}\""))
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

/// Whether `tail`, which has no square in it, is a name or a score. `gap` sets it off.
inline bool is_annotation(const Lead& lead, std::string_view gap, TextCursor tail) noexcept {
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
        const std::string_view digits = tail.until(after).rest();
        if (!is_digit(digits.front()))
            return gap.back() != '-' && gap.back() != '.';
        if (digits.find('.') < digits.size() - 1)
            return !lead.is_numbered || is_apart;
        if (is_column ||
            (is_apart && (*number == 0 || *number > lead.replay.record().start.size().height)))
            return true;
        // Among moves that have spaces between them, a number may be one without its letter.
        return !lead.is_numbered && !has_word(after.rest()) &&
               gap.find_first_not_of(" ,;") == not_found &&
               (is_apart || !has_move_in_row(lead.replay.board(), static_cast<int>(*number)));
    }
    if (is_near_square(token))
        return false;
    if (!lead.prose.empty() && (is_column || (is_apart && tail.rest().size() > 1)))
        return true;
    const bool is_name = tail.peek() == to_upper(tail.peek());
    return has_word(is_apart ? tail.rest() : token) &&
           (mark != not_found || is_name || !lead.prose.empty() || lead.has_result);
}

} // namespace reversi::inline v1::detail::formats
