// The loop over a position's moves, which the midgame and the endgame share.
#pragma once

#include <algorithm>

#include "../value.hpp"
#include "move_list.hpp"
#include "worker.hpp"

namespace reversi::inline v1::detail {

inline constexpr int no_move = -1;

/// What a table knows of a position, for the side to move.
struct Known {
    int lower = -infinite;
    int upper = infinite;
    /// Worth trying first. It may come from a shallower search.
    int move = no_move;

    /// Whether the bounds answer a search with this window.
    [[nodiscard]] bool settles(int alpha, int beta) const noexcept {
        return lower >= beta || upper <= alpha || lower == upper;
    }

    /// Precondition: `settles`.
    [[nodiscard]] int answer(int beta) const noexcept { return lower >= beta ? lower : upper; }

    /// What a search with this window has shown by returning `value`.
    static Known from(int value, int best_move, int alpha, int beta) noexcept {
        return {value > alpha ? value : -infinite, value < beta ? value : infinite, best_move};
    }
};

/// Adds to `fresh` what is still of use in `old`.
REVERSI_INLINE Known merged(Known fresh, const Known& old, bool is_same_search) noexcept {
    // When every move fails low, none has been shown to be best.
    if (fresh.lower == -infinite)
        fresh.move = old.move;
    // Selective searches can contradict each other. The newer one stands.
    if (is_same_search && old.lower <= fresh.upper && old.upper >= fresh.lower) {
        fresh.lower = (std::max)(fresh.lower, old.lower);
        fresh.upper = (std::min)(fresh.upper, old.upper);
    }
    return fresh;
}

/// `line` points into an array with a line for each ply, or is null if no line is wanted.
REVERSI_INLINE Line* next_line(Line* line) noexcept {
    if (line == nullptr)
        return nullptr;
    line[1].clear();
    return line + 1;
}

/// Makes a line from a move and the next ply's line.
REVERSI_NOINLINE inline void extend_line(Line* line, Move move) {
    line->assign(1, move);
    line->insert(line->end(), line[1].begin(), line[1].end());
}

struct Best {
    int value = -infinite;
    int move = no_move;
};

/// Principal-variation search: after the first move, each is only tested for being better, with a
/// null window, and searched in full if it is. The value is fail-soft: at or below `alpha` it is an
/// upper bound, and at or above `beta` a lower bound.
///
/// `tree.order` adds some or all of the given moves to the list and returns the others, so that no
/// time goes into ordering moves that a cutoff makes needless.
template <class Tree, class Node>
REVERSI_INLINE Best search_moves(Tree& tree, const Node& node, int hint, int depth, int alpha,
                                 int beta, Line* line) {
    using Bits = decltype(node.moves);
    typename Tree::List list;
    Bits unlisted = node.moves;
    if (hint != no_move && has_bit(unlisted, hint)) {
        list.add(hint, 0);
        unlisted = unlisted ^ single_bit<Bits>(hint);
    }

    Best best;
    int least_cost = list.last;
    while (best.value < beta && (!list.empty() || any(unlisted))) {
        const bool is_hint = best.move == no_move && !list.empty();
        if (list.empty())
            unlisted = tree.order(list, node, unlisted, depth, alpha, beta);
        if (tree.worker().must_unwind())
            break;
        const auto [move, cost] = list.pop();
        const bool is_first = best.move == no_move;
        if (cost == list.skip)
            return {(std::max)(best.value, alpha), is_first ? move : best.move};
        const Node child = tree.child(node, move, list);
        if (!is_first && cost != list.last && !list.empty() && tree.is_taken(child, depth - 1)) {
            list.add(move, list.last);
            continue;
        }

        if (!is_hint)
            least_cost = (std::min)(least_cost, cost);
        int value = infinite;
        if (!is_first && cost != list.last &&
            tree.is_long_shot(node, depth, cost - least_cost, alpha))
            value = -tree.search(child, depth - 2, -alpha - 1, -alpha, nullptr);
        if (!is_first && value > alpha)
            value = -tree.search(child, depth - 1, -alpha - 1, -alpha, nullptr);
        if (is_first || (value > alpha && value < beta))
            value = -tree.search(child, depth - 1, -beta, -alpha, next_line(line));
        if (tree.worker().is_unwinding())
            break;
        if (value > best.value)
            best = {value, move};
        if (value > alpha && value < beta) {
            alpha = value;
            if (line != nullptr)
                extend_line(line, Tree::layout.square(move));
        }
    }
    return best;
}

/// The value of a position whose side to move has no move. A pass costs no depth.
template <class Tree, class Node>
REVERSI_INLINE int search_pass(Tree& tree, const Node& node, int depth, int alpha, int beta,
                               Line* line) {
    const Node passed = tree.pass(node);
    if (!any(passed.moves))
        return tree.final_value(node);
    const int value = -tree.search(passed, depth, -beta, -alpha, next_line(line));
    if (line != nullptr)
        extend_line(line, Move::pass());
    return value;
}

} // namespace reversi::inline v1::detail
