// Choosing among the children of an `Mcts` node, and learning from the result. None of it depends
// on the board.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "../../core/random.hpp"
#include "arena.hpp"

namespace reversi::inline v1::detail {

/// A way down the tree.
struct MctsPath {
    std::vector<MctsNode*> nodes;
    /// How many of the first nodes are credited with a draw, whatever the playout gives.
    std::size_t drawn = 0;

    void start_at(MctsNode& top) {
        nodes.clear();
        nodes.push_back(&top);
        drawn = 0;
    }

    [[nodiscard]] MctsNode& last() const noexcept { return *nodes.back(); }
    [[nodiscard]] std::size_t depth() const noexcept { return nodes.size() - 1; }
};

struct ChildChoice {
    NodeIndex child = 0;
    /// A sibling is a proven draw, and looks better.
    bool draw_is_better = false;
};

/// UCT would share its playouts evenly among moves that always win, and so prove none of them for a
/// long time. Instead, a move with this mean over this many gets all until it is proven or fails.
inline constexpr std::uint32_t sure_points = win_points - win_points / 32;
inline constexpr std::uint64_t sure_visits = 4;

/// The unproven child with the best mean plus bonus. For a child with n of its parent's N visits,
/// the bonus is c sqrt(ln N / n) under UCT, and c prior sqrt(N) / (n + 1) under PUCT.
/// `exploration` is c, in fixed point. Precondition: there is an unproven child.
inline ChildChoice choose_child(const MctsArena& arena, const MctsNode& parent,
                                std::uint64_t exploration) noexcept {
    const std::span<MctsNode> children = arena.children(parent);
    std::uint64_t growth = 0;
    std::uint64_t untried = 0;
    if (arena.has_priors()) {
        // An untried move is taken to be a little worse than the position seems.
        constexpr std::uint32_t handicap = win_points / 10;
        const std::uint32_t value = points_for(children[0].mover, parent.mover, parent.mean);
        untried = value - (std::min)(value, handicap);
        growth = fixed_root(parent.visits + 1);
    } else {
        // Every move is tried once. The count cancels the uniform prior that is part of
        // `exploration_term`.
        untried = 2 * win_points;
        const std::uint64_t natural_log = fixed_log2(parent.visits + 1) * 693 / 1000;
        growth = fixed_root(natural_log) / 256 * children.size();
    }
    // From two fixed-point numbers to points, of which `draw_points` make one unit of value.
    const std::uint64_t factor = (std::min)(exploration * growth / (fixed_one / draw_points) >> 16,
                                            std::uint64_t{0xffff'ffff});

    std::size_t best = 0;
    std::uint64_t best_urgency = 0;
    bool has_draw = false;
    for (std::size_t i = 0; i < children.size(); ++i) {
        const MctsNode& child = children[i];
        const std::uint64_t value = child.visits == 0 ? untried : child.mean;
        // A proven child has the least urgency, 0, and a sure one more than any other.
        std::uint64_t urgency = 1 + (value << 31) + factor * child.exploration_term;
        if (child.mean >= sure_points && child.visits >= sure_visits && !arena.has_priors())
            urgency = (std::uint64_t{3} << 62) + child.visits;
        urgency = child.is_proven() ? 0 : urgency;
        best = urgency > best_urgency ? i : best;
        best_urgency = (std::max)(urgency, best_urgency);
        has_draw |= child.state == MctsNode::State::draw;
    }
    return {parent.first_child + static_cast<NodeIndex>(best),
            has_draw && children[best].mean < draw_points};
}

/// For rating every move: like `choose_child`, but no child gets less than half of an even share.
inline ChildChoice choose_child_fairly(const MctsArena& arena, const MctsNode& parent,
                                       std::uint64_t exploration) noexcept {
    // In a kept tree several may be far behind, so the one that is furthest behind goes first.
    std::uint64_t fewest = parent.visits / 2 / parent.child_count + 1;
    NodeIndex neglected = 0; // The first node is no child.
    for (NodeIndex i = parent.first_child; i < parent.first_child + parent.child_count; ++i) {
        if (!arena[i].is_proven() && arena[i].visits < fewest) {
            fewest = arena[i].visits;
            neglected = i;
        }
    }
    return neglected != 0 ? ChildChoice{neglected} : choose_child(arena, parent, exploration);
}

/// Proves a node if one child wins or all are proven, and says whether it did.
inline bool prove_from_children(const MctsArena& arena, MctsNode& node) noexcept {
    std::uint32_t best = 0;
    bool all_proven = true;
    for (const MctsNode& child : arena.children(node)) {
        all_proven = all_proven && child.is_proven();
        best = child.is_proven() ? (std::max)(best, child.value()) : best;
    }
    if (!all_proven && best != win_points)
        return false;
    node.prove(arena[node.first_child].mover, best);
    return true;
}

/// Counts playouts that are about to be made.
inline void begin_playouts(const MctsArena& arena, const MctsPath& path,
                           std::uint64_t count = 1) noexcept {
    for (MctsNode* const node : path.nodes) {
        node->visits += count;
        arena.refresh(*node);
    }
}

/// Takes back playouts that were begun.
inline void cancel_playouts(const MctsArena& arena, const MctsPath& path,
                            std::uint64_t count = 1) noexcept {
    for (MctsNode* const node : path.nodes) {
        node->visits -= count;
        arena.refresh(*node);
    }
}

/// Backs up the points that `player` got from `count` playouts, and the last node's proof if it has
/// one.
inline void finish_playouts(const MctsArena& arena, const MctsPath& path, Color player,
                            std::uint64_t points, std::uint64_t count = 1) noexcept {
    const std::uint64_t others = count * win_points - points;
    bool is_proving = path.last().is_proven();
    for (std::size_t i = path.nodes.size(); i-- > 0;) {
        MctsNode& node = *path.nodes[i];
        node.points += i < path.drawn         ? count * draw_points
                       : node.mover == player ? points
                                              : others;
        arena.refresh(node);
        if (is_proving && i < path.depth())
            is_proving = prove_from_children(arena, node);
    }
}

/// Replaces a `share` (in fixed point) of the priors by Dirichlet noise with a concentration of 1.
inline void add_noise(const MctsArena& arena, const MctsNode& parent, std::uint64_t share,
                      Random& random) {
    // That distribution is exponential variates over their sum, and the logarithm of a uniform
    // number is exponential.
    std::uint64_t noise[256];
    std::uint64_t sum = 0;
    for (std::size_t i = 0; i < parent.child_count; ++i) {
        noise[i] = 64 * fixed_one - fixed_log2(random.next() | 1);
        sum += noise[i];
    }
    for (std::size_t i = 0; i < parent.child_count; ++i) {
        MctsNode& child = arena.children(parent)[i];
        const std::uint64_t mixed =
            child.prior * (fixed_one - share) + noise[i] * whole_prior / sum * share;
        child.prior = static_cast<std::uint16_t>((std::max)(mixed / fixed_one, std::uint64_t{1}));
        arena.refresh(child);
    }
}

} // namespace reversi::inline v1::detail
