// Moves as the numbers that learning libraries use: row x width + column, and the area for a pass.
//
// A line is a game, and may have commas and brackets. Negative numbers at its end are padding. It
// does not carry its size.
#pragma once

#include <string>

#include "moves.hpp"

namespace reversi::inline v1::detail::formats {

/// Whether a line can be left out: it is blank, or prose that does not begin with a number.
inline bool is_between_numbers(const Line& line) {
    TextCursor text = line.text;
    skip_between_numbers(text);
    return line.is_filler() && !line.is(LineKind::mention) && !is_digit(text.peek()) &&
           (has_word(text.rest()) || !has_digit(text.rest()) || at_line_end(text));
}

/// Reads a line, which is a whole game.
inline Expected<void> read_numbers(TextCursor line, const ReadOptions& options, Record& record) {
    const Size size = size_in(options).value_or(Size{});
    if (!size.is_supported())
        return line.error(Error{ErrorCode::bad_size});
    Replay replay{record};
    skip_between_numbers(line);
    do {
        const TextCursor start = line;
        const int number = line.read_number();
        if (!is_digit(start.peek()) || number > size.area())
            return start.expected(formatted("a move's number, from 0 to {}", size.area()));
        const Move move = number == size.area() ? Move::pass() : Move{size.square(number)};
        if (replay.count() == 0)
            REVERSI_TRY(start.placed(set_up_for(move, size, options, replay)));
        REVERSI_TRY(start.placed(replay.play(move)));
        if (line.peek() == '-')
            return line.expected("a space or a comma after the number");
        skip_between_numbers(line);
    } while (!skip_padding(line));
    replay.finish();
    return {};
}

/// One line, with the passes. It does not say the size.
inline Expected<std::string> write_numbers(const Record& record) {
    const Size size = record.start.size();
    if (record.start.variant() != Variant{size})
        return cannot_write(record.start.variant(), true, "numbers, which are only the moves");
    if (record.moves.empty() ||
        !(is_start(record.start, Start::fixed) || is_start(record.start, Start::open)))
        return Error{ErrorCode::unsupported,
                     "numbers cannot express a set-up start, a handicap or a game with no moves"};
    std::string text;
    for (const RecordedMove& ply : record.moves)
        add_words(text,
                  std::to_string(ply.move.is_pass() ? size.area() : size.index(ply.move.square())));
    return text.append("\n");
}

} // namespace reversi::inline v1::detail::formats
