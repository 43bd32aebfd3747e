// What the midgame and the endgame have in common.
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
    // Whether other threads should help with a position of this depth.
    { tree.is_shared(depth) } -> std::same_as<bool>;
    // The same tree for another thread, which may ask for it while this one is in use.
    { tree.for_helper(tree.worker()) } -> std::same_as<Tree>;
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

/// How far the search of a position's moves has come.
template <class Value>
struct Progress {
    Value alpha;
    Value beta;
    Best<Value> best{};
    /// The least cost that ordering has given a move.
    int least_cost = MoveList<1>::futile;

    [[nodiscard]] bool is_cut() const noexcept { return best.value >= beta; }

    /// Takes in a move's cost, and gives how far that is above the least.
    REVERSI_INLINE int gap_of(int cost) noexcept {
        least_cost = cost == MoveList<1>::foremost ? least_cost : (std::min)(least_cost, cost);
        return cost - least_cost;
    }

    /// Takes in a move's value, and says whether it is the new principal variation.
    REVERSI_INLINE bool take(int move, Value value) noexcept {
        if (value > best.value)
            best = {value, move};
        const bool is_principal = value > alpha && value < beta;
        alpha = is_principal ? value : alpha;
        return is_principal;
    }

    /// Futility pruning: the moves that are left are taken to be worth `alpha`.
    REVERSI_INLINE void give_up(int move) noexcept {
        best = {(std::max)(best.value, alpha), best.move == no_move ? move : best.move};
    }
};

/// Tests whether a move is better than `alpha`: by late-move reduction, and then in a null window.
/// `gap` is how far its cost is above the least.
template <SearchTree Tree, class Node, class Value>
REVERSI_INLINE Value scout(Tree& tree, const Node& node, const Node& child, int depth, int gap,
                           Value alpha) {
    if (tree.is_reduced(node, depth, gap, alpha)) {
        if (const Value value = -tree.search(child, depth - 2, -above(alpha), -alpha, nullptr);
            value <= alpha)
            return value;
    }
    return -tree.search(child, depth - 1, -above(alpha), -alpha, nullptr);
}

} // namespace reversi::inline v1::detail
