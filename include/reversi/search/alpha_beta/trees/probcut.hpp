#pragma once

#include <algorithm>

#include "../../../eval/evaluator.hpp"
#include "../../value.hpp"

namespace reversi::inline v1::detail {

/// Which way a deep search is all but sure to fail, if either.
enum class Cut : unsigned char { none, high, low };

/// Multi-ProbCut: a shallow search that lies far enough outside the window stands in for a deep
/// one.
template <class E>
struct ProbCut {
    const E& evaluator;
    /// How far is enough, in hundredths of a standard deviation. Zero switches it off.
    int confidence;

    /// A search to the end of the game is a proof, and so is a decided value: neither is pruned.
    [[nodiscard]] REVERSI_INLINE bool applies(int depth, int empties, Hundredths alpha,
                                              Hundredths beta) const noexcept {
        return CalibratedEvaluator<E> && confidence != 0 && above(alpha) == beta &&
               depth < empties && !is_decided(alpha) && !is_decided(beta);
    }

    /// For a node of this depth. A wrong cut does more harm the nearer it is to the root.
    [[nodiscard]] REVERSI_INLINE ProbCut at(int depth) const noexcept {
        constexpr int gain_a_ply = 10;
        constexpr int neutral_depth = 6;
        constexpr int most_depth = 10;
        return {evaluator,
                confidence + gain_a_ply * ((std::min)(depth, most_depth) - neutral_depth)};
    }

    /// For a window at this value. Spreads are those of close games, and at a lead of 64 discs
    /// estimates err twice as much.
    [[nodiscard]] REVERSI_INLINE ProbCut around(Hundredths value) const noexcept {
        return {evaluator, confidence + confidence * as_int((std::max)(value, -value)) / 6400};
    }

    /// That much of the spread between two searches. Every cut is by some multiple of it.
    [[nodiscard]] REVERSI_INLINE Hundredths margin([[maybe_unused]] int empties,
                                                   [[maybe_unused]] int shallow,
                                                   [[maybe_unused]] int deep) const {
        if constexpr (CalibratedEvaluator<E>)
            return Hundredths{confidence *
                              static_cast<int>(evaluator.spread(empties, shallow, deep)) / 100};
        else
            return infinite<Hundredths>;
    }

    /// The same for a bare estimate, whose errors have long tails: it misses tactics altogether.
    [[nodiscard]] REVERSI_INLINE Hundredths static_margin(int empties, int deep) const {
        return Hundredths{2 * as_int(margin(empties, 0, deep))};
    }

    /// Foretells a search to `deep`, by the estimate and then by a search to `shallow`.
    template <class Tree, class Node>
    REVERSI_INLINE Cut probe(Tree& tree, const Node& node, int empties, int shallow, int deep,
                             Hundredths alpha, Hundredths beta) const {
        const Hundredths estimate = tree.estimate(node);
        const ProbCut here = around(alpha);
        const Hundredths wide = here.static_margin(empties, deep);
        if (estimate >= beta + wide || estimate <= alpha - wide)
            return estimate >= beta + wide ? Cut::high : Cut::low;
        const Hundredths gap = here.margin(empties, shallow, deep);
        const Hundredths low = alpha - gap;
        if (shallow == 0)
            return estimate >= beta + gap ? Cut::high : estimate <= low ? Cut::low : Cut::none;
        // A wrong high cut only passes over one of the opponent's moves, while a wrong low cut has
        // the opponent rely on it. So a high cut needs less of a gap.
        const Hundredths most_of_gap{as_int(gap) * 2 / 3};
        const Hundredths high = beta + most_of_gap;
        // A probe is worth making only where the estimate is already most of the way there.
        if (estimate >= beta + Hundredths{as_int(gap) / 2} && !is_decided(high) &&
            tree.search(node, shallow, high - Hundredths{1}, high, nullptr) >= high)
            return Cut::high;
        if (estimate <= alpha - most_of_gap && !is_decided(low) &&
            tree.search(node, shallow, low, above(low), nullptr) <= low)
            return Cut::low;
        return Cut::none;
    }
};

} // namespace reversi::inline v1::detail
