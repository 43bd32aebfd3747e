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
        unrest_ = unrest_kept * unrest_ + (last.best != now.best ? unrest_of_change : 0);
        growth_ = std::clamp(ratio(now.nodes, last.nodes), least_growth, most_growth);

        const double doubt = most_doubt - doubt_dispelled * ratio(now.nodes_on_best, now.nodes);
        const double fall = std::clamp(last.estimate - now.estimate, 0, most_fall);
        const double prize = now.is_proof_in_reach ? prize_of_proof : 1;
        shares_ = base_shares * doubt * (1 + unrest_) * (1 + fall / fall_that_doubles) * prize;
    }

    /// Whether the next stage would end too late, if the work grows as it last did.
    [[nodiscard]] bool is_enough(std::chrono::nanoseconds elapsed) const noexcept {
        return growth_ * elapsed >= shares_ * share_;
    }

private:
    static constexpr double base_shares = 1.1;
    /// Doubt falls by this much as the best move's part of the nodes goes from none to all.
    static constexpr double most_doubt = 1.9;
    static constexpr double doubt_dispelled = 1.7;
    /// Unrest grows with each change of mind, and fades with each stage.
    static constexpr double unrest_of_change = 1.2;
    static constexpr double unrest_kept = 0.6;
    /// Of the estimate from one stage to the next, in hundredths.
    static constexpr int most_fall = 300;
    static constexpr int fall_that_doubles = 500;
    /// A proof also spares the moves after it most of their work.
    static constexpr double prize_of_proof = 2;
    static constexpr double least_growth = 2;
    static constexpr double most_growth = 4;

    static double ratio(std::uint64_t part, std::uint64_t whole) noexcept {
        return static_cast<double>(part) / static_cast<double>(whole + 1);
    }

    std::chrono::nanoseconds share_;
    std::optional<Findings> last_;
    double unrest_ = 0;
    /// By what factor the last stage raised the nodes. It is higher on larger boards.
    double growth_ = least_growth;
    /// How many shares the move is worth.
    double shares_ = 1;
};

} // namespace reversi::inline v1::detail
