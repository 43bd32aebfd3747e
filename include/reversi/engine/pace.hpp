#pragma once

#include <algorithm>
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
        growth_ =
            std::clamp(static_cast<double>(nodes) / static_cast<double>(nodes_ + 1), 2.0, 4.0);
        nodes_ = nodes;
        doubt_ = 1.7 - 1.4 * effort_on_best;
    }

    /// Whether the next stage would end too far past the share, if the work grows as it last did.
    [[nodiscard]] bool is_enough(std::chrono::nanoseconds elapsed) const noexcept {
        return growth_ * elapsed >= 1.4 * doubt_ * (1 + unrest_) * share_;
    }

private:
    std::chrono::nanoseconds share_;
    std::optional<Move> best_;
    /// Grows with each change of mind, and fades with each stage.
    double unrest_ = 0;
    double doubt_ = 1;
    std::uint64_t nodes_ = 0;
    /// By what factor the last stage raised the nodes. It is higher on larger boards.
    double growth_ = 2;
};

} // namespace reversi::inline v1::detail
