#pragma once

#include <string>

#include "../core/embedded.hpp"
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

/// The built-in evaluator for 6x6, 8x8 or 10x10. It is unpacked on first use, and then shared by
/// all.
template <int N = 8>
[[nodiscard]] PatternEvaluator<N> trained_evaluator() {
    static_assert(N == 6 || N == 8 || N == 10, "the built-in weights are for 6x6, 8x8 and 10x10");
    static const PatternEvaluator<N> shared =
        PatternEvaluator<N>::load(detail::built_in_weights<N>()).value();
    return shared;
}

} // namespace reversi::inline v1
