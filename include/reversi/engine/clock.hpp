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

namespace detail {

/// What a move may take of a clock: a fair share, and the most if it is doubtful.
struct Allowance {
    std::chrono::nanoseconds share;
    std::chrono::nanoseconds most;
};

inline Allowance allowance(int empties, const Clock& clock) noexcept {
    const std::chrono::nanoseconds remaining = (std::max)(clock.remaining, {});
    // The last dozen empties take no time to solve. The three extra shares are a reserve.
    const int shares = (std::max)(empties - 12, 0) / 2 + 3;
    std::chrono::nanoseconds share = remaining / shares;
    share += std::clamp(clock.increment, {}, remaining / 2 - share);
    return {share, (std::max)(share, 3 * (std::min)(share, remaining / 9))};
}

} // namespace detail

/// A fair share of the clock for the side to move's next move; never more than half of what
/// remains.
template <BoardLike B>
[[nodiscard]] std::chrono::nanoseconds time_for_move(const B& board, const Clock& clock) {
    return detail::allowance(empty_count(board), clock).share;
}

} // namespace reversi::inline v1
