#pragma once

#include <array>
#include <memory>
#include <mutex>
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

/// The built-in weights of one size, from their first use until they are released.
struct KeptWeights {
    Monitor monitor;
    std::shared_ptr<const void> evaluator;
};

/// For 6x6, 8x8 and 10x10.
inline std::array<KeptWeights, 3>& kept_weights() {
    static std::array<KeptWeights, 3> kept;
    return kept;
}

} // namespace detail

/// The built-in evaluator for 6x6, 8x8 or 10x10. Its weights are read on first use, and then shared
/// by all. With a `resource`, it is a copy of its own whose tables come from there.
template <int N = 8>
[[nodiscard]] PatternEvaluator<N> trained_evaluator(MemoryResource* resource = nullptr) {
    static_assert(N == 6 || N == 8 || N == 10, "the built-in weights are for 6x6, 8x8 and 10x10");
    const auto read = [&] {
        return PatternEvaluator<N>{
            detail::decode_weights(detail::built_in_weights<N>(), true).value(), resource};
    };
    if (resource != nullptr)
        return read();
    auto& [monitor, evaluator] = detail::kept_weights()[N / 2 - 3];
    const std::lock_guard held{monitor};
    if (!evaluator)
        evaluator = std::make_shared<PatternEvaluator<N>>(read());
    return *static_cast<const PatternEvaluator<N>*>(evaluator.get());
}

/// Lets go of the built-in weights. Their memory is freed once no engine or evaluator uses them,
/// and they are read again if they are needed. Any thread may call it at any time.
inline void release_weights() {
    for (auto& [monitor, evaluator] : detail::kept_weights()) {
        const std::lock_guard held{monitor};
        evaluator.reset();
    }
}

} // namespace reversi::inline v1
