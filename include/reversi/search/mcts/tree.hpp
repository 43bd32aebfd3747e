#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>

#include "../../board/dispatch.hpp"
#include "../../board/rules.hpp"
#include "bandit.hpp"

namespace reversi::inline v1::detail {

/// Black's points in a finished game.
template <class B>
std::uint32_t final_points(const B& board) {
    const int lead = margin(board, Color::black);
    return lead > 0 ? win_points : lead < 0 ? 0 : draw_points;
}

/// A model's value, from -1 to 1, as points for the same player.
inline std::uint32_t points_of_value(double value) noexcept {
    return static_cast<std::uint32_t>(draw_points + to_fixed(value, 1, draw_points) -
                                      to_fixed(-value, 1, draw_points));
}

/// How to go down the tree.
struct Descent {
    std::uint64_t exploration = 0;
    /// This and the next count from the node where the descent starts.
    std::size_t depth_limit = 1;
    bool rates_every_move = false;
};

/// An arena, and the position at its root. Nodes hold no boards: the moves are played again on the
/// way down. Every position here is one where the side to move has a move, or the game is over.
template <class B>
class MctsTree {
    using Play = Rules<B>;
    using Bits = typename Play::Bits;

public:
    MctsTree(std::size_t bytes, bool has_priors) : arena_(bytes, has_priors) {}

    [[nodiscard]] MctsArena& arena() noexcept { return arena_; }
    [[nodiscard]] MctsNode& root() const noexcept { return arena_[arena_.root()]; }

    void forget() noexcept { position_.reset(); }

    /// Makes `board` the root, and keeps what is known of it if it lies a few moves down.
    void move_to(const B& board) {
        const MctsNode* found = nullptr;
        if (position_ && Size{position_->size()} == Size{board.size()}) {
            const int distance = Play::empties(*position_) - Play::empties(board);
            if (distance >= 0 && distance <= farthest_reuse)
                find(arena_.root(), *position_, board, distance, found);
        }
        if (found != nullptr) {
            arena_.set_root(*found);
        } else {
            arena_.clear();
            root().mover = opponent(board.turn());
        }
        position_ = board;
    }

    /// Gives a leaf its children, or returns false if the arena is full. `weights` is a model's
    /// prior for each square of the board, on any scale, or empty for equal priors.
    REVERSI_NOINLINE bool expand(MctsNode& leaf, const B& board,
                                 std::span<const float> weights = {}) {
        const Bits moves = Play::moves(board);
        const Size size = board.size();
        const auto given = [&](int bit) -> double {
            return weights[static_cast<std::size_t>(size.index(Play::layout.square(bit)))];
        };
        double largest = (std::numeric_limits<double>::min)();
        for (Bits rest = moves; !weights.empty() && any(rest);)
            largest = (std::max)(largest, given(pop_lowest(rest)));
        // A double holds the first 30 bits of a quotient of floats exactly, so platforms agree.
        const auto weight_of = [&](int bit) {
            return 1 + (weights.empty() ? 0 : to_fixed(given(bit) / largest, 1, 1 << 30));
        };
        std::uint64_t sum = 0;
        int count = 0;
        for (Bits rest = moves; any(rest); ++count)
            sum += weight_of(pop_lowest(rest));
        Bits rest = moves;
        for (MctsNode& child : arena_.add_children(leaf, count)) {
            const int bit = pop_lowest(rest);
            // No move is ruled out for good.
            const auto prior = (std::max)(weight_of(bit) * whole_prior / sum, std::uint64_t{1});
            child = {.prior = static_cast<std::uint16_t>(prior),
                     .square = static_cast<std::uint8_t>(bit),
                     .mover = board.turn()};
            arena_.refresh(child);
        }
        return leaf.child_count != 0;
    }

    /// Proves the root's moves that end the game, so that the shortest search sees a win in one.
    /// The root's own proof from an earlier search counts only if its move is still known.
    /// Precondition: the root has children.
    void review_root(const B& board) {
        for (MctsNode& child : arena_.children(root())) {
            B next = board;
            if (!play(next, child))
                child.prove(Color::black, final_points(next));
        }
        root().state = MctsNode::State::open;
        prove_from_children(arena_, root());
    }

    /// Finds the leaf for the next playout from `top`, whose position is `board`, and returns the
    /// leaf's position, unless the leaf is waiting. The leaf is proven if the game ends there.
    /// Without a model a leaf gets children at its second visit. Precondition: `top` is a leaf or
    /// has an unproven child.
    B find_leaf(MctsNode& top, const B& board, const Descent& descent, MctsPath& path) {
        const auto goes_on = [&](MctsNode& node, const B& position) {
            return node.child_count != 0 ||
                   (!arena_.has_priors() && node.visits != 0 &&
                    node.state != MctsNode::State::waiting && expand(node, position));
        };
        return run_tuned<B>([&]<class Kernels>(Kernels) REVERSI_INLINE_LAMBDA {
            return descend<Kernels>(top, board, descent, path, goes_on);
        });
    }

    /// Likewise from the root, but only as far as the first node that has fewer than `visits`, is a
    /// leaf or is waiting.
    B find_branch(const B& board, const Descent& descent, std::uint64_t visits, MctsPath& path) {
        return descend<Portable>(root(), board, descent, path, [&](const MctsNode& node, const B&) {
            return node.visits >= visits && node.child_count != 0 &&
                   node.state != MctsNode::State::waiting;
        });
    }

private:
    /// Past this many discs, too little of the old tree is left to repay looking for it.
    static constexpr int farthest_reuse = 6;

    template <class Kernels, class GoesOn>
    REVERSI_INLINE B descend(MctsNode& top, B board, const Descent& descent, MctsPath& path,
                             GoesOn goes_on) {
        path.start_at(top);
        for (MctsNode* node = &top; path.depth() < descent.depth_limit && goes_on(*node, board);) {
            const ChildChoice choice = descent.rates_every_move && node == &top
                                           ? choose_child_fairly(arena_, *node, descent.exploration)
                                           : choose_child(arena_, *node, descent.exploration);
            // A playout through a proven draw would teach nothing. So it goes to the best other
            // move, while the nodes above count the draw that would be played.
            if (choice.draw_is_better)
                path.drawn = path.nodes.size();
            node = &arena_[choice.child];
            path.nodes.push_back(node);
            if (node->state != MctsNode::State::waiting && !play<Kernels>(board, *node)) {
                node->prove(Color::black, final_points(board));
                break;
            }
        }
        return board;
    }

    /// Plays a node's move and the pass that it forces. False if the game is then over.
    template <class Kernels = Portable>
    REVERSI_INLINE bool play(B& board, const MctsNode& node) const {
        using Tuned = Rules<B, Kernels>;
        board = Tuned::play(board, node.square);
        if (node.child_count != 0 ? arena_[node.first_child].mover != node.mover
                                  : any(Tuned::moves(board)))
            return true;
        board = Play::pass(board);
        return any(Play::moves(board));
    }

    /// Looks `distance` discs below a node for `target`. Of several ways there, the most visited.
    void find(NodeIndex index, const B& board, const B& target, int distance,
              const MctsNode*& found) const {
        const MctsNode& node = arena_[index];
        if (distance == 0) {
            if (board == target && (found == nullptr || node.visits > found->visits))
                found = &node;
            return;
        }
        for (NodeIndex i = node.first_child; i < node.first_child + node.child_count; ++i) {
            if (!target.at(Play::layout.square(arena_[i].square)))
                continue;
            if (B next = board; play(next, arena_[i]))
                find(i, next, target, distance - 1, found);
        }
    }

    MctsArena arena_;
    std::optional<B> position_;
};

} // namespace reversi::inline v1::detail
