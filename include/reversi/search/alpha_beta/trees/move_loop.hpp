// The loop over a position's moves, which the midgame and the endgame share.
#pragma once

#include "search_tree.hpp"
#include "shared_moves.hpp"

namespace reversi::inline v1::detail {

/// Principal-variation search. The value is fail-soft: at or below `alpha` it is an upper bound,
/// and at or above `beta` a lower bound.
template <SearchTree Tree, class Node, class Value>
REVERSI_INLINE Best<Value> search_moves(Tree& tree, const Node& node, int table_move, int depth,
                                        Value alpha, Value beta, Line* line) {
    REVERSI_ASSERT(any(node.moves) && depth >= 1 && alpha < beta);
    using Bits = decltype(node.moves);
    typename Tree::List list;
    Bits unlisted = node.moves;
    if (table_move != no_move && has_bit(unlisted, table_move)) {
        list.add(table_move, list.foremost);
        unlisted = unlisted ^ single_bit<Bits>(table_move);
    }

    Progress<Value> progress{alpha, beta};
    while (!progress.is_cut() && (!list.empty() || any(unlisted))) {
        // Step 1. Move ordering, which waits in case the table's move makes a cutoff.
        const bool is_first = progress.best.move == no_move;
        const bool is_shared = tree.is_shared(depth) &&
                               (!is_first || (above(alpha) == beta &&
                                              tree.worker().expects_no_cutoff(node.board.turn())));
        if (list.empty() || (is_shared && any(unlisted)))
            unlisted = tree.order(list, node, unlisted, depth, progress.alpha, beta);
        if (tree.worker().must_unwind())
            break;

        // Step 2. Other threads may help with the listed moves.
        if (is_shared) [[unlikely]] {
            progress = SharedMoves<Tree>::search(tree, node, list, depth, progress, line);
            if (tree.worker().is_unwinding())
                break;
            continue;
        }

        // Step 3. Futility pruning. Such moves come last, so the rest of the list is futile too.
        const auto [move, cost] = list.pop();
        if (cost == list.futile) {
            progress.give_up(move);
            list.clear();
            continue;
        }

        // Step 4. The first move, and any that proves better, gets the whole window.
        const int gap = progress.gap_of(cost);
        const Node child = tree.child(node, move, list);
        Value value{};
        if (!is_first)
            value = scout(tree, node, child, depth, gap, progress.alpha);
        if (is_first || (value > progress.alpha && value < beta))
            value = -tree.search(child, depth - 1, -beta, -progress.alpha, next_line(line));
        if (tree.worker().is_unwinding())
            break;
        if (progress.take(move, value) && line != nullptr)
            join_line(line[0], Tree::layout.square(move), line[1]);
    }
    return progress.best;
}

/// The value of a position whose side to move has no move. A pass costs no depth.
template <SearchTree Tree, class Node, class Value>
REVERSI_INLINE Value search_pass(Tree& tree, const Node& node, int depth, Value alpha, Value beta,
                                 Line* line) {
    REVERSI_ASSERT(!any(node.moves));
    const Node passed = tree.pass(node);
    if (!any(passed.moves))
        return tree.final_value(node);
    const Value value = -tree.search(passed, depth, -beta, -alpha, next_line(line));
    if (line != nullptr)
        join_line(line[0], Move::pass(), line[1]);
    return value;
}

} // namespace reversi::inline v1::detail
