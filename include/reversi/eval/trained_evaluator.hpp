#pragma once

#include <span>
#include <string>

#include "pattern_evaluator.hpp"
#include "weights/weights_6x6.hpp"
#include "weights/weights_8x8.hpp"

namespace reversi::inline v1 {
namespace detail {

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

} // namespace detail

/// The built-in evaluator for 6x6 or 8x8. It is unpacked on first use, and then shared by all.
template <int N = 8>
[[nodiscard]] PatternEvaluator<N> trained_evaluator() {
    static_assert(N == 6 || N == 8, "there are built-in weights for 6x6 and 8x8 only");
    static const PatternEvaluator<N> shared = [] {
        if constexpr (N == 6)
            return PatternEvaluator<N>::load(detail::unpack_text(detail::weights_6x6)).value();
        else
            return PatternEvaluator<N>::load(detail::unpack_text(detail::weights_8x8)).value();
    }();
    return shared;
}

} // namespace reversi::inline v1
