#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <utility>

#include "../../../bulk/perft.hpp"
#include "../../../kernels/dispatch.hpp"
#include "../driver/trees.hpp"
#include "midgame_tree.hpp"

namespace reversi::inline v1::detail {

/// The `Trees` for midgame stages.
template <class B, class E>
class DepthLimitedTrees : public Trees {
public:
    DepthLimitedTrees(E evaluator, Scoring scoring, std::size_t memory)
        : evaluator_(std::move(evaluator)), scoring_(scoring), midgame_table_(memory) {}

    static void set_root(Trees& trees, const B& board) {
        auto& self = static_cast<DepthLimitedTrees&>(trees);
        // Hashes leave out the size, so a board of another size must not meet old entries.
        if (self.root_ && Size{self.root_->size()} != Size{board.size()})
            self.change_size();
        if (!self.root_ || !(*self.root_ == board))
            self.grow_older();
        self.root_ = board;
    }

    [[nodiscard]] REVERSI_COLD RootPosition root() const override {
        return {root_->size(), empty_count(*root_),
                is_over(*root_) ? std::vector<Move>{} : moves_or_pass(*root_),
                margin(*root_, root_->turn(), scoring_), CalibratedEvaluator<E>};
    }

    int search(const Query& query, Worker& worker) override {
        return search_midgame(query, worker, nullptr);
    }

    REVERSI_COLD Glance glance(Move move, bool with_estimate) override {
        const B after = played(*root_, move);
        Worker worker;
        MidgameTree<B, E, Portable> tree{evaluator_, midgame_table_, scoring_, 0, worker};
        const Hundredths estimate = with_estimate && !is_over(after)
                                        ? tree.search(tree.root(after), 0, -infinite<Hundredths>,
                                                      infinite<Hundredths>, nullptr)
                                        : Hundredths{0};
        return {Rules<B>::hash(after),
                disc_count(after, root_->turn()) - disc_count(*root_, root_->turn()) - 1,
                as_int(estimate)};
    }

    void forget_estimates() noexcept override { midgame_table_.forget(); }

    void reset() noexcept override {
        midgame_table_.clear();
        root_.reset();
    }

protected:
    virtual void change_size() noexcept { midgame_table_.forget(); }
    virtual void grow_older() noexcept { midgame_table_.grow_older(); }

    REVERSI_NOINLINE static B played(const B& board, Move move) {
        using Play = Rules<B>;
        return move.is_pass() ? Play::pass(board)
                              : Play::play(board, Play::layout.index(move.square()));
    }

    REVERSI_NOINLINE int search_midgame(const Query& query, Worker& worker, LeafSolver<B>* solver) {
        REVERSI_ASSERT(query.stage.kind == Stage::Kind::midgame);
        return dispatch<B>([&]<class Kernels>(Kernels) {
            return ask(MidgameTree<B, E, Kernels>{evaluator_, midgame_table_, scoring_,
                                                  query.stage.confidence, worker, solver},
                       query);
        });
    }

    /// Puts a query to a tree, in the tree's unit and from the side of the move's opponent.
    template <SearchTree Tree>
    int ask(Tree&& tree, const Query& query) {
        using Value = typename Tree::Value;
        Line* const line = tree.worker().line();
        line->clear();
        return as_int(-tree.search(tree.root(played(*root_, query.move)),
                                   query.stage.depth - (query.move.is_pass() ? 0 : 1),
                                   Value{-query.beta}, Value{-query.alpha},
                                   query.alpha + 1 == query.beta ? nullptr : line));
    }

    E evaluator_;
    Scoring scoring_;
    MidgameTable midgame_table_;
    std::optional<B> root_;
};

template <class B, class E>
TreesFor<B> make_depth_limited_trees(E evaluator, Scoring scoring, std::size_t memory) {
    using Made = DepthLimitedTrees<B, E>;
    return {std::unique_ptr<Trees>{new Made(std::move(evaluator), scoring, memory)},
            Made::set_root};
}

} // namespace reversi::inline v1::detail
