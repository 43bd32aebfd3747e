#pragma once

#include <algorithm>
#include <chrono>

#include "../board/scoring.hpp"

namespace reversi::inline v1 {

/// One player's game clock.
struct Clock {
    std::chrono::nanoseconds remaining = {};
    /// Added after each move.
    std::chrono::nanoseconds increment = {};
};

/// A fair share of the clock for the side to move's next move; never more than half of what
/// remains.
template <BoardLike B>
[[nodiscard]] std::chrono::nanoseconds time_for_move(const B& board, const Clock& clock) {
    const std::chrono::nanoseconds remaining = (std::max)(clock.remaining, {});
    // The last dozen empties take no time to solve. The three extra shares are a reserve.
    const int shares = (std::max)(empty_count(board) - 12, 0) / 2 + 3;
    const std::chrono::nanoseconds share = remaining / shares;
    return share + std::clamp(clock.increment, {}, remaining / 2 - share);
}

} // namespace reversi::inline v1
