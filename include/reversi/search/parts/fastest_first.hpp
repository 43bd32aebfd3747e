#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "../memory.hpp"
#include "last_moves.hpp"
#include "move_list.hpp"
#include "search_moves.hpp"

namespace reversi::inline v1::detail {

/// A position and exact bounds on its margin. A table of these belongs to one thread, and is small
/// enough to stay in its core's cache.
template <class T>
struct alignas(32) LocalEntry {
    T mine{};
    T theirs{};
    Known known;
};

/// Null-window solving from about a dozen empties down, too near the end for an evaluator to pay.
/// The move that leaves the fewest replies goes first: it is often best, and always quick to
/// search.
template <int Width, int Height, class Kernels>
class FastestFirst {
    using T = Bits<Width * Height>;
    using Last = LastMoves<Width, Height, Kernels>;
    static constexpr const Grid<T>& grid = grid_of<Width, Height>;

public:
    /// It takes positions from 3 empties to this many.
    static constexpr int most_empties = 16;

    FastestFirst(Scoring scoring, Worker& worker, Memory<LocalEntry<T>>& table) noexcept
        : last_{scoring, worker.nodes}, worker_(worker), table_(table) {}

    REVERSI_INLINE int solve(const T& mine, const T& theirs, const T& legal, int alpha) {
        const T empty = grid.all ^ mine ^ theirs;
        const Node node{mine, theirs, legal, Last::odd_quarters(empty)};
        return solve(node, count_bits(empty), alpha);
    }

private:
    struct Node {
        T mine;
        T theirs;
        T moves;
        T odd;
    };

    REVERSI_INLINE int solve(const Node& node, int empties, int alpha) {
        if (empties > 5)
            return Kernels::enter(
                [](FastestFirst* self, const Node* at, int left, int bound)
                    REVERSI_INLINE_LAMBDA { return self->expand(*at, left, bound); },
                this, &node, empties, alpha);

        if (empties == 5)
            return last_.template solve<5>(node.mine, node.theirs, node.moves, node.odd, alpha);
        if (empties == 4)
            return last_.template solve<4>(node.mine, node.theirs, node.moves, node.odd, alpha);
        return last_.template solve<3>(node.mine, node.theirs, node.moves, node.odd, alpha);
    }

    REVERSI_INLINE Node child(const Node& node, int move) noexcept {
        ++worker_.nodes;
        const T flipped = Last::flips(node.mine, node.theirs, move);
        const T mine = node.theirs ^ flipped;
        const T theirs = node.mine ^ flipped ^ single_bit<T>(move);

        return {mine, theirs, Last::moves(mine, theirs), node.odd ^ Last::quarter_of(move)};
    }

    /// Estimates the work of searching each move of one position, in 32nds of a reply.
    ///
    /// The factors are fitted to subtree cost. To fit them again, sample positions from real
    /// solves, search every move of each alone, and minimize the expected nodes until the first
    /// cutoff when moves are drawn by a softmax of their costs.
    struct Cost {
        T odd;
        T exposed;
        T beside_corner;

        REVERSI_INLINE explicit Cost(const Node& node) noexcept
            : odd(node.odd), exposed(grid.neighbors(grid.all ^ node.mine ^ node.theirs)),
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

    REVERSI_INLINE int expand(const Node& node, int empties, int alpha) {
        if (!any(node.moves)) [[unlikely]] {
            const Node passed{node.theirs, node.mine, Last::moves(node.theirs, node.mine),
                              node.odd};
            return any(passed.moves) ? -solve(passed, empties, -alpha - 1)
                                     : last_.final_value(node.mine, empties);
        }
        LocalEntry<T>& entry = table_.slot(hash_bits(node.mine, node.theirs));
        Known known;
        if (entry.mine == node.mine && entry.theirs == node.theirs) {
            known = entry.known;
            if (known.settles(alpha, alpha + 1))
                return known.answer(alpha + 1);
        }
        if (const int bound =
                stability_bound<Width, Height, Kernels>(node.mine, node.theirs, empties, alpha);
            bound <= alpha)
            return bound;
        if (worker_.must_unwind())
            return 0;

        std::array<Node, most_empties> children; // NOLINT(*-member-init): filled as it is used.
        MoveList<most_empties> list;
        const Cost cost{node};
        int count = 0;
        for (T moves = node.moves; any(moves); ++count) {
            const int move = pop_lowest(moves);
            Node& next = children[static_cast<std::size_t>(count)];
            next = child(node, move);
            list.add(count, count == known.move ? -list.last : cost(next, move));
        }

        Best best;
        do {
            const int index = list.pop().move;
            const int value =
                -solve(children[static_cast<std::size_t>(index)], empties - 1, -alpha - 1);
            if (value > best.value)
                best = {value, index};
        } while (best.value <= alpha && !list.empty());

        if (!worker_.is_unwinding())
            entry = {node.mine, node.theirs,
                     merged(Known::from(best.value, best.move, alpha, alpha + 1), known, true)};
        return best.value;
    }

    Last last_;
    Worker& worker_;
    Memory<LocalEntry<T>>& table_;
};

} // namespace reversi::inline v1::detail
