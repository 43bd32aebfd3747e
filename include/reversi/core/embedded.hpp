#pragma once

#include <string>

#include "config.hpp"

namespace reversi::inline v1::detail {

/// The bytes of an embedded file. Each character holds six bits, counted from '#'; 'c' and 'd'
/// stand in for the question mark and the backslash.
template <class Lines>
REVERSI_COLD std::string unpack_text(const Lines& lines) {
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

} // namespace reversi::inline v1::detail
