// Where the nodes of an `Mcts` tree live.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

#include "../../core/color.hpp"
#include "../memory.hpp"
#include "math.hpp"

namespace reversi::inline v1::detail {

using NodeIndex = std::uint32_t;

/// What a playout is worth to the winner. The loser gets nothing, and a draw is worth half.
inline constexpr std::uint32_t win_points = 1 << 14;
inline constexpr std::uint32_t draw_points = win_points / 2;
/// What the priors of a node's children add up to.
inline constexpr std::uint32_t whole_prior = 1 << 15;

/// Turns one player's points into `to`'s.
constexpr std::uint32_t points_for(Color to, Color from, std::uint32_t points) noexcept {
    return to == from ? points : win_points - points;
}

/// A disc put down, and the pass that it forces, if any. So the players need not alternate from
/// one level to the next, and each node says whose it is.
struct MctsNode {
    enum class State : unsigned char {
        open,
        waiting, ///< A model or a solver has been asked about it, or a thread has borrowed it.
        loss,    ///< Proven, like the next two, and for `mover`.
        draw,
        win,
    };

    /// The sum of the playouts' points, for `mover`.
    std::uint64_t points = 0;
    /// A playout counts from its start, and so as a loss until its points come in. This "virtual
    /// loss" steers the next playouts of a batch, and those of other threads, elsewhere.
    std::uint64_t visits = 0;
    NodeIndex first_child = 0;
    /// The node's own factor in its bonus for exploration, in units of 2^-31. This and `mean` are
    /// read far more often than they change.
    std::uint32_t exploration_term = 0;
    std::uint16_t mean = 0;
    std::uint16_t prior = 0;
    /// The move's bit number.
    std::uint8_t square = 0;
    std::uint8_t child_count = 0;
    Color mover = Color::black;
    State state = State::open;

    [[nodiscard]] constexpr bool is_proven() const noexcept { return state >= State::loss; }

    /// What the node is worth to `mover`, as far as is known.
    [[nodiscard]] constexpr std::uint32_t value() const noexcept {
        if (!is_proven())
            return mean;
        return state == State::win ? win_points : state == State::loss ? 0 : draw_points;
    }

    /// Records that the game ends with `result` points for `player`.
    constexpr void prove(Color player, std::uint32_t result) noexcept {
        const std::uint32_t own = points_for(mover, player, result);
        state = own == draw_points ? State::draw : own == 0 ? State::loss : State::win;
    }
};

static_assert(sizeof(MctsNode) == 32, "a memory budget must hold the same tree everywhere");

/// A tree in one block of memory. Siblings lie side by side, and always after their parent. Threads
/// may add children to different nodes at the same time.
class MctsArena {
public:
    /// `has_priors` chooses the rule for exploring: PUCT if true, and UCT if not.
    MctsArena(std::size_t bytes, bool has_priors)
        : nodes_((std::max)(bytes, least_nodes * sizeof(MctsNode))), has_priors_(has_priors) {}

    MctsNode& operator[](NodeIndex index) const noexcept { return nodes_[index]; }

    [[nodiscard]] std::span<MctsNode> children(const MctsNode& node) const noexcept {
        return {&nodes_[node.first_child], node.child_count};
    }

    [[nodiscard]] NodeIndex root() const noexcept { return root_; }
    [[nodiscard]] NodeIndex used() const noexcept { return end_->index.load(relaxed); }
    [[nodiscard]] bool has_priors() const noexcept { return has_priors_; }

    /// Whether some position might have more moves than there is room for.
    [[nodiscard]] bool is_full() const noexcept { return used() > nodes_.size() - most_children; }

    /// Leaves a bare root.
    void clear() noexcept {
        nodes_[0] = {};
        root_ = 0;
        end_->index.store(1, relaxed);
    }

    /// The nodes that are not under the new root stay where they are until room is needed.
    void set_root(const MctsNode& node) noexcept {
        root_ = static_cast<NodeIndex>(&node - &nodes_[0]);
    }

    /// Gives a leaf `count` children for the caller to fill in, or none if the arena is full.
    std::span<MctsNode> add_children(MctsNode& leaf, int count) noexcept {
        NodeIndex first = used();
        do {
            if (first > nodes_.size() - most_children)
                return {};
        } while (!end_->index.compare_exchange_weak(first, first + static_cast<NodeIndex>(count),
                                                    relaxed));
        leaf.first_child = first;
        leaf.child_count = static_cast<std::uint8_t>(count);
        return children(leaf);
    }

    /// Brings `mean` and `exploration_term` up to date.
    void refresh(MctsNode& node) const noexcept {
        const std::uint64_t prior = node.prior;
        node.mean =
            static_cast<std::uint16_t>(node.visits == 0 ? draw_points : node.points / node.visits);
        node.exploration_term =
            static_cast<std::uint32_t>(has_priors_ ? (prior << 16) / (node.visits + 1)
                                                   : prior * inverse_root(node.visits) >> 14);
    }

    /// Frees at least half of the arena: first the nodes that are not under the root, and then the
    /// children of the least visited. Those keep their own statistics and proofs, and grow again if
    /// the search comes back. Precondition: no playout is under way.
    void make_room() noexcept {
        if (root_ != 0)
            compact(0);
        if (used() <= nodes_.size() / 2)
            return;
        std::array<std::size_t, 65> children_by_magnitude{};
        for (NodeIndex i = 0, end = used(); i < end; ++i) {
            const auto magnitude = static_cast<std::size_t>(std::bit_width(nodes_[i].visits));
            children_by_magnitude[magnitude] += nodes_[i].child_count;
        }
        std::size_t magnitude = 0;
        for (std::size_t kept = used(); kept > nodes_.size() / 2; ++magnitude)
            kept -= children_by_magnitude[magnitude];
        compact(std::uint64_t{1} << (magnitude - 1));
    }

private:
    static constexpr std::size_t most_children = 255;
    static constexpr std::size_t least_nodes = 1024;
    /// No mean is this large.
    static constexpr std::uint16_t wanted = 0xffff;
    static constexpr std::memory_order relaxed = std::memory_order_relaxed;

    /// Where the used nodes end. Every thread writes it, so it has a cache line to itself.
    struct alignas(64) End {
        std::atomic<NodeIndex> index{1};
    };

    /// Slides the wanted nodes to the front in one pass, with no memory beside. A parent is reached
    /// before its children, and leaves its new address with the first of them, in fields that
    /// `refresh` can fill again.
    void compact(std::uint64_t least_visits) noexcept {
        const auto keep_children_of = [&](NodeIndex index) {
            if (nodes_[index].child_count != 0) {
                nodes_[nodes_[index].first_child].mean = wanted;
                nodes_[nodes_[index].first_child].exploration_term = index;
            }
        };
        const NodeIndex end = used();
        NodeIndex kept = 1;
        nodes_[0] = nodes_[root_];
        root_ = 0;
        keep_children_of(0);
        for (NodeIndex next = 1; next < end;) {
            if (nodes_[next].mean != wanted) {
                ++next;
                continue;
            }
            MctsNode& parent = nodes_[nodes_[next].exploration_term];
            parent.first_child = kept;
            for (int i = 0; i < parent.child_count; ++i) {
                MctsNode& node = nodes_[kept] = nodes_[next++];
                refresh(node);
                if (node.visits < least_visits)
                    node.child_count = 0;
                keep_children_of(kept++);
            }
        }
        end_->index.store(kept, relaxed);
    }

    Memory<MctsNode> nodes_;
    std::unique_ptr<End> end_ = std::make_unique<End>();
    NodeIndex root_ = 0;
    bool has_priors_;
};

} // namespace reversi::inline v1::detail
