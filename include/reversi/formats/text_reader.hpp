#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "numbers.hpp"
#include "position/diagram.hpp"
#include "position/obf.hpp"
#include "quest/reader.hpp"
#include "record_game.hpp"
#include "tagged.hpp"
#include "text/input.hpp"
#include "transcript/fields.hpp"

namespace reversi::inline v1::detail::formats {

inline Expected<void> read_saved_record(TextCursor line, Record& record) {
    line.skip_space();
    line.skip(saved_game_tag);
    const Expected<Game<DynamicBoard>> game = read_saved_game<DynamicBoard>(line);
    if (!game)
        return game.error();
    record = to_record(*game);
    return {};
}

/// Reads a diagram, and any moves that carry on from it.
inline Expected<void> read_diagram_record(TextCursor& cursor, const ReadOptions& options,
                                          Record& record) {
    const Expected<DynamicBoard> board = DiagramReader{cursor}.read();
    if (!board)
        return refuse_position(board.error(), cursor, options);
    Replay replay{record};
    replay.set_up(*board);
    Transcript game{replay};
    return finish_transcript(cursor, options, game);
}

/// Finds the records in a text, and hands each to its parser. A parser always steps past its
/// record, good or bad, which is what lets the caller go on after an error.
class TextReader {
public:
    /// False at the end of the text.
    Expected<bool> read(Input& input, Format format, const ReadOptions& options, Record& record) {
        input.consume(std::exchange(last_length_, 0));
        if (std::exchange(is_lost_, false))
            find_next_record(input, format);
        for (std::size_t skipped = 0; !stopped_;) {
            const std::string_view text = input.window();
            if (text.empty() && !quest_.is_inside())
                break;
            TextCursor cursor{text};
            const Expected<bool> found = read_piece(cursor, format, options, record);
            const std::size_t used = text.size() - cursor.rest().size();
            if (found && !*found && used <= max_record_bytes) {
                note_filler(input, text.substr(0, used));
                input.consume(used);
                skipped += used;
                stopped_ = skipped > max_record_bytes;
                if (stopped_)
                    return shifted(
                        past_limit(TextCursor{""}, "bytes before it begins", max_record_bytes),
                        input.position());
                continue;
            }
            has_read_ = true;
            if (used > max_record_bytes)
                return too_large(input, text);
            last_length_ = used;
            is_lost_ = quest_.is_lost();
            if (!found)
                return shifted(found.error(), input.position());
            return true;
        }
        if (!std::exchange(has_read_, true) && no_game_)
            return *no_game_;
        return false;
    }

    /// The last record is still at the beginning of the window, and is this long.
    [[nodiscard]] std::size_t last_length() const noexcept { return last_length_; }

    /// Makes the next `read` begin with the last record.
    void go_back() noexcept { last_length_ = 0; }

private:
    static Expected<bool> as_found(const Expected<void>& read, bool is_record = true) {
        return read ? Expected<bool>{is_record} : read.error();
    }

    /// Reads a record, or steps over a little that is not one and gives false.
    Expected<bool> read_piece(TextCursor& cursor, Format format, const ReadOptions& options,
                              Record& record) {
        if (format == Format::ggf || format == Format::sgf) {
            if (TextCursor ahead = cursor; !skip_opening(ahead))
                return as_found(skip_between_games(cursor), false);
            return as_found(read_tagged(cursor, format, record));
        }
        if (format == Format::numbers) {
            const TextCursor line = take_line(cursor);
            if (is_between_numbers(line))
                return false;
            return as_found(read_numbers(line, options, record));
        }
        if (format != Format::pgn)
            return read_lines(cursor, options, record);
        TextCursor ahead = cursor;
        TextCursor line = take_line(ahead);
        line.skip_space();
        const bool is_tag = line.peek() == '[' && (line.rest().find('"') != not_found ||
                                                   read_pgn_tag_name(line) || ahead.at_end());
        if (is_tag || (line.peek() != ';' && !is_filler(classify(line))))
            return as_found(read_tagged(cursor, format, record));
        cursor = ahead;
        return false;
    }

    /// Transcripts, positions, saved games and Quest's JSON may be mixed in a file.
    Expected<bool> read_lines(TextCursor& cursor, const ReadOptions& options, Record& record) {
        if (quest_.is_inside() || (!at_square(cursor) && at_json(cursor))) {
            heading_.clear();
            return quest_.read(cursor, options, record);
        }
        if (!at_square(cursor) && at_field(cursor)) {
            const TextCursor start = cursor;
            skip_fields(cursor);
            heading_.append(start.until(cursor).rest());
            return false;
        }
        Expected<bool> found = read_plain(cursor, options, record);
        if (found && !*found)
            return false;
        const bool has_heading = !heading_.empty();
        if (has_heading && found)
            found = as_found(read_fields(TextCursor{heading_}, record));
        heading_.clear();
        const Expected<void> below = read_fields_below(cursor, has_heading, record);
        return found && !below ? below.error() : found;
    }

    Expected<bool> read_plain(TextCursor& cursor, const ReadOptions& options, Record& record) {
        if (!at_square(cursor)) {
            if (const std::optional<TextCursor> rows = take_rows(cursor))
                return as_found(read_position_record(*rows, cursor, options, record));
            if (at_diagram(cursor))
                return as_found(read_diagram_record(cursor, options, record));
        }
        TextCursor line = take_line(cursor);
        const LineKind kind = classify(line);
        has_labels_ = has_labels_ || kind == LineKind::label;
        if (is_filler(kind) && kind != LineKind::mention)
            return false;
        if (kind == LineKind::board)
            return as_found(read_position_record(after_label(line), cursor, options, record));
        if (kind == LineKind::saved)
            return as_found(read_saved_record(line, record));
        if (kind == LineKind::unreadable) {
            line.skip_space();
            return line.error(ErrorCode::bad_text, why_unreadable(line.rest()));
        }
        if (kind != LineKind::fen) {
            Replay replay{record};
            Transcript game{replay, has_labels_};
            return as_found(read_transcript_record(line, kind, cursor, options, game));
        }
        const Expected<DynamicBoard> board = read_fen(line);
        if (!board)
            return board.error();
        record.start = *board;
        return true;
    }

    /// Remembers the first prose, to be reported if the text turns out to have nothing else.
    void note_filler(Input& input, std::string_view text) {
        if (has_read_ || no_game_)
            return;
        TextCursor cursor{text};
        cursor.skip_space();
        if (!at_line_end(cursor))
            no_game_ = shifted(cursor.expected("a game or a position"), input.position());
    }

    /// A parser counts from the beginning of the window, which is at `origin`.
    static Error shifted(const Error& error, TextPosition origin) {
        const TextPosition where = error.where();
        if (where.line > 1)
            origin = {origin.line + where.line - 1, where.column};
        else if (where.line == 1)
            origin.column += where.column - 1;
        return {error.code(), error.cause(), origin};
    }

    /// The rest of the record is skipped only if the caller goes on.
    Error too_large(Input& input, std::string_view text) {
        Error error =
            shifted(past_limit(TextCursor{text}, "bytes", max_record_bytes), input.position());
        input.consume(text.size() - overlap);
        is_lost_ = true;
        return quest_.is_inside() ? quest_.lose(std::move(error)) : error;
    }

    void find_next_record(Input& input, Format format) {
        const bool is_json = quest_.recover();
        for (;;) {
            const std::string_view text = input.window();
            TextCursor cursor{text};
            if (format == Format::ggf || format == Format::sgf) {
                skip_to_next_game(cursor);
            } else {
                take_line(cursor);
                while (
                    !cursor.at_end() &&
                    (format == Format::pgn ? !at_event(cursor) : is_json && at_inner_json(cursor)))
                    take_line(cursor);
            }
            if (!cursor.at_end() || text.size() <= max_record_bytes) {
                input.consume(text.size() - cursor.rest().size());
                return;
            }
            input.consume(text.size() - overlap);
        }
    }

    static bool at_event(TextCursor cursor) noexcept { return cursor.skip("[event "); }

    /// Enough that the beginning of a record is never split between two windows.
    static constexpr std::size_t overlap = 32;

    QuestReader quest_;
    /// The lines of fields that the next record stands under.
    std::string heading_;
    std::optional<Error> no_game_;
    /// The last record stays in the window, so that its place can be worked out on demand.
    std::size_t last_length_ = 0;
    bool has_labels_ = false;
    bool has_read_ = false;
    bool is_lost_ = false;
    bool stopped_ = false;
};

} // namespace reversi::inline v1::detail::formats
