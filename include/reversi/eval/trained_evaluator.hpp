#pragma once

#include <string>

#include "pattern_evaluator.hpp"

// A file that links reversi::engine need not read the weights.
#ifndef REVERSI_LINKS_ENGINE
#include "built_in_weights.hpp"
#endif

namespace reversi::inline v1 {
namespace detail {

/// The bytes of the built-in weights file.
template <int N>
std::string built_in_weights();

} // namespace detail

/// The built-in evaluator for 6x6 or 8x8. It is unpacked on first use, and then shared by all.
template <int N = 8>
[[nodiscard]] PatternEvaluator<N> trained_evaluator() {
    static_assert(N == 6 || N == 8, "there are built-in weights for 6x6 and 8x8 only");
    static const PatternEvaluator<N> shared =
        PatternEvaluator<N>::load(detail::built_in_weights<N>()).value();
    return shared;
}

} // namespace reversi::inline v1
