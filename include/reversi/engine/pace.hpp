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
/// To tune it, use `bench/run tune` on games.
class Pace {
public:
    /// Where a search stands after a stage.
    struct Findings {
        Move best;
        /// In hundredths.
        int estimate = 0;
        /// Most of the nodes go into the best move when the others are easily refuted.
        std::uint64_t nodes_on_best = 0;
        std::uint64_t nodes = 0;
        /// Whether the next stage goes to the end of the game.
        bool is_proof_in_reach = false;
    };

    /// `share` is a fair share of the clock.
    explicit Pace(std::chrono::nanoseconds share) noexcept : share_(share) {}

    void note(const Findings& now) noexcept {
        const Findings last = last_.value_or(now);
        last_ = now;
        unrest_ = 0.6 * unrest_ + (last.best != now.best ? 1.2 : 0);
        growth_ = std::clamp(ratio(now.nodes, last.nodes), 2.0, 4.0);

        const double doubt = 1.9 - 1.7 * ratio(now.nodes_on_best, now.nodes);
        const double fall = std::clamp(last.estimate - now.estimate, 0, 300) / 100.0;
        // A proof also spares the moves after it most of their work.
        const double prize = now.is_proof_in_reach ? 2 : 1;
        shares_ = 1.1 * doubt * (1 + unrest_) * (1 + fall / 5) * prize;
    }

    /// Whether the next stage would end too late, if the work grows as it last did.
    [[nodiscard]] bool is_enough(std::chrono::nanoseconds elapsed) const noexcept {
        return growth_ * elapsed >= shares_ * share_;
    }

private:
    static double ratio(std::uint64_t part, std::uint64_t whole) noexcept {
        return static_cast<double>(part) / static_cast<double>(whole + 1);
    }

    std::chrono::nanoseconds share_;
    std::optional<Findings> last_;
    /// Grows with each change of mind, and fades with each stage.
    double unrest_ = 0;
    /// By what factor the last stage raised the nodes. It is higher on larger boards.
    double growth_ = 2;
    /// How many shares the move is worth.
    double shares_ = 1;
};

} // namespace reversi::inline v1::detail
