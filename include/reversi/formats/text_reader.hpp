#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>

#include "loose/numbers.hpp"
#include "loose/reader.hpp"
#include "tagged/game.hpp"
#include "text/input.hpp"

namespace reversi::inline v1::detail::formats {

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
            if (text.empty() && !loose_.json().is_inside())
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
            is_lost_ = loose_.json().is_lost();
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
    /// Reads a record, or steps over a little that is not one and gives false.
    Expected<bool> read_piece(TextCursor& cursor, Format format, const ReadOptions& options,
                              Record& record) {
        if (const TaggedFormat* tagged = tagged_format(format)) {
            if (Expected<bool> found = tagged->at_game(cursor); !found || !*found)
                return found;
            REVERSI_TRY(read_tagged(cursor, *tagged, record));
        } else if (format == Format::numbers) {
            const Line line = next_line(cursor);
            if (is_between_numbers(line))
                return false;
            REVERSI_TRY(read_numbers(line.text, options, record));
        } else {
            return loose_.read(cursor, options, record);
        }
        return true;
    }

    /// Remembers the first prose, to be reported if the text turns out to have nothing else.
    void note_filler(Input& input, std::string_view text) {
        if (const TextCursor cursor = TextCursor{text}.after_space();
            !has_read_ && !no_game_ && !at_line_end(cursor))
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
        return loose_.json().is_inside() ? loose_.json().lose(std::move(error)) : error;
    }

    void find_next_record(Input& input, Format format) {
        const bool is_json = loose_.json().recover();
        for (;;) {
            const std::string_view text = input.window();
            TextCursor cursor{text};
            if (const TaggedFormat* tagged = tagged_format(format)) {
                tagged->skip_to_game(cursor);
            } else {
                take_line(cursor);
                while (is_json && at_inner_json(cursor))
                    take_line(cursor);
            }
            if (!cursor.at_end() || text.size() <= max_record_bytes) {
                input.consume(text.size() - cursor.rest().size());
                return;
            }
            input.consume(text.size() - overlap);
        }
    }

    /// Enough that the beginning of a record is never split between two windows.
    static constexpr std::size_t overlap = 32;

    LooseReader loose_;
    std::optional<Error> no_game_;
    /// The last record stays in the window, so that its place can be worked out on demand.
    std::size_t last_length_ = 0;
    bool has_read_ = false;
    bool is_lost_ = false;
    bool stopped_ = false;
};

} // namespace reversi::inline v1::detail::formats
