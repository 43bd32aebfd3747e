#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "children.hpp"
#include "children_in_lanes.hpp"
#include "last_moves.hpp"
#include "local_table.hpp"
#include "search_tree.hpp"

namespace reversi::inline v1::detail {

/// Null-window solving from about a dozen empties down, too near the end for an evaluator to pay.
/// The move that leaves the fewest replies goes first: it is often best, and always quick to
/// search.
template <class Kernels, class Geometry>
class FastestFirst {
    using T = typename Geometry::Bits;
    using Node = LateNode<T>;

    static constexpr int most_empties = 12;
    /// With fewer, ordering and the table cost more than they save.
    static constexpr int least_empties_to_order = 6;

public:
    FastestFirst(Kernels /*kernels*/, Geometry geometry, Scoring scoring, Worker& worker,
                 Memory<LocalEntry<T>>& table) noexcept
        : last_{geometry, scoring, worker.nodes}, worker_(worker), table_(table) {}

    /// A fail-soft bound for the null window above `alpha`.
    REVERSI_INLINE Margin solve(const T& mine, const T& theirs, const T& legal, Margin alpha) {
        const T empty = last_.grid().all ^ mine ^ theirs;
        REVERSI_ASSERT(count_bits(empty) >= 3 && count_bits(empty) <= most_empties);
        return solve({mine, theirs, legal, last_.odd_quarters(empty)}, count_bits(empty), alpha);
    }

private:
    REVERSI_INLINE Margin solve(const Node& node, int empties, Margin alpha) {
        if (empties >= least_empties_to_order)
            return solve_in_order(node, alpha);
        if (empties == 5)
            return last_.template solve<5>(node.mine, node.theirs, node.moves, node.odd, alpha);
        if (empties == 4)
            return last_.template solve<4>(node.mine, node.theirs, node.moves, node.odd, alpha);
        return last_.template solve<3>(node.mine, node.theirs, node.moves, node.odd, alpha);
    }

    REVERSI_INLINE Margin solve_in_order(const Node& node, Margin alpha) {
#ifdef REVERSI_AVX512
        if constexpr (std::is_same_v<Kernels, Avx2> && Geometry::layout == Size{8, 8}) {
            if (has_counting_lanes_ && count_bits(node.moves) <= int{CountingLanes::lanes})
                return enter<ChildrenInLanes<Geometry>>(node, alpha);
        }
#endif
        return enter<Children<Kernels, Geometry, most_empties>>(node, alpha);
    }

    /// The node is taken apart, so that it travels in registers.
    template <class Made>
    REVERSI_INLINE Margin enter(const Node& node, Margin alpha) {
        return Made::Kernels::enter(
            [](FastestFirst* self, Margin edge, auto... parts)
                REVERSI_INLINE_LAMBDA { return self->template expand<Made>({parts...}, edge); },
            this, alpha, node.mine, node.theirs, node.moves, node.odd);
    }

    /// A slot holds the whole position, so a quick and rough hash will do.
    REVERSI_INLINE LocalEntry<T>& slot_of(const T& mine, const T& theirs) const noexcept {
        Word hash = 0;
        REVERSI_UNROLL
        for (std::size_t i = 0; i < word_count<T>; ++i)
            hash =
                (hash + word(mine, i)) * 0x9e3779b97f4a7c15 + word(theirs, i) * 0xbf58476d1ce4e5b9;
        return table_.slot(hash);
    }

    template <class Made>
    REVERSI_INLINE Margin expand(const Node& node, Margin alpha) {
        const int empties = count_bits(last_.grid().all ^ node.mine ^ node.theirs);
        const Margin beta = above(alpha);
        if (!any(node.moves)) [[unlikely]] {
            const Node passed{node.theirs, node.mine, last_.moves(node.theirs, node.mine),
                              node.odd};
            return any(passed.moves) ? -solve(passed, empties, -beta)
                                     : last_.final_value(node.mine, empties);
        }

        // Step 1. Transposition cutoff. An entry's move is its place among the position's moves.
        LocalEntry<T>& slot = slot_of(node.mine, node.theirs);
        TableEntry<Margin> old;
        if (slot.holds(node.mine, node.theirs)) {
            old = slot.entry;
            if (old.settles(alpha, beta))
                return old.answer(beta);
        }

        // Step 2. Stability cutoff.
        const Margin bound =
            stability_bound<Kernels>(last_.geometry, node.mine, node.theirs, empties, alpha);
        if (bound <= alpha || worker_.must_unwind())
            return bound;

        // Step 3. Make and order the children, unless one gives an enhanced transposition cutoff.
        Best<Margin> best;
        const auto refutes = [&](const T& mine, const T& theirs) REVERSI_INLINE_LAMBDA {
            ++worker_.nodes;
            if (empties == least_empties_to_order)
                return false;
            const LocalEntry<T>& seen = slot_of(mine, theirs);
            if (!seen.holds(mine, theirs) || seen.entry.upper > -beta)
                return false;
            best.value = -seen.entry.upper;
            return true;
        };
        Made children;
        if (children.make(last_.geometry, node, old.move, refutes))
            return best.value;

        // Step 4. Search them until one makes a cutoff, and store what they show.
        do {
            const int place = children.pop();
            const Margin value = -solve(children[place], empties - 1, -beta);
            if (value > best.value)
                best = {value, place};
        } while (best.value <= alpha && !children.empty());

        if (!worker_.is_unwinding()) {
            slot = {node.mine, node.theirs,
                    TableEntry<Margin>::from(best.value, best.move, alpha, beta)};
            slot.entry.merge(old, true);
        }
        return best.value;
    }

    LastMoves<Kernels, Geometry> last_;
    Worker& worker_;
    Memory<LocalEntry<T>>& table_;
    bool has_counting_lanes_ = has_counting_lanes();
};

} // namespace reversi::inline v1::detail
