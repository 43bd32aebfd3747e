// Records that begin with a board string: alone, with OBF's scores, or with moves.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "../ggf/reader.hpp"
#include "../text/decimal.hpp"
#include "../transcript/layout.hpp"

namespace reversi::inline v1::detail::formats {

/// Steps over cells and white space, and counts the cells. Digits are taken in, to be refused.
constexpr int skip_cells(TextCursor& cursor) noexcept {
    int cells = 0;
    for (cursor.skip_space(); is_cell_letter(cursor.peek()) || is_among(cursor.peek(), "01");
         ++cells) {
        cursor.advance();
        cursor.skip_space();
    }
    return cells;
}

/// If a board is laid out here with a row on each line, steps over it and the line that has the
/// side to move, and gives a cursor on them alone.
inline std::optional<TextCursor> take_rows(TextCursor& cursor) {
    TextCursor ahead = cursor;
    TextCursor line = take_line(ahead);
    const int width = skip_cells(line);
    if (!line.at_end() || !Size{width, width}.is_supported())
        return std::nullopt;
    int rows = 1;
    bool has_turn = false;
    for (int lines = 0; lines < 4 * width && !has_turn && !ahead.at_end(); ++lines) {
        TextCursor after = ahead;
        line = take_line(after);
        const int cells = skip_cells(line);
        // A row that is too long or too short is taken in, to be reported.
        if (cells == 0 ? !line.at_end() : rows < width && (cells < width / 2 || cells > width + 2))
            break;
        has_turn = cells > 0 && (rows == width || (rows == width - 1 && cells > width));
        rows += cells > 0 ? 1 : 0;
        ahead = after;
    }
    if (rows < 3)
        return std::nullopt;
    const TextCursor all = cursor.until(ahead);
    cursor = ahead;
    return all;
}

/// Steps over a label before a board string, such as "Puzzle 3:" or "3.".
constexpr TextCursor after_label(TextCursor line) noexcept {
    const std::size_t start = find_cells(line.rest());
    const std::string_view label = start == not_found ? "" : trim(line.rest().substr(0, start));
    if (label.ends_with(':') ||
        (label.size() > 1 && label.ends_with('.') && is_digit(label[label.size() - 2])))
        line.advance(start);
    return line;
}

/// Whether OBF's scores come next, and not moves.
constexpr bool at_scores(TextCursor line) noexcept {
    const bool has_move = read_move(line).has_value();
    line.skip_space();
    if (has_move)
        return line.peek() == ':';
    if (!read_decimal(line))
        return false;
    line.skip_space();
    return at_line_end(line) || line.peek() == ';';
}

/// Reads entries such as "G8:+18;", or "+18;" for the position itself.
inline Expected<void> read_scores(TextCursor line, Record& record) {
    const DynamicBoard& board = record.start;
    const std::size_t most = 2 * static_cast<std::size_t>(board.size().area());
    for (line.skip_space(); !at_line_end(line); line.skip_space()) {
        if (line.skip(";") || line.skip(","))
            continue;
        const TextCursor start = line;
        const bool is_dashes = line.rest().starts_with("--");
        std::optional<Move> move = read_move(line);
        line.skip_space();
        if (move && !line.skip(":"))
            return line.expected("a colon and the move's score");
        line.skip_space();
        const TextCursor number = line;
        const std::optional<double> score = read_decimal(line);
        if (!score)
            return line.expected(move ? "a score such as +18" : "an entry such as g8:+18");
        // Dashes are "no move" to Edax, and with this score they only close the list.
        if (is_dashes && *score == -127)
            continue;
        if (is_dashes && !must_pass(board))
            move.reset();
        if (*score < -board.size().area() || *score > board.size().area())
            return number.error(ErrorCode::bad_text, "the score is more than the board's squares");
        const bool is_final_pass = move && move->is_pass() && is_over(board);
        if (is_final_pass)
            move.reset();
        if (const Expected<void> legal = move ? validate(board, *move) : Expected<void>{}; !legal)
            return start.error(legal.error().code(),
                               to_string(*move).append(": ").append(legal.error().cause()));
        if (record.scores.size() == most)
            return start.error(ErrorCode::too_large, "the position has too many scores");
        record.scores.push_back({move, *score});
    }
    return {};
}

/// Reads a board string. `size` serves only if it is what the cells come to.
inline Expected<DynamicBoard> read_cells(TextCursor& text, std::optional<Size> size) {
    if (skip_ggs_opening(text)) {
        const TextCursor value = text.first(text.rest().find(']'));
        text.advance(value.rest().size());
        return text.skip("]") ? read_ggf_board(value) : text.expected("\"]\" after the board");
    }
    // Boards written in the digits 0 and 1 are refused for the 0, wherever it stands.
    TextCursor ahead = text;
    while (is_cell_letter(ahead.peek()) || ahead.peek() == '1' || is_space(ahead.peek()))
        ahead.advance();
    if (TextCursor sized = text; ahead.peek() == '0' && (sized.skip_space(), !read_size(sized)))
        return read_board(ahead, Size{});
    ahead = text;
    if (size && (!size->is_supported() || skip_cells(ahead) != size->area() + 1))
        size.reset();
    return read_board(text, size);
}

/// Reads the record that begins with the board in `text`; `cursor` is just past that text.
inline Expected<void> read_position_record(TextCursor text, TextCursor& cursor,
                                           const ReadOptions& options, Record& record) {
    const Expected<DynamicBoard> board = read_cells(text, options.size);
    if (!board)
        return refuse_position(board.error(), cursor, options);
    Replay replay{record};
    replay.set_up(*board);
    text.skip_space();
    const bool has_semicolon = text.skip(";");
    text.skip_space();
    if (at_scores(text))
        return read_scores(text, record);
    TextCursor ahead = text;
    if (!has_semicolon && !at_line_end(text) && !(skip_passes(ahead), at_square(ahead)))
        return text_after_board(text, board->size());
    Transcript game{.replay = replay, .is_listed = true};
    if (Expected<void> played = play_line(text, game); !played)
        return played;
    return finish_transcript(cursor, options, game);
}

inline Expected<std::string> write_obf(const Record& record, const DynamicBoard& end) {
    std::string text = to_string(end).append(";");
    for (const ScoredMove& entry : record.scores) {
        if (entry.score < -end.size().area() || entry.score > end.size().area())
            return Error{ErrorCode::too_large, "OBF has no score above the number of squares"};
        text.push_back(' ');
        if (entry.move) {
            if (const Expected<void> legal = validate(end, *entry.move); !legal)
                return Error{legal.error().code(),
                             to_string(*entry.move).append(": ").append(legal.error().cause())};
            text.append(entry.move->is_pass() ? "PA" : in_capitals(to_string(*entry.move)));
            text.push_back(':');
        }
        text.append(signed_text(entry.score)).append(";");
    }
    return text.append("\n");
}

} // namespace reversi::inline v1::detail::formats
