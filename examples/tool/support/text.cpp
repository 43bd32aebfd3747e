#include "tool/support/text.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <iomanip>
#include <istream>
#include <sstream>

namespace reversi::tool {
namespace {

constexpr std::string_view white_space = " \t\n\v\f\r";

/// The text, with each letter of the alphabet that begins at `from` moved to the one at `to`.
std::string with_case(std::string_view text, char from, char to) {
    std::string changed{text};
    for (char& letter : changed) {
        if (letter >= from && letter < from + 26)
            letter = static_cast<char>(letter - from + to);
    }
    return changed;
}

/// The bytes of the UTF-8 character that a text begins with, or 0 if that is malformed.
std::size_t character_length(std::string_view text) {
    const auto length =
        static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(text[0])));
    if (length == 0)
        return 1;
    // Bytes sort as the characters do, so these ranges leave out overlong forms and surrogates.
    const std::string_view bytes = text.substr(0, length);
    const bool is_in_range =
        (bytes >= "\xc2" && bytes < "\xe0") || (bytes >= "\xe0\xa0" && bytes < "\xed\xa0") ||
        (bytes >= "\xee" && bytes < "\xf0") || (bytes >= "\xf0\x90" && bytes < "\xf4\x90");
    const auto continues = [](unsigned char byte) { return std::countl_one(byte) == 1; };
    const auto continuations = std::count_if(bytes.begin(), bytes.end(), continues);
    return is_in_range && static_cast<std::size_t>(continuations) == length - 1 ? length : 0;
}

} // namespace

std::optional<std::string> LineReader::next() {
    std::streambuf& source = *in_.rdbuf();
    constexpr int end = std::streambuf::traits_type::eof();
    int byte = source.sbumpc();
    if (is_after_return_ && byte == '\n')
        byte = source.sbumpc();
    if (byte == end)
        return std::nullopt;
    std::string line;
    for (; byte != end && byte != '\n' && byte != '\r'; byte = source.sbumpc()) {
        if (line.size() <= max_line_length)
            line.push_back(static_cast<char>(byte));
    }
    is_after_return_ = byte == '\r';
    if (line.starts_with("\xef\xbb\xbf") && line.size() <= max_line_length)
        line.erase(0, 3);
    return line;
}

std::string_view trim(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(white_space), text.size()));
    return text.substr(0, text.find_last_not_of(white_space) + 1);
}

std::string in_capitals(std::string_view text) {
    return with_case(text, 'a', 'A');
}

std::string lower_case(std::string_view text) {
    return with_case(text, 'A', 'a');
}

std::string_view take_word(std::string_view& text) {
    text = trim(text);
    const std::string_view word = text.substr(0, text.find_first_of(white_space));
    text = trim(text.substr(word.size()));
    return word;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (;;) {
        const std::size_t end = text.find(separator);
        parts.push_back(text.substr(0, end));
        if (end == std::string_view::npos)
            return parts;
        text.remove_prefix(end + 1);
    }
}

std::string printable(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        const std::size_t length = character_length(text);
        if (length == 0)
            result.push_back('?');
        else if (const std::string_view character = text.substr(0, length);
                 character < " " || (character >= "\x7f" && character < "\xc2\xa0"))
            result.push_back(' ');
        else
            result.append(text.substr(0, length));
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return result;
}

std::string without_controls(std::string text) {
    std::erase_if(text, [](unsigned char c) { return (c < ' ' && c != '\t') || c == 0x7f; });
    return text;
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t most = 60;
    return std::string{"'"} + printable(text.substr(0, most)) + (text.size() > most ? "...'" : "'");
}

std::string pad_left(std::string text, std::size_t width) {
    return std::string(width - std::min(width, text.size()), ' ') + std::move(text);
}

std::string with_commas(std::uint64_t number) {
    std::string text = std::to_string(number);
    for (std::size_t end = text.size(); end > 3; end -= 3)
        text.insert(end - 3, 1, ',');
    return text;
}

std::string counted(std::uint64_t number, std::string_view noun) {
    return with_commas(number).append(" ").append(noun).append(number == 1 ? "" : "s");
}

std::string with_decimals(double number, int places) {
    const double scale = std::pow(10.0, places);
    std::ostringstream text;
    // Adding zero turns a negative zero into a positive one.
    text << std::fixed << std::setprecision(places) << std::round(number * scale) / scale + 0.0;
    return text.str();
}

std::string with_sign(double number, int places) {
    const std::string text = with_decimals(number, places);
    return text.starts_with('-') ? text : "+" + text;
}

double in_seconds(Duration time) {
    return std::chrono::duration<double>{time}.count();
}

std::string seconds_text(Duration time) {
    return with_decimals(in_seconds(time), 3) + " s";
}

std::string rate_text(std::uint64_t count, Duration time) {
    if (time < std::chrono::microseconds{100})
        return "-";
    const double rate = static_cast<double>(count) / in_seconds(time);
    if (rate >= 1e9)
        return with_decimals(rate / 1e9, 2) + " G";
    return rate >= 1e6 ? with_decimals(rate / 1e6, 1) + " M" : with_decimals(rate / 1e3, 1) + " k";
}

std::string joined(std::span<const Move> moves) {
    std::string text;
    for (const Move move : moves)
        text.append(text.empty() ? "" : " ").append(to_string(move));
    return text;
}

} // namespace reversi::tool
