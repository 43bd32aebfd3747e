// The loop over a position's moves, which the midgame and the endgame share.
#pragma once

#include <algorithm>
#include <concepts>

#include "../driver/worker.hpp"
#include "move_list.hpp"
#include "table_entry.hpp"

namespace reversi::inline v1::detail {

/// What the move loop asks of a tree. A move is a bit number in `Tree::layout`.
template <class Tree>
concept SearchTree = units::Unit<typename Tree::Value> &&
    requires(Tree& tree, const typename Tree::Node& node, typename Tree::List& list,
             typename Tree::Value alpha, typename Tree::Value beta, int move, int depth, int gap,
             Line* line) {
    { tree.worker() } -> std::same_as<Worker&>;
    { tree.child(node, move, list) } -> std::same_as<typename Tree::Node>;
    { tree.pass(node) } -> std::same_as<typename Tree::Node>;
    { tree.final_value(node) } -> std::same_as<typename Tree::Value>;
    { tree.search(node, depth, alpha, beta, line) } -> std::same_as<typename Tree::Value>;
    // Lists some or all of the given moves, each with a cost, and returns the others.
    {
        tree.order(list, node, node.moves, depth, alpha, beta)
        } -> std::same_as<decltype(node.moves)>;
    // Whether a move whose cost is `gap` above the least is first tested a ply less deep.
    { tree.is_reduced(node, depth, gap, alpha) } -> std::same_as<bool>;
    // Whether another thread is searching this position, in the null window above `alpha`.
    { tree.is_taken(node, depth, alpha) } -> std::same_as<bool>;
};

template <class Value>
struct Best {
    Value value = -infinite<Value>;
    int move = no_move;
};

/// `line` points into an array with a line for each ply, or is null if no line is wanted.
REVERSI_INLINE Line* next_line(Line* line) noexcept {
    if (line == nullptr)
        return nullptr;
    line[1].clear();
    return line + 1;
}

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
        list.add(table_move, 0);
        unlisted = unlisted ^ single_bit<Bits>(table_move);
    }

    Best<Value> best;
    int least_cost = list.deferred;
    while (best.value < beta && (!list.empty() || any(unlisted))) {
        // Step 1. Move ordering, which waits in case the table's move makes a cutoff.
        const bool is_first = best.move == no_move;
        const bool is_table_move = is_first && !list.empty();
        if (list.empty())
            unlisted = tree.order(list, node, unlisted, depth, alpha, beta);
        if (tree.worker().must_unwind())
            break;
        const auto [move, cost] = list.pop();

        // Step 2. Futility pruning. Such moves come last, so the rest of the list is futile too.
        if (cost == list.futile) {
            best = {(std::max)(best.value, alpha), is_first ? move : best.move};
            list.clear();
            continue;
        }

        // Step 3. ABDADA: put off a move that another thread is on.
        const Node child = tree.child(node, move, list);
        const bool is_late = !is_first && cost != list.deferred;
        if (is_late && !list.empty() && tree.is_taken(child, depth - 1, -above(alpha))) {
            list.add(move, list.deferred);
            continue;
        }

        // Step 4. Late-move reduction, and then a null window, test whether the move is better.
        if (!is_table_move)
            least_cost = (std::min)(least_cost, cost);
        Value value = infinite<Value>;
        if (is_late && tree.is_reduced(node, depth, cost - least_cost, alpha))
            value = -tree.search(child, depth - 2, -above(alpha), -alpha, nullptr);
        if (!is_first && value > alpha)
            value = -tree.search(child, depth - 1, -above(alpha), -alpha, nullptr);

        // Step 5. The first move, and any that is better, gets the whole window.
        if (is_first || (value > alpha && value < beta))
            value = -tree.search(child, depth - 1, -beta, -alpha, next_line(line));
        if (tree.worker().is_unwinding())
            break;
        if (value > best.value)
            best = {value, move};
        if (value > alpha && value < beta) {
            alpha = value;
            if (line != nullptr)
                join_line(line[0], Tree::layout.square(move), line[1]);
        }
    }
    return best;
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
