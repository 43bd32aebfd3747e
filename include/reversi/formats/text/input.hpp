#pragma once

#include <algorithm>
#include <cstddef>
#include <istream>
#include <optional>
#include <string>
#include <string_view>

#include "../format.hpp"
#include "encoding.hpp"

namespace reversi::inline v1::detail::formats {

/// A sliding window on memory or a stream, wide enough for any one record, so that a parser needs
/// only a `string_view`. UTF-16 comes out as UTF-8.
class Input {
public:
    Input(std::string_view bytes, bool binary) : memory_(bytes) { begin(binary); }
    Input(std::istream& stream, bool binary) : stream_(&stream) { begin(binary); }

    /// All that is left or, if that is more, `max_record_bytes` and one byte. Valid until the next
    /// call. During a pause, it is only what comes before that.
    std::string_view window() {
        if (pause_)
            return held().substr(offset_, *pause_ - offset_);
        if (!exhausted_ && held().size() - offset_ <= max_record_bytes)
            refill();
        return held().substr(offset_, max_record_bytes + 1);
    }

    /// The line that begins `offset` bytes into the window, with its end, waiting for no more of a
    /// stream than that. Empty if the input or the window ends first. Valid until the next call.
    /// Precondition: there is no pause.
    std::string_view line_at(std::size_t offset) {
        for (std::size_t searched = offset;; read_what_has_come()) {
            const std::string_view text = held().substr(offset_, max_record_bytes);
            const std::size_t end = text.find_first_of("\r\n", searched);
            if (end != not_found)
                return text.substr(offset, end + 1 - offset);
            if (text.size() == max_record_bytes)
                return {};
            if (exhausted_)
                return text.substr(offset);
            searched = text.size();
        }
    }

    /// Whether the byte at `offset` in the window can be had without waiting.
    [[nodiscard]] bool has_come(std::size_t offset) const {
        return offset_ + offset < held().size() || (!exhausted_ && waiting_bytes() > 0);
    }

    /// Precondition: `line_at` has given the bytes before `offset`.
    void pause_at(std::size_t offset) noexcept { pause_ = offset_ + offset; }
    void resume() noexcept { pause_.reset(); }

    /// Precondition: the window has that many bytes.
    void consume(std::size_t count) noexcept { offset_ += count; }

    /// Where the window begins. Lines are counted only when asked for, or about to be dropped.
    TextPosition position() noexcept {
        const std::string_view passed = held().substr(counted_, offset_ - counted_);
        position_ = position_after(position_, passed, previous_);
        previous_ = passed.empty() ? previous_ : passed.back();
        counted_ = offset_;
        return position_;
    }

    /// Why the input ended before its time, if it did.
    [[nodiscard]] const std::optional<Error>& failure() const noexcept { return failure_; }

private:
    enum class Encoding : unsigned char { bytes, utf16_little, utf16_big };

    static constexpr std::size_t chunk_bytes = std::size_t{1} << 16;

    static constexpr Encoding encoding_of(std::string_view head) noexcept {
        // With no mark, ASCII text shows as a zero in every other byte.
        const auto has_zeros_at = [head](std::size_t high) {
            return head.size() >= 4 && head[high] == 0 && head[high + 2] == 0 &&
                   !is_control(head[1 - high]);
        };
        if (head.starts_with("\xff\xfe") || has_zeros_at(1))
            return Encoding::utf16_little;
        return head.starts_with("\xfe\xff") || has_zeros_at(0) ? Encoding::utf16_big
                                                               : Encoding::bytes;
    }

    void begin(bool binary) {
        if (stream_ != nullptr && stream_->fail()) {
            failure_ = Error{ErrorCode::io, "the input cannot be read"};
            exhausted_ = true;
            return;
        }
        const std::string_view all = memory_;
        const std::string_view head = next_chunk(4);
        encoding_ = binary ? Encoding::bytes : encoding_of(head);
        if (stream_ == nullptr && encoding_ == Encoding::bytes) {
            memory_ = all;
            in_place_ = true;
            exhausted_ = true;
        } else {
            store(head);
        }
        if (!binary && held().starts_with("\xef\xbb\xbf"))
            counted_ = offset_ = 3;
    }

    [[nodiscard]] std::string_view held() const noexcept {
        return in_place_ ? memory_ : std::string_view{buffer_};
    }

    void drop_consumed() noexcept {
        position();
        buffer_.erase(0, offset_);
        counted_ = offset_ = 0;
    }

    /// Reads twice the window, so that each byte is moved down at most once.
    void refill() {
        drop_consumed();
        while (!exhausted_ && buffer_.size() <= 2 * max_record_bytes - 2 * chunk_bytes)
            store(next_chunk(chunk_bytes));
    }

    [[nodiscard]] std::size_t waiting_bytes() const {
        const std::streamsize count = stream_ != nullptr ? stream_->rdbuf()->in_avail() : 0;
        return count > 0 ? static_cast<std::size_t>(count) : 0;
    }

    /// Waits for one unit of the encoding if none has come.
    void read_what_has_come() {
        if (offset_ > max_record_bytes)
            drop_consumed();
        const std::size_t unit = encoding_ == Encoding::bytes ? 1 : 2;
        store(next_chunk(std::clamp(waiting_bytes(), unit, chunk_bytes) / unit * unit));
    }

    std::string_view next_chunk(std::size_t bytes) {
        std::string_view chunk = memory_.substr(0, bytes);
        memory_.remove_prefix(chunk.size());
        if (stream_ != nullptr)
            chunk = read_chunk(bytes);
        exhausted_ = chunk.size() < bytes;
        return chunk;
    }

    /// The last chunk is short, which a stream that is set to throw would take for a failure.
    std::string_view read_chunk(std::size_t bytes) {
        chunk_.resize(bytes);
        const std::ios::iostate throwing = stream_->exceptions();
        stream_->exceptions(std::ios::goodbit);
        stream_->read(chunk_.data(), static_cast<std::streamsize>(bytes));
        if (stream_->bad())
            failure_ = Error{ErrorCode::io, "the input could not be read to its end"};
        stream_->clear(stream_->rdstate() & ~throwing);
        stream_->exceptions(throwing);
        return {chunk_.data(), static_cast<std::size_t>(stream_->gcount())};
    }

    void store(std::string_view chunk) {
        if (encoding_ == Encoding::bytes) {
            buffer_.append(chunk);
            return;
        }
        const std::size_t high = encoding_ == Encoding::utf16_big ? 0 : 1;
        for (; chunk.size() >= 2; chunk.remove_prefix(2))
            decoder_.append(buffer_, char32_t{static_cast<unsigned char>(chunk[high])} << 8 |
                                         static_cast<unsigned char>(chunk[1 - high]));
        if (exhausted_ && !failure_ && (!chunk.empty() || decoder_.is_within_character()))
            failure_ = Error{ErrorCode::damaged, "the UTF-16 text ends within a character"};
    }

    std::string_view memory_;
    std::istream* stream_ = nullptr;
    std::string chunk_;
    std::string buffer_;
    std::size_t offset_ = 0;
    std::optional<std::size_t> pause_;
    /// `position_` is that of this offset, and `previous_` the byte before it.
    std::size_t counted_ = 0;
    TextPosition position_{1, 1};
    char previous_ = '\0';
    std::optional<Error> failure_;
    Encoding encoding_ = Encoding::bytes;
    Utf16Decoder decoder_;
    bool in_place_ = false;
    bool exhausted_ = false;
};

} // namespace reversi::inline v1::detail::formats
