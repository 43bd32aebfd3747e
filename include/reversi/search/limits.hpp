#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>

#include "result.hpp"

namespace reversi::inline v1 {

/// When a search must return: at the first limit that it reaches. With none of `depth`, `nodes` and
/// `time`, a searcher uses a default budget of its own. A limit of zero or less asks for the least
/// work that gives a legal move, and every search does that much.
struct Limits {
    /// How many discs ahead to look. A pass costs no depth.
    std::optional<int> depth = std::nullopt;
    /// How much work to do, counted as in `SearchResult::nodes`.
    std::optional<std::int64_t> nodes = std::nullopt;
    /// How long to take, in real time and not the processor's.
    std::optional<std::chrono::nanoseconds> time = std::nullopt;
    /// Asked thousands of times a second, on the calling thread. True ends the search.
    std::function<bool()> stop = {};
    /// Given the best result so far from time to time, on the calling thread.
    std::function<void(const SearchResult&)> progress = {};
};

} // namespace reversi::inline v1
