#pragma once

#include <cstddef>
#include <istream>
#include <streambuf>
#include <string>

namespace reversi::tool {

/// Input from a program that may send one position and then wait for the answer.
///
/// A `RecordReader` reads far ahead, so this stream seems to end wherever the input pauses after a
/// position, and the next piece takes a new reader. It does so only while every record has been a
/// board string on one line; of any other, only the lines after it tell where it ends.
class PositionFeed : private std::streambuf {
public:
    explicit PositionFeed(std::istream& source) : source_(*source.rdbuf()) {}

    std::istream& stream() { return stream_; }

    /// Goes on after a pause; false at the real end. The new piece begins with the last position
    /// over again, so that what follows is read as it would be in one file.
    bool resume();

    /// The lines of the input before this piece.
    [[nodiscard]] std::size_t lines_before() const { return lines_before_; }

private:
    int_type underflow() override;
    int_type serve();
    void read_line();
    void note_line();

    std::streambuf& source_;
    std::istream stream_{this};
    std::string chunk_;
    /// The input from the last position on, and the number of lines before that.
    std::string tail_;
    std::size_t lines_before_tail_ = 0;
    std::size_t lines_before_ = 0;
    bool has_only_positions_ = true;
    bool has_new_position_ = false;
    bool is_paused_ = false;
    bool has_ended_ = false;
};

} // namespace reversi::tool
