#pragma once

#include <span>
#include <string>

#include "weights/weights_6x6.hpp"
#include "weights/weights_8x8.hpp"

namespace reversi::inline v1::detail {

/// The bytes of an embedded file. Each character holds six bits, counted from '#'; 'c' and 'd'
/// stand in for the question mark and the backslash.
inline std::string unpack_text(std::span<const char* const> lines) {
    std::string bytes;
    unsigned bits = 0;
    int held = 0;
    for (const char* line : lines) {
        for (; *line != '\0'; ++line) {
            const char letter = *line == 'c' ? '?' : *line == 'd' ? '\\' : *line;
            bits |= static_cast<unsigned>(letter - '#') << held;
            held += 6;
            if (held >= 8) {
                bytes.push_back(static_cast<char>(bits & 255));
                bits >>= 8;
                held -= 8;
            }
        }
    }
    return bytes;
}

template <int N>
std::string built_in_weights() {
    if constexpr (N == 6)
        return unpack_text(weights_6x6);
    else
        return unpack_text(weights_8x8);
}

} // namespace reversi::inline v1::detail
