#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

#include "../core/move.hpp"

namespace reversi::inline v1::detail {

/// Decides, between the stages of a search on a clock, when the move has had enough time. What an
/// obvious move saves is kept for a doubtful one.
///
/// To tune it, play matches on equal clocks.
class Pace {
public:
    /// `share` is a fair share of the clock.
    explicit Pace(std::chrono::nanoseconds share) noexcept : share_(share) {}

    /// Takes in a finished stage, and the nodes so far. Most of them go into the best move when the
    /// others are easily refuted.
    void note(Move best, std::uint64_t nodes_on_best, std::uint64_t nodes) noexcept {
        const double effort_on_best =
            static_cast<double>(nodes_on_best) / static_cast<double>(nodes + 1);
        unrest_ = 0.6 * unrest_ + (best_ && *best_ != best ? 1.2 : 0);
        best_ = best;
        doubt_ = 1.7 - 1.4 * effort_on_best;
    }

    /// The next stage takes about as long as all before it, so it must begin well within the share.
    [[nodiscard]] bool is_enough(std::chrono::nanoseconds elapsed) const noexcept {
        return elapsed >= 0.7 * doubt_ * (1 + unrest_) * share_;
    }

private:
    std::chrono::nanoseconds share_;
    std::optional<Move> best_;
    /// Grows with each change of mind, and fades with each stage.
    double unrest_ = 0;
    double doubt_ = 1;
};

} // namespace reversi::inline v1::detail
