#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include "config.hpp"

namespace reversi::inline v1::detail {

/// Appends the bytes of embedded text. Each character holds six bits, counted from '#'; 'c' and 'd'
/// stand in for the question mark and the backslash.
REVERSI_NOINLINE inline void append_unpacked(std::string& bytes, std::string_view text) {
    constexpr std::array<unsigned char, 256> values = [] {
        std::array<unsigned char, 256> all{};
        for (unsigned char value = 0; value < 64; ++value)
            all['#' + value] = value;
        all['c'] = all['?'];
        all['d'] = all['\\'];
        return all;
    }();
    const auto bits_at = [&](std::size_t i) -> unsigned {
        return i < text.size() ? values[static_cast<unsigned char>(text[i])] : 0;
    };
    const std::size_t start = bytes.size();
    bytes.resize(start + text.size() * 3 / 4 + 3);
    char* next = &bytes[start];
    for (std::size_t i = 0; i < text.size(); i += 4) {
        const unsigned bits =
            bits_at(i) | bits_at(i + 1) << 6 | bits_at(i + 2) << 12 | bits_at(i + 3) << 18;
        *next++ = static_cast<char>(bits);
        *next++ = static_cast<char>(bits >> 8);
        *next++ = static_cast<char>(bits >> 16);
    }
    bytes.resize(start + text.size() * 3 / 4);
}

/// The bytes of an embedded file. Its lines are of one length, a multiple of four, but for the
/// last.
template <class Lines>
REVERSI_COLD std::string unpack_text(const Lines& lines) {
    std::string bytes;
    bytes.reserve(std::size(lines) * std::string_view{lines[0]}.size());
    for (const char* line : lines)
        append_unpacked(bytes, line);
    return bytes;
}

} // namespace reversi::inline v1::detail
