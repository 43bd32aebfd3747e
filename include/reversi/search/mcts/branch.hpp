// How threads share an `Mcts` tree. Each borrows whole branches, and makes many playouts in them
// with no lock, in memory that no other thread touches. Only the trunk above them is shared.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>

#include "tree.hpp"

namespace reversi::inline v1::detail {

/// Whether `wins` moves from a node are proven to win, or else all of its moves are proven.
inline bool is_settled(const MctsArena& arena, const MctsNode& node, int wins) noexcept {
    if (!node.is_proven() || wins == 1)
        return node.is_proven();
    bool all_proven = true;
    for (const MctsNode& child : arena.children(node)) {
        wins -= child.state == MctsNode::State::win ? 1 : 0;
        all_proven = all_proven && child.is_proven();
    }
    return all_proven || wins <= 0;
}

/// A node and all that lies below it, on loan to one thread. `borrow` and `give_back` work on the
/// trunk, so they need its lock.
template <class B>
struct MctsBranch {
    /// The position at the top.
    B board;
    /// The way from the root to the top, whose node in the tree is `waiting` during the loan.
    MctsPath stem = {};
    /// The borrower works on this copy, so that others can read the node in the tree meanwhile.
    MctsNode top = {};
    /// The playouts that may be made, and how many visits the top has once they all are.
    std::uint64_t quota = 0;
    std::uint64_t last_visit = 0;

    [[nodiscard]] std::uint64_t playouts_left() const noexcept { return last_visit - top.visits; }

    /// Takes the branch at the end of `stem`. Its playouts count as lost until it is given back,
    /// which steers other threads elsewhere.
    void borrow(const MctsArena& arena, std::uint64_t playouts) noexcept {
        top = stem.last();
        quota = playouts;
        last_visit = top.visits + quota;
        stem.last().state = MctsNode::State::waiting;
        begin_playouts(arena, stem, quota);
    }

    /// Backs up all of its playouts at once, and says how many there were.
    std::uint64_t give_back(const MctsArena& arena) const noexcept {
        MctsNode& original = stem.last();
        original.first_child = top.first_child;
        original.child_count = top.child_count;
        original.state = top.state;
        if (playouts_left() != 0)
            cancel_playouts(arena, stem, playouts_left());
        const std::uint64_t made = quota - playouts_left();
        finish_playouts(arena, stem, top.mover, top.points - original.points, made);
        return made;
    }
};

/// The playouts that one thread has made in each half millisecond so far.
constexpr std::uint64_t pace_of(std::uint64_t playouts, std::size_t threads,
                                std::chrono::nanoseconds elapsed) noexcept {
    constexpr std::chrono::microseconds period{500};
    return playouts / threads / static_cast<std::uint64_t>(1 + elapsed / period);
}

/// A node is lent as a branch while it has fewer visits than this, and after that belongs to the
/// trunk. Larger branches need the lock less often, but leave each thread fewer to choose from. A
/// guide whose one batch outlasts the `pace` seldom needs the lock, and so gets single leaves. A
/// lone thread borrows the whole tree.
constexpr std::uint64_t trunk_visits(std::uint64_t root_visits, std::size_t threads,
                                     std::uint64_t pace, std::size_t batch_size) noexcept {
    constexpr std::uint64_t branches_a_thread = 8;
    if (threads == 1)
        return ~std::uint64_t{0};
    return pace <= batch_size ? 0 : (std::min)(root_visits / branches_a_thread / threads, pace);
}

/// One loan adds a quarter to a branch's visits. With more, a move that has turned out badly would
/// be tried for too long. To change this or the numbers above, play two threads against one.
constexpr std::uint64_t quota_for(std::uint64_t visits) noexcept {
    return 1 + visits / 4;
}

} // namespace reversi::inline v1::detail
