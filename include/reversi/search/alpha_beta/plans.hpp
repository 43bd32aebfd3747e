// The plans of `AlphaBeta` and `Solver`. The engine's builds on the second.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

#include "driver/driver.hpp"

namespace reversi::inline v1::detail {

/// Iterative deepening: one ply more at each stage, up to the depth limit or the end of the game.
struct DeepeningPlan final : Plan {
    bool is_selective;

    explicit DeepeningPlan(bool selective) noexcept : is_selective(selective) {}

    std::optional<Stage> next(const Root& root, Budget& budget) override {
        const int depth = root.stage().depth + 1;
        if (depth > (std::min)(root.empties(), budget.depth_limit()))
            return std::nullopt;
        return Stage{.depth = depth,
                     .confidence = is_selective && root.is_calibrated() ? playing_confidence : 0};
    }
};

/// Midgame searches, then selective searches of rising confidence, which fill the table with good
/// moves, and then the proof. A depth limit short of the end allows midgame searches only.
class ProofPlan final : public Plan {
public:
    /// `goal` is the kind of the proof.
    ProofPlan(Stage::Kind goal, Purpose purpose) noexcept : goal_(goal), purpose_(purpose) {}

    std::optional<Stage> next(const Root& root, Budget& budget) override {
        const Stage& last = root.stage();
        const int empties = root.empties();
        if (last.is_proof(empties))
            return std::nullopt;

        const bool is_limited = budget.depth_limit() < empties;
        const int left = (is_limited ? budget.depth_limit() : midgame_depth(root)) - last.depth;
        if (left > 0) {
            Stage stage{.depth = last.depth + 1,
                        .confidence = root.is_calibrated() ? playing_confidence : 0};
            // If only the move counts, neither every depth nor a whole line is needed.
            if (purpose_ == Purpose::play && root.is_calibrated() && !is_limited) {
                // With pruning a ply adds little, so take two, in step with the last stage.
                stage.depth += last.depth >= least_depth_to_stride && left % 2 == 0 ? 1 : 0;
                stage.solves_leaves = empties >= least_empties_to_solve_leaves &&
                                      budget.nodes_left() >= least_nodes_to_solve_leaves;
            }
            return stage;
        }
        if (is_limited)
            return std::nullopt;

        // Skip the selective passes once the result is proven, and skip any that is less sure than
        // a last search that came near the end.
        if (root.is_calibrated() && !root.is_decided()) {
            const int done = last.depth >= empties - short_of_end_in_play ? last.confidence : 0;
            for (const Pass pass : selective_passes) {
                if (pass.confidence > done && empties >= pass.least_empties)
                    return Stage{Stage::Kind::selective, empties, pass.confidence};
            }
        }
        return Stage{.kind = goal_, .depth = empties, .needs_line = purpose_ != Purpose::label};
    }

private:
    /// Each pass repays its cost only from some number of empties on. In play, the last
    /// midgame search stands in for those below `playing_confidence`.
    struct Pass {
        int confidence;
        int least_empties;
    };
    static constexpr std::array<Pass, 3> selective_passes{{{90, 15}, {150, 18}, {270, 20}}};

    static constexpr int least_depth_to_stride = 4;
    /// One leaf may take thousands of nodes to solve, which would use up a small limit of nodes.
    static constexpr std::uint64_t least_nodes_to_solve_leaves = 30'000;
    /// With fewer, the root's own moves would be leaves. One that is proven to lose would then rank
    /// below a worse one that has only an estimate.
    static constexpr int least_empties_to_solve_leaves = 13;
    /// How far from the end the midgame searches stop. For a proof they need only order the root
    /// and guess the margin. In play they go on for as long as they cost little beside the proof.
    static constexpr int short_of_end_for_proof = 10;
    static constexpr int short_of_end_in_play = 2;
    static constexpr int short_of_end_unpruned = 8;
    static constexpr int depth_to_rank_losses = 8;
    /// From more empties than this, a search to the end could need too much stack.
    static constexpr int most_empties_for_leap = 40;

    [[nodiscard]] int midgame_depth(const Root& root) const noexcept {
        const int empties = root.empties();
        const int depth =
            purpose_ == Purpose::play || purpose_ == Purpose::analyze
                ? empties - (root.is_calibrated() ? short_of_end_in_play : short_of_end_unpruned)
                : (empties - short_of_end_for_proof) / (root.is_calibrated() ? 1 : 2);
        // Once the winner is known, a midgame search can only tell which loss is the least.
        if (root.is_decided() && empties <= most_empties_for_leap)
            return std::clamp(depth, 1, root.score().is_loss() ? depth_to_rank_losses : 1);
        return (std::max)(depth, 1);
    }

    Stage::Kind goal_;
    Purpose purpose_;
};

} // namespace reversi::inline v1::detail
