// The grammar of loose text, in which transcripts, positions, saved games and JSON may be mixed:
//
//     text   = { filler | record }
//     record = json | [fields] game [fields]
//     game   = saved | fen | board scores | (board | diagram) {moves} | moves {moves}
#pragma once

#include <optional>
#include <string>

#include "../json/reader.hpp"
#include "diagram.hpp"
#include "fen.hpp"
#include "fields.hpp"
#include "layout.hpp"
#include "position.hpp"

namespace reversi::inline v1::detail::formats {

/// As `next_line`, but gives fields, or the rows of a board, all together, and a board without its
/// label. Only their own readers can tell where JSON and a diagram end, so it stays before those.
inline Line take_block(TextCursor& cursor) {
    if (!at_square(cursor)) {
        if (at_json(cursor))
            return {cursor, LineKind::json};
        if (const std::optional<TextCursor> fields = take_fields(cursor))
            return {*fields, LineKind::field};
        if (const std::optional<TextCursor> rows = take_rows(cursor))
            return {*rows, LineKind::rows};
        if (at_diagram(cursor))
            return {cursor, LineKind::diagram};
    }
    const Line line = next_line(cursor);
    return line.is(LineKind::board) ? Line{after_label(line.text), line.kind} : line;
}

/// The format of the record that a block begins; none for filler.
inline std::optional<Format> format_of(const Line& block) {
    if (block.is_filler())
        return std::nullopt;
    if (block.is(LineKind::saved))
        return Format::saved;
    if (block.is(LineKind::fen, LineKind::rows, LineKind::diagram))
        return Format::board;
    if (!block.is(LineKind::board))
        return Format::transcript;
    TextCursor text = block.text;
    if (!read_board(text, std::nullopt))
        return Format::board;
    const bool has_semicolon = text.skip_spaced(";");
    if (at_line_end(text))
        return has_semicolon ? Format::obf : Format::board;
    return at_scores(text) ? Format::obf : Format::transcript;
}

inline Expected<void> read_saved_record(TextCursor line, Record& record) {
    line.skip_space();
    line.skip(saved_game_tag);
    const Expected<Game<DynamicBoard>> game = read_saved_game<DynamicBoard>(line);
    REVERSI_TRY(game);
    record = to_record(*game);
    return {};
}

/// Reads a record that begins with a position, in any of its forms. `cursor` is as `take_block`
/// left it.
inline Expected<void> read_position_record(const Line& block, TextCursor& cursor,
                                           const ReadOptions& options, Record& record) {
    const bool is_diagram = block.is(LineKind::diagram);
    TextCursor rest = is_diagram ? TextCursor{""} : block.text;
    const Expected<DynamicBoard> board =
        is_diagram ? DiagramReader{cursor}.read() : read_cells(rest, size_in(options));
    Layout layout{cursor, options, record, !is_diagram};
    if (!board)
        return layout.refuse_position(board.error());
    const bool has_semicolon = rest.skip_spaced(";");
    if (at_scores(rest)) {
        record.start = *board;
        return read_scores(rest, record);
    }
    TextCursor first_square = rest;
    skip_passes(first_square);
    if (!has_semicolon && !at_line_end(rest) && !at_square(first_square))
        return text_after_board(rest, board->size());
    return layout.read(*board, rest);
}

class LooseReader {
public:
    /// Reads a record, or steps over a little that is not one and gives false.
    Expected<bool> read(TextCursor& cursor, const ReadOptions& options, Record& record) {
        const Line block = json_.is_inside() ? Line{cursor, LineKind::json} : take_block(cursor);
        if (block.is(LineKind::json)) {
            heading_.clear();
            return json_.read(cursor, options, record);
        }
        if (block.is(LineKind::field))
            heading_.append(block.text.rest());
        has_labels_ = has_labels_ || block.is(LineKind::label);
        if (block.is_filler() && !block.is(LineKind::mention))
            return false;

        Expected<void> game = read_game(block, cursor, options, record);
        const bool has_heading = !heading_.empty();
        if (game && has_heading)
            game = read_fields(TextCursor{heading_}, record);
        heading_.clear();
        const Expected<void> below = read_fields_below(cursor, has_heading, record);
        REVERSI_TRY(game ? below : game);
        return true;
    }

    [[nodiscard]] JsonReader& json() noexcept { return json_; }

private:
    Expected<void> read_game(const Line& block, TextCursor& cursor, const ReadOptions& options,
                             Record& record) const {
        if (block.is(LineKind::board, LineKind::rows, LineKind::diagram))
            return read_position_record(block, cursor, options, record);
        if (block.is(LineKind::saved))
            return read_saved_record(block.text, record);
        if (block.is(LineKind::unreadable)) {
            const TextCursor text = block.text.after_space();
            return text.error(ErrorCode::bad_text, why_unreadable(text.rest()));
        }
        if (!block.is(LineKind::fen))
            return Layout{cursor, options, record, has_labels_}.read(block);
        const Expected<DynamicBoard> board = read_fen(block.text);
        REVERSI_TRY(board);
        record.start = *board;
        return {};
    }

    JsonReader json_;
    /// The lines of fields that the next record stands under.
    std::string heading_;
    bool has_labels_ = false;
};

} // namespace reversi::inline v1::detail::formats
