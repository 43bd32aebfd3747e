// Names and comments: their encoding, and how they are kept from being taken for markup.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "../../game/text_cursor.hpp"

namespace reversi::inline v1::detail::formats {

inline constexpr std::size_t not_found = std::string_view::npos;

constexpr std::string_view trim(std::string_view text) noexcept {
    while (!text.empty() && is_space(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && is_space(text.back()))
        text.remove_suffix(1);
    return text;
}

constexpr char to_upper(char c) noexcept {
    return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
}

inline std::string in_capitals(std::string_view text) {
    std::string capitals;
    for (const char c : text)
        capitals.push_back(to_upper(c));
    return capitals;
}

/// Whether two words differ at most in letter case.
constexpr bool same_word(std::string_view a, std::string_view b) noexcept {
    for (std::size_t i = 0; i < a.size() && i < b.size(); ++i) {
        if (to_lower(a[i]) != to_lower(b[i]))
            return false;
    }
    return a.size() == b.size();
}

constexpr bool is_control(char c) noexcept {
    return (static_cast<unsigned char>(c) < ' ' && !is_space(c)) || c == '\x7f';
}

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

inline void add_comment(std::string& comment, std::string_view more) {
    if (!comment.empty() && !more.empty())
        comment.push_back(' ');
    comment.append(more);
}

// GGF values and PGN comments have no escape character, so what would end one is written as in a
// URL. Other programs show such text as it stands. Only these few characters are ever decoded.
inline constexpr std::string_view escapable = "[]{};%\n";

inline std::string percent_code(char c) {
    constexpr std::string_view hex = "0123456789ABCDEF";
    const auto byte = static_cast<std::size_t>(static_cast<unsigned char>(c));
    return {'%', hex[byte / 16], hex[byte % 16]};
}

/// The character whose code `text` begins with, or zero.
inline char percent_decoded(std::string_view text) {
    if (text.starts_with('%')) {
        for (const char c : escapable) {
            if (text.starts_with(percent_code(c)))
                return c;
        }
    }
    return '\0';
}

/// A semicolon among `specials` is coded only in "(;" and ";)", which frame a GGF game.
inline std::string percent_escape(std::string_view text, std::string_view specials) {
    std::string escaped;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const bool harmless =
            text[i] == ';' && !text.substr(i).starts_with(";)") && !escaped.ends_with('(');
        if ((specials.find(text[i]) != not_found && !harmless) ||
            percent_decoded(text.substr(i)) != '\0')
            escaped.append(percent_code(text[i]));
        else
            escaped.push_back(text[i]);
    }
    return escaped;
}

inline std::string percent_unescape(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const char decoded = percent_decoded(text);
        plain.push_back(decoded != '\0' ? decoded : text.front());
        text.remove_prefix(decoded != '\0' ? 3 : 1);
    }
    return clean_text(plain);
}

inline std::string backslash_escape(std::string_view text, std::string_view specials) {
    std::string escaped;
    for (const char c : text) {
        if (c == '\\' || specials.find(c) != not_found)
            escaped.push_back('\\');
        escaped.push_back(c);
    }
    return escaped;
}

} // namespace reversi::inline v1::detail::formats
