#pragma once

#include <algorithm>
#include <chrono>

#include "../board/scoring.hpp"

namespace reversi::inline v1 {

/// One player's game clock.
struct Clock {
    /// The time left for all of the player's moves, this one included.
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
    using namespace std::chrono_literals;
    const std::chrono::nanoseconds remaining = (std::max)(clock.remaining, {});
    // Each move to come needs a moment that no limit can cut, and the system may take the processor
    // away. On a clock too short for that reserve, an eighth is still put to use.
    const std::chrono::nanoseconds reserve = 20ms + 1ms * (empties / 2);
    const std::chrono::nanoseconds usable = (std::max)(remaining - reserve, remaining / 8);
    // The last dozen empties are quick to solve, and get three shares among them.
    const std::chrono::nanoseconds fair = usable / ((std::max)(empties - 12, 0) / 2 + 3);
    const std::chrono::nanoseconds share =
        fair + std::clamp(clock.increment, {}, (std::min)(usable, remaining / 2) - fair);
    // Up to three shares, but more than a third of what is usable only if one share is that much.
    return {share, (std::max)(share, 3 * (std::min)(share, usable / 9))};
}

} // namespace detail

/// A fair share of the clock for the side to move's next move; never more than half of what
/// remains. Unless the clock is too short for that, it leaves a reserve of a millisecond for each
/// move to come, and 20 more.
template <BoardLike B>
[[nodiscard]] std::chrono::nanoseconds time_for_move(const B& board, const Clock& clock) {
    return detail::allowance(empty_count(board), clock).share;
}

} // namespace reversi::inline v1
