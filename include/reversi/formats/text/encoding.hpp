// Making well-formed UTF-8 of names and comments, whatever they came in.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "strings.hpp"

namespace reversi::inline v1::detail::formats {

inline void append_utf8(std::string& text, char32_t code) {
    const int trailing = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    const char32_t lead = trailing == 0 ? 0 : 0xff80U >> trailing;
    text.push_back(static_cast<char>((lead | code >> (6 * trailing)) & 0xff));
    for (int i = trailing - 1; i >= 0; --i)
        text.push_back(static_cast<char>(0x80 | (code >> (6 * i) & 0x3f)));
}

/// Turns UTF-16 into UTF-8, a unit at a time.
class Utf16Decoder {
public:
    void append(std::string& text, char32_t unit) {
        const bool is_first_half = unit >= 0xd800 && unit < 0xdc00;
        const bool is_second_half = unit >= 0xdc00 && unit < 0xe000;
        if (surrogate_ != 0 && is_second_half)
            append_utf8(text, 0x10000 + ((surrogate_ - 0xd800) << 10) + (unit - 0xdc00));
        else if (surrogate_ != 0 || is_second_half)
            append_utf8(text, 0xfffd);
        if (!is_first_half && !is_second_half)
            append_utf8(text, unit);
        surrogate_ = is_first_half ? unit : 0;
    }

    [[nodiscard]] bool is_within_character() const noexcept { return surrogate_ != 0; }

private:
    char32_t surrogate_ = 0;
};

/// The length of the well-formed UTF-8 character that `text` begins with, or 0.
/// Precondition: `text` is not empty.
constexpr std::size_t utf8_length(std::string_view text) noexcept {
    const auto lead = static_cast<unsigned char>(text.front());
    if (lead < 0x80)
        return 1;
    const std::size_t length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    if (lead < 0xc2 || lead > 0xf4 || text.size() < length)
        return 0;
    char32_t code = lead & (0x7fU >> length);
    for (std::size_t i = 1; i < length; ++i) {
        if (!is_continuation(text[i]))
            return 0;
        code = code << 6 | (static_cast<unsigned char>(text[i]) & 0x3fU);
    }
    const bool overlong = code < (length == 2 ? 0x80U : length == 3 ? 0x800U : 0x10000U);
    const bool reserved = (code >= 0xd800 && code < 0xe000) || code == 0xfffe || code == 0xffff;
    return overlong || reserved || code > 0x10ffff ? 0 : length;
}

/// Trimmed, well-formed UTF-8, with "\n" for a line end and a space for a control character.
/// Bytes that are not UTF-8 are taken for Windows-1252, which extends Latin-1.
inline std::string clean_text(std::string_view text) {
    constexpr std::u32string_view from_0x80 =
        U"\u20ac\ufffd\u201a\u0192\u201e\u2026\u2020\u2021\u02c6\u2030\u0160\u2039\u0152\ufffd"
        U"\u017d\ufffd\ufffd\u2018\u2019\u201c\u201d\u2022\u2013\u2014\u02dc\u2122\u0161\u203a"
        U"\u0153\ufffd\u017e\u0178";
    std::string clean;
    while (!text.empty()) {
        const std::size_t length = utf8_length(text);
        const char32_t byte = static_cast<unsigned char>(text.front());
        if (length == 0)
            append_utf8(clean, byte < 0xa0 ? from_0x80[byte - 0x80] : byte);
        else if (byte == '\r')
            clean.append(text.starts_with("\r\n") ? "" : "\n");
        else if (is_control(text.front()) || byte == '\v' || byte == '\f' ||
                 (byte == 0xc2 && text.substr(0, 2) < "\xc2\xa0")) // U+0080 to U+009F.
            clean.push_back(' ');
        else
            clean.append(text.substr(0, length));
        text.remove_prefix(length == 0 ? 1 : length);
    }
    return std::string{trim(clean)};
}

} // namespace reversi::inline v1::detail::formats
