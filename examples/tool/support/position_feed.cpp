#include "tool/support/position_feed.hpp"

#include <algorithm>
#include <string_view>

#include "tool/support/text.hpp"

namespace reversi::tool {
namespace {

/// Far more than a position with its scores and remarks.
constexpr std::size_t feed_chunk_bytes = std::size_t{1} << 14;

std::size_t count_line_ends(std::string_view text) {
    std::size_t count = 0;
    for (std::size_t i = 0; i < text.size(); ++i)
        count += (text[i] == '\n' || text[i] == '\r') && text.substr(i, 2) != "\r\n" ? 1 : 0;
    return count;
}

/// Whether a line is a board string, good or bad, and is neither a mere row of one nor UTF-16.
bool is_position_line(std::string_view line) {
    const std::optional<Format> format = RecordReader{line}.format();
    const auto is_visible = [](char letter) { return letter > ' '; };
    return (format == Format::board || format == Format::obf) &&
           std::count_if(line.begin(), line.end(), is_visible) > 16 &&
           line.find('\0') == std::string_view::npos;
}

} // namespace

bool PositionFeed::resume() {
    if (!is_paused_)
        return false;
    is_paused_ = false;
    has_new_position_ = false;
    lines_before_ = lines_before_tail_;
    chunk_ = tail_;
    serve();
    stream_.clear();
    return true;
}

PositionFeed::int_type PositionFeed::underflow() {
    if (has_ended_)
        return traits_type::eof();
    is_paused_ = has_only_positions_ && has_new_position_ && source_.in_avail() <= 0;
    if (is_paused_)
        return traits_type::eof();
    read_line();
    if (has_only_positions_)
        note_line();
    return serve();
}

PositionFeed::int_type PositionFeed::serve() {
    setg(chunk_.data(), chunk_.data(), chunk_.data() + chunk_.size());
    return chunk_.empty() ? traits_type::eof() : traits_type::to_int_type(chunk_[0]);
}

void PositionFeed::read_line() {
    chunk_.clear();
    while (chunk_.size() < feed_chunk_bytes && !chunk_.ends_with('\n') && !chunk_.ends_with('\r')) {
        const int_type byte = source_.sbumpc();
        has_ended_ = byte == traits_type::eof();
        if (has_ended_)
            return;
        chunk_.push_back(traits_type::to_char_type(byte));
    }
}

void PositionFeed::note_line() {
    if (is_position_line(chunk_)) {
        lines_before_tail_ += count_line_ends(tail_);
        tail_.clear();
        has_new_position_ = true;
    } else if (RecordReader{chunk_}.next() != nullptr) { // Neither blank nor a remark.
        has_only_positions_ = false;
    }
    tail_ += chunk_;
    has_only_positions_ = has_only_positions_ && tail_.size() < feed_chunk_bytes;
}

} // namespace reversi::tool
