#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "../search/mcts/result.hpp"
#include "../search/mcts/tree.hpp"
#include "observation.hpp"

namespace reversi::inline v1 {

/// A position of a finished game of `SelfPlay`, with what a network should learn of it.
template <class B>
struct TrainingRow {
    /// The side to move has a legal move.
    B board;
    /// For each action. A move that was proven worse than another has none, and some move has one.
    std::vector<std::uint32_t> visits = {};
    /// How the game ended for the side to move: 1, 0 or -1.
    int result = 0;
    /// That side's final `margin`.
    int margin = 0;
};

/// A game of `SelfPlay` that is under way, without its tree.
template <class B>
struct PausedGame {
    /// The position that it has reached.
    B board;
    /// Of its moves so far.
    std::vector<TrainingRow<B>> rows = {};
    /// For its further noise and draws.
    std::uint64_t seed = 0;
};

namespace detail {

/// What the games of a `SelfPlay` have in common, with its options in integers.
template <class B>
struct SelfPlayPlan {
    B start;
    int simulations = 1;
    std::size_t tree_bytes = 0;
    Descent descent = {};
    std::uint64_t root_noise = 0;
    std::uint64_t temperature = 0;
    std::size_t drawn_moves = 0;
};

template <class B>
struct FinishedGames {
    std::uint64_t count = 0;
    /// Those that the caller has not yet taken.
    std::vector<TrainingRow<B>> rows;
};

/// One game after another on one tree: `Mcts` with its loop turned inside out. It stops whenever it
/// needs the network, between `next_leaf` and `answer`.
template <class B>
class SelfPlayGame {
public:
    SelfPlayGame(const SelfPlayPlan<B>& plan, const PausedGame<B>& game)
        : tree_(plan.tree_bytes, true), board_(game.board), random_(game.seed), rows_(game.rows) {
        move_to(game.board);
    }

    [[nodiscard]] PausedGame<B> paused() const { return {board_, rows_, Random{random_}.next()}; }

    /// Searches and plays on until it needs the network, and returns the position to ask about. A
    /// game that ends on the way goes to `finished`.
    B next_leaf(const SelfPlayPlan<B>& plan, FinishedGames<B>& finished) {
        for (;;) {
            MctsArena& arena = tree_.arena();
            if (arena.is_full())
                arena.make_room();
            MctsNode& root = tree_.root();
            if (root.child_count != 0 && !is_root_ready_)
                prepare_root(plan);
            if (is_root_ready_ && (simulations_left_ == 0 || root.is_proven())) {
                play_move(plan);
                if (is_over(board_))
                    end_game(plan, finished);
                continue;
            }
            const B board = tree_.find_leaf(root, board_, plan.descent, path_);
            begin_playouts(arena, path_);
            --simulations_left_;
            // A root with no children may have a proof whose moves were pruned.
            if (!is_root_ready_ || !path_.last().is_proven())
                return board;
            finish_playouts(arena, path_, path_.last().mover, path_.last().value());
        }
    }

    /// Takes the network's word on `leaf`, which `next_leaf` returned.
    void answer(const B& leaf, std::span<const float> priors, float value) {
        tree_.expand(path_.last(), leaf, priors);
        finish_playouts(tree_.arena(), path_, leaf.turn(), points_of_value(value));
    }

private:
    /// Goes to a position, and past a pass that is due there.
    void move_to(const B& board) {
        board_ = must_pass(board) ? after_unchecked(board, Move::pass()) : board;
        is_root_ready_ = false;
        tree_.move_to(board_);
    }

    /// A move that is the only one needs no search.
    void prepare_root(const SelfPlayPlan<B>& plan) {
        tree_.review_root(board_);
        if (plan.root_noise != 0)
            add_noise(tree_.arena(), tree_.root(), plan.root_noise, random_);
        simulations_left_ = tree_.root().child_count == 1 ? 0 : plan.simulations;
        is_root_ready_ = true;
    }

    /// The search stops visiting a move once it is proven, so its visits say nothing of its worth.
    /// If the best move is proven, only those with the same proof count. Otherwise all but the
    /// proven losses do.
    [[nodiscard]] std::vector<std::uint32_t> root_visits() {
        const Size size = board_.size();
        const MctsNode* const best = expected_child(tree_.arena(), tree_.root());
        const bool is_proven = best != nullptr && best->is_proven();
        std::vector<std::uint32_t> visits(action_count(size));
        for (const MctsNode& child : tree_.arena().children(tree_.root())) {
            if (is_proven ? child.state != best->state : child.state == MctsNode::State::loss)
                continue;
            const std::uint64_t least = is_proven || best == nullptr ? 1 : 0;
            const int action = size.index(Rules<B>::layout.square(child.square));
            visits[static_cast<std::size_t>(action)] =
                static_cast<std::uint32_t>((std::max)(child.visits, least));
        }
        return visits;
    }

    void play_move(const SelfPlayPlan<B>& plan) {
        std::vector<std::uint32_t> visits = root_visits();
        auto chosen = std::max_element(visits.begin(), visits.end());
        if (plan.temperature != 0 && rows_.size() < plan.drawn_moves) {
            VisitDraw draw{*chosen, plan.temperature};
            for (auto action = visits.begin(); action != visits.end(); ++action)
                chosen = draw.prefers(*action, random_) ? action : chosen;
        }
        const Move move = to_move(static_cast<int>(chosen - visits.begin()), board_.size());
        rows_.push_back({board_, std::move(visits)});
        move_to(after_unchecked(board_, move));
    }

    void end_game(const SelfPlayPlan<B>& plan, FinishedGames<B>& finished) {
        for (TrainingRow<B>& row : rows_) {
            row.margin = margin(board_, row.board.turn());
            row.result = row.margin > 0 ? 1 : row.margin < 0 ? -1 : 0;
            finished.rows.push_back(std::move(row));
        }
        ++finished.count;
        rows_.clear();
        tree_.forget();
        move_to(plan.start);
    }

    MctsTree<B> tree_;
    /// The position at the root.
    B board_;
    /// The way to the leaf that the network is asked about.
    MctsPath path_;
    Random random_;
    std::vector<TrainingRow<B>> rows_;
    int simulations_left_ = 0;
    /// Whether the root has its children and its noise.
    bool is_root_ready_ = false;
};

} // namespace detail
} // namespace reversi::inline v1
