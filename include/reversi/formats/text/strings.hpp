// Characters and strings: comparing them, and putting them together.
#pragma once

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

#include "../../game/move_text.hpp"

namespace reversi::inline v1::detail::formats {

inline constexpr std::size_t not_found = std::string_view::npos;

constexpr bool is_ascii(char c) noexcept {
    return static_cast<unsigned char>(c) < 0x80;
}

constexpr bool is_alphanumeric(char c) noexcept {
    return is_letter(c) || is_digit(c);
}

constexpr bool is_control(char c) noexcept {
    return (static_cast<unsigned char>(c) < ' ' && !is_space(c)) || c == '\x7f';
}

constexpr bool is_among(char c, std::string_view set) noexcept {
    return set.find(c) != not_found;
}

constexpr bool has_any(std::string_view text, std::string_view set) noexcept {
    return text.find_first_of(set) != not_found;
}

constexpr bool has_digit(std::string_view text) noexcept {
    return std::any_of(text.begin(), text.end(), is_digit);
}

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

inline std::string in_capitals(std::string text) {
    for (char& c : text)
        c = to_upper(c);
    return text;
}

/// Whether two words differ at most in letter case.
constexpr bool same_word(std::string_view a, std::string_view b) noexcept {
    const auto same_letter = [](char x, char y) { return to_lower(x) == to_lower(y); };
    return std::equal(a.begin(), a.end(), b.begin(), b.end(), same_letter);
}

constexpr bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::any_of(words.begin(), words.end(),
                       [word](std::string_view other) { return same_word(word, other); });
}

/// The enumerator that `word` stands for, in any letter case. `names` are in the enum's order.
template <class Enum>
constexpr std::optional<Enum> named(std::string_view word,
                                    std::span<const std::string_view> names) {
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (same_word(word, names[i]))
            return static_cast<Enum>(i);
    }
    return std::nullopt;
}

/// The inverse of `named`.
template <class Enum>
constexpr std::string_view name_of(Enum value, std::span<const std::string_view> names) {
    return names[static_cast<std::size_t>(value)];
}

/// Appends words, after a space if there are some already.
inline void add_words(std::string& text, std::string_view more) {
    if (!text.empty() && !more.empty())
        text.push_back(' ');
    text.append(more);
}

/// A value as `formatted` shows it: text as it stands, and anything else by its `to_string`.
template <class T>
auto shown(const T& value) {
    if constexpr (std::is_convertible_v<const T&, std::string_view>)
        return std::string_view{value};
    else if constexpr (std::is_integral_v<T>)
        return std::to_string(value);
    else
        return to_string(value);
}

inline std::string filled_in(std::string_view pattern,
                             std::initializer_list<std::string_view> values) {
    std::string text;
    for (const std::string_view value : values) {
        const std::size_t place = pattern.find("{}");
        text.append(pattern.substr(0, place)).append(value);
        pattern.remove_prefix(place + 2);
    }
    return text.append(pattern);
}

/// `pattern` with each "{}" replaced by a value. It stands in for `std::format`, which GCC 11 and
/// 12 lack. Precondition: there is a "{}" for each value.
template <class... Values>
std::string formatted(std::string_view pattern, const Values&... values) {
    return filled_in(pattern, {shown(values)...});
}

} // namespace reversi::inline v1::detail::formats
