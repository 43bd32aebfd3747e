// Reading records, in whatever format they come.
//
// A byte-order mark makes no difference, and squares may be typed in full-width characters. A
// control character in a name or a comment becomes a space. A file of nothing but prose is an
// error, and the reading stops after `max_record_bytes` of text with no record. Between GGF, PGN or
// SGF games, a title may have a square in it. In transcripts, PGN and SGF, a pass that is due after
// the last move is read as made. A size in the text replaces that of `ReadOptions::variant`, and is
// an error if that would move blocked squares.
#pragma once

#include <cstddef>
#include <istream>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "detect.hpp"
#include "interactive.hpp"
#include "wthor.hpp"

namespace reversi::inline v1 {

/// Gives the records of a file one at a time, in constant memory. A bad record is an error in its
/// place, and the reading goes on after it.
///
///     for (const Expected<Record>& record : RecordReader{file})
class RecordReader {
public:
    /// `bytes` must outlive the reader.
    explicit RecordReader(std::string_view bytes, ReadOptions options = {})
        : options_(std::move(options)), input_(bytes, options_.format == Format::wthor) {
        choose_format();
    }

    /// A temporary string would be gone before it was read.
    template <class Traits>
    explicit RecordReader(std::basic_string<char, Traits>&& bytes,
                          ReadOptions options = {}) = delete;

    /// `stream` must outlive the reader, which reads ahead. Open a file in binary mode.
    explicit RecordReader(std::istream& stream, ReadOptions options = {})
        : options_(std::move(options)), input_(stream, options_.format == Format::wthor) {
        choose_format();
    }

    RecordReader(const RecordReader&) = delete;
    RecordReader& operator=(const RecordReader&) = delete;
    RecordReader(RecordReader&&) noexcept = default;
    RecordReader& operator=(RecordReader&&) noexcept = default;

    /// The format given or found; none for input that has no format we know. Transcripts, board
    /// strings, OBF and saved games may be mixed, and then it is that of the first record.
    [[nodiscard]] std::optional<Format> format() const noexcept {
        return format_ ? std::optional{*format_} : std::nullopt;
    }

    /// The next record or error, valid until the next call; null at the end.
    [[nodiscard]] const Expected<Record>* next() {
        if (is_done_)
            return nullptr;
        clear_record();
        const Expected<bool> found = !format_ ? format_.error()
                                     : *format_ == Format::wthor
                                         ? wthor_.read(input_, options_, *current_)
                                         : text_.read(input_, *format_, options_, *current_);
        is_done_ = !format_ || (found && !*found);
        if (!found)
            current_ = found.error();
        else if (const std::optional<Error>& failure = input_.failure(); is_done_ && failure)
            current_ = *failure;
        else if (is_done_)
            return nullptr;
        return &current_;
    }

    /// Where the last record given begins, for messages about it; line 0 in WTHOR.
    [[nodiscard]] TextPosition where() noexcept {
        return format() == Format::wthor ? TextPosition{} : input_.position();
    }

    /// An input iterator that gives each `Expected<Record>`, valid until it moves on.
    class Iterator {
    public:
        using value_type = Expected<Record>;
        using difference_type = std::ptrdiff_t;

        Iterator() noexcept = default;

        const Expected<Record>& operator*() const noexcept { return *item_; }

        Iterator& operator++() {
            item_ = reader_->next();
            return *this;
        }

        void operator++(int) { ++*this; }

        bool operator==(std::default_sentinel_t /*end*/) const noexcept { return item_ == nullptr; }

    private:
        friend RecordReader;
        explicit Iterator(RecordReader& reader) : reader_(&reader), item_(reader.next()) {}

        RecordReader* reader_ = nullptr;
        const Expected<Record>* item_ = nullptr;
    };

    /// The records that `next` has not yet given.
    [[nodiscard]] Iterator begin() { return Iterator{*this}; }
    /// What an iterator equals once the input is used up.
    [[nodiscard]] std::default_sentinel_t end() const noexcept { return {}; }

private:
    void choose_format() {
        const Format named = options_.format.value_or(Format::board);
        const bool may_pause =
            options_.interactive && (named == Format::board || named == Format::obf);
        text_ = detail::formats::InteractiveReader{
            may_pause && detail::formats::pause_after_position(input_, 0)};
        if (options_.format == Format::svg)
            format_ = Error{ErrorCode::unsupported, "SVG can be written but not read"};
        else if (options_.format)
            format_ = *options_.format;
        else
            format_ = detail::formats::detect_format(input_.window());
    }

    /// Keeps the memory, so that a long file is read with no allocation for most records.
    void clear_record() {
        if (!current_)
            current_ = Record{};
        Record& record = *current_;
        record.start = DynamicBoard{};
        record.moves.clear();
        for (std::string* text :
             {&record.black, &record.white, &record.event, &record.date, &record.comment})
            text->clear();
        record.result.reset();
        record.scores.clear();
        record.tags.clear();
        record.dealt_moves = 0;
    }

    ReadOptions options_;
    detail::formats::Input input_;
    detail::formats::InteractiveReader text_;
    detail::formats::WthorReader wthor_;
    Expected<Format> format_ = Format::transcript;
    Expected<Record> current_ = Record{};
    bool is_done_ = false;
};

namespace detail::formats {

inline Expected<std::vector<Record>> read_all(RecordReader reader) {
    std::vector<Record> records;
    for (const Expected<Record>& record : reader) {
        REVERSI_TRY(record);
        records.push_back(*record);
    }
    return records;
}

inline Expected<Record> read_one(RecordReader reader) {
    const Expected<Record>* first = reader.next();
    if (first == nullptr)
        return Error{ErrorCode::bad_text, "the input has no game or position in it"};
    REVERSI_TRY(*first);
    Record record = **first;
    if (const Expected<Record>* second = reader.next())
        return *second ? Error{ErrorCode::ambiguous, "the input has more than one record"}
                       : second->error();
    return record;
}

} // namespace detail::formats

/// Every record, or the first error.
inline Expected<std::vector<Record>> read_records(std::string_view bytes,
                                                  ReadOptions options = {}) {
    return detail::formats::read_all(RecordReader{bytes, std::move(options)});
}

/// The same from a stream. Open a file in binary mode.
inline Expected<std::vector<Record>> read_records(std::istream& stream, ReadOptions options = {}) {
    return detail::formats::read_all(RecordReader{stream, std::move(options)});
}

/// The one record of the input. Fails if there is none, or more.
inline Expected<Record> read_record(std::string_view bytes, ReadOptions options = {}) {
    return detail::formats::read_one(RecordReader{bytes, std::move(options)});
}

/// The same from a stream. Open a file in binary mode.
inline Expected<Record> read_record(std::istream& stream, ReadOptions options = {}) {
    return detail::formats::read_one(RecordReader{stream, std::move(options)});
}

} // namespace reversi::inline v1
