#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "../../memory.hpp"
#include "last_moves.hpp"
#include "move_loop.hpp"

namespace reversi::inline v1::detail {

/// A position and exact bounds on its margin. A table of these belongs to one thread, and is small
/// enough to stay in its core's cache.
template <class T>
struct alignas(32) LocalEntry {
    T mine{};
    T theirs{};
    TableEntry<Margin> entry;
};

/// Null-window solving from about a dozen empties down, too near the end for an evaluator to pay.
/// The move that leaves the fewest replies goes first: it is often best, and always quick to
/// search.
template <class Kernels, class Geometry>
class FastestFirst {
    using T = typename Geometry::Bits;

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
    struct Node {
        T mine;
        T theirs;
        T moves;
        T odd;
    };

    REVERSI_INLINE Margin solve(const Node& node, int empties, Margin alpha) {
        if (empties >= least_empties_to_order)
            return Kernels::template call<&FastestFirst::expand>(this, node, empties, alpha);
        if (empties == 5)
            return last_.template solve<5>(node.mine, node.theirs, node.moves, node.odd, alpha);
        if (empties == 4)
            return last_.template solve<4>(node.mine, node.theirs, node.moves, node.odd, alpha);
        return last_.template solve<3>(node.mine, node.theirs, node.moves, node.odd, alpha);
    }

    /// A slot holds the whole position, so a quick and rough hash will do.
    REVERSI_INLINE LocalEntry<T>& slot_of(const Node& node) const noexcept {
        Word hash = 0;
        REVERSI_UNROLL
        for (std::size_t i = 0; i < word_count<T>; ++i)
            hash = (hash + word(node.mine, i)) * 0x9e3779b97f4a7c15 +
                   word(node.theirs, i) * 0xbf58476d1ce4e5b9;
        return table_.slot(hash);
    }

    static REVERSI_INLINE bool holds(const LocalEntry<T>& slot, const Node& node) noexcept {
        return slot.mine == node.mine && slot.theirs == node.theirs;
    }

    REVERSI_INLINE Node child(const Node& node, int move) noexcept {
        ++worker_.nodes;
        const T flipped = last_.flips(node.mine, node.theirs, move);
        const T mine = node.theirs ^ flipped;
        const T theirs = node.mine ^ flipped ^ single_bit<T>(move);

        return {mine, theirs, last_.moves(mine, theirs),
                node.odd ^ last_.geometry.quarter_of(move)};
    }

    /// Estimates the work of searching each move of one position, in 32nds of a reply.
    ///
    /// The factors are fitted to subtree cost. To fit them again, sample positions from real
    /// solves, search every move of each alone, and minimize the expected nodes until the first
    /// cutoff when moves are drawn by a softmax of their costs.
    struct Cost {
        const Grid<T>& grid;
        T odd;
        T exposed;
        T beside_corner;

        REVERSI_INLINE Cost(const Grid<T>& squares, const Node& node) noexcept
            : grid(squares), odd(node.odd),
              exposed(grid.neighbors(grid.all ^ node.mine ^ node.theirs)),
              beside_corner(grid.neighbors(grid.corners & ~(node.mine | node.theirs))) {}

        REVERSI_INLINE int operator()(const Node& next, int move) const noexcept {
            const T empty = grid.all ^ next.mine ^ next.theirs;
            const T edges = ~grid.axes[2].inner;
            return 32 * count_bits(next.moves) + 27 * count_bits(next.moves & grid.corners) +
                   13 * count_bits(isolated(grid, next.moves, empty)) +
                   5 * count_bits(next.theirs & exposed) - 4 * count_bits(next.theirs & edges) -
                   5 * has_bit(odd, move) - 5 * has_bit(grid.corners, move) +
                   12 * has_bit(beside_corner, move);
        }
    };

    REVERSI_INLINE Margin expand(const Node& node, int empties, Margin alpha) {
        const Margin beta = above(alpha);
        if (!any(node.moves)) [[unlikely]] {
            const Node passed{node.theirs, node.mine, last_.moves(node.theirs, node.mine),
                              node.odd};
            return any(passed.moves) ? -solve(passed, empties, -beta)
                                     : last_.final_value(node.mine, empties);
        }

        // Step 1. Transposition cutoff. An entry's move is its place among the position's moves.
        LocalEntry<T>& slot = slot_of(node);
        TableEntry<Margin> old;
        if (holds(slot, node)) {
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
        std::array<Node, most_empties> children; // NOLINT(*-member-init): filled as it is used.
        MoveList<most_empties> list;
        const Cost cost{last_.grid(), node};
        int count = 0;
        for (T moves = node.moves; any(moves); ++count) {
            const int move = pop_lowest(moves);
            Node& next = children[static_cast<std::size_t>(count)];
            next = child(node, move);
            if (empties > least_empties_to_order) {
                const LocalEntry<T>& seen = slot_of(next);
                if (holds(seen, next) && seen.entry.upper <= -beta)
                    return -seen.entry.upper;
            }
            list.add(count, count == old.move ? -list.deferred : cost(next, move));
        }

        // Step 4. Search them until one makes a cutoff, and store what they show.
        Best<Margin> best;
        do {
            const int index = list.pop().move;
            const Margin value =
                -solve(children[static_cast<std::size_t>(index)], empties - 1, -beta);
            if (value > best.value)
                best = {value, index};
        } while (best.value <= alpha && !list.empty());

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
};

} // namespace reversi::inline v1::detail
