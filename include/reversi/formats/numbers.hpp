// Moves as the numbers that learning libraries use: row x width + column, and the area for a pass.
#pragma once

#include <string>

#include "transcript/line.hpp"

namespace reversi::inline v1::detail::formats {

/// Whether a line can be left out: it is blank, or prose that does not begin with a number.
inline bool is_between_numbers(TextCursor line) {
    const LineKind kind = classify(line);
    skip_between_numbers(line);
    return is_filler(kind) && kind != LineKind::mention && !is_digit(line.peek()) &&
           (has_word(line.rest()) || !has_digit(line.rest()) || at_line_end(line));
}

/// Reads a line, which is a whole game.
inline Expected<void> read_numbers(TextCursor line, const ReadOptions& options, Record& record) {
    const Size size = options.size.value_or(Size{});
    if (!size.is_supported())
        return line.error(Error{ErrorCode::bad_size});
    Replay replay{record};
    skip_between_numbers(line);
    do {
        const TextCursor start = line;
        const int number = line.read_number();
        if (!is_digit(start.peek()) || number > size.area())
            return start.expected(
                std::string{"a move's number, from 0 to "}.append(std::to_string(size.area())));
        const Move move = number == size.area() ? Move::pass() : Move{size.square(number)};
        Expected<void> played;
        if (replay.count() == 0)
            played = set_up_for(move, size, options, replay);
        if (played)
            played = replay.play(move);
        if (!played)
            return start.error(played.error());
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
    if (record.moves.empty() || (record.start != *DynamicBoard::create(size) &&
                                 record.start != *DynamicBoard::create(size, Start::open)))
        return Error{ErrorCode::unsupported,
                     "numbers can express neither a set-up start nor a game with no moves"};
    std::string text;
    for (const RecordedMove& ply : record.moves) {
        const int number = ply.move.is_pass() ? size.area() : size.index(ply.move.square());
        text.append(text.empty() ? "" : " ").append(std::to_string(number));
    }
    return text.append("\n");
}

} // namespace reversi::inline v1::detail::formats
