// Words and numbers, as the tool reads and shows them.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <reversi/formats.hpp>

namespace reversi::tool {

using Duration = std::chrono::nanoseconds;

/// The longest line that a protocol or a player may send.
inline constexpr std::size_t max_line_length = std::size_t{1} << 20;

/// Lines that end in LF, CRLF or CR. It never waits to see what follows a CR.
class LineReader {
public:
    explicit LineReader(std::istream& in) : in_(in) {}

    /// The next line, without its ending or a byte-order mark; none at the end of the input. Of a
    /// line past the limit, one character more than the limit is kept, so that the caller can tell.
    std::optional<std::string> next();

private:
    std::istream& in_;
    bool is_after_return_ = false;
};

/// Without the white space at either end.
std::string_view trim(std::string_view text);

/// These two change only the letters of ASCII.
std::string in_capitals(std::string_view text);
std::string lower_case(std::string_view text);

/// Removes the first word from `text`, with the white space around it, and returns it.
std::string_view take_word(std::string_view& text);

/// The parts between separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, char separator);

/// Other people's text made fit for a terminal and for a line: control characters become spaces,
/// and bytes that are not UTF-8 question marks.
std::string printable(std::string_view text);

/// Without its control characters, tabs aside, as GTP asks of both sides.
std::string without_controls(std::string text);

/// The start of someone's text in quotation marks, for a message.
std::string in_quotes(std::string_view text);

std::string pad_left(std::string text, std::size_t width);

/// "1,234,567".
std::string with_commas(std::uint64_t number);

/// "1 game", "2 games".
std::string counted(std::uint64_t number, std::string_view noun);

std::string with_decimals(double number, int places);
std::string with_sign(double number, int places);

double in_seconds(Duration time);

/// "0.125 s".
std::string seconds_text(Duration time);

/// So many a second: "12.3 M". A dash if the time is too short to tell.
std::string rate_text(std::uint64_t count, Duration time);

std::string joined(std::span<const Move> moves);

} // namespace reversi::tool
