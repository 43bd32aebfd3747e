#pragma once

#include "../search/limits.hpp"

namespace reversi::inline v1::detail {

/// `limits`, with a depth if it has no limit.
inline Limits or_depth(Limits limits, int depth) {
    if (!limits.depth && !limits.nodes && !limits.time)
        limits.depth = depth;
    return limits;
}

} // namespace reversi::inline v1::detail
