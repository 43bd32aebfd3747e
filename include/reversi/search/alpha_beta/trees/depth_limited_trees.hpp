#pragma once

#include <cstddef>
#include <optional>
#include <utility>

#include "../../../board/dispatch.hpp"
#include "../../../bulk/perft.hpp"
#include "../driver/trees.hpp"
#include "making.hpp"
#include "midgame_tree.hpp"

namespace reversi::inline v1::detail {

/// The `Trees` for midgame stages.
template <class B, class E>
class DepthLimitedTrees : public Trees {
    using Rate = Rater<B, E, Portable>;

public:
    DepthLimitedTrees(E evaluator, Scoring scoring, std::size_t memory, MemoryResource* resource)
        : evaluator_(std::move(evaluator)), scoring_(scoring), midgame_table_(memory, resource) {}

    /// With nothing in the tables, it searches the position's canonical image, so that mirror
    /// images get mirrored results. Later searches turn the board the same way, to use the tables.
    static void set_root(Trees& trees, const B& board) {
        auto& self = static_cast<DepthLimitedTrees&>(trees);
        // Tables know a position by its discs and its turn, and not by its variant or any other
        // state.
        if (self.root_ &&
            (!BoardTraits<B>::is_plain || variant_of(*self.root_) != variant_of(board)))
            self.forget();
        B image = board;
        if constexpr (is_symmetric) {
            if (const auto resumed = std::exchange(self.resumed_symmetry, std::nullopt))
                self.symmetry = *resumed;
            else if (!self.root_ || !keeps_rules(board, self.symmetry))
                self.symmetry = canonical(board).symmetry;
            image = transformed(board, self.symmetry);
        }
        if (!self.root_ || !(*self.root_ == image))
            self.grow_older();
        self.state_.emplace(Rate::prepare(self.evaluator_, image));
        self.root_ = image;
    }

    [[nodiscard]] REVERSI_COLD RootPosition root() const override {
        RootPosition position{root_->size(), empty_count(*root_),
                              is_over(*root_) ? std::vector<Move>{} : moves_or_pass(*root_),
                              margin(*root_, root_->turn(), scoring_), CalibratedEvaluator<E>};
        position.parity = BoardTraits<B>::square_count(*root_) % 2;
        if constexpr (is_symmetric) {
            const B callers = transformed(*root_, inverse(symmetry));
            position.ways_back.clear();
            for (const Symmetry way : symmetries(position.size)) {
                if (keeps_rules(*root_, way) && transformed(*root_, way) == callers)
                    position.ways_back.push_back(way);
            }
        }
        return position;
    }

    [[nodiscard]] Color turn() const noexcept override { return root_->turn(); }

    int search(const Query& query, Worker& worker) override {
        return search_midgame(query, worker, nullptr);
    }

    REVERSI_COLD Glance glance(Move move, bool with_estimate) override {
        const B after = played(*root_, move);
        Worker worker;
        MidgameTree<B, E, Portable> tree{evaluator_, midgame_table_, scoring_, 0, worker};
        const Hundredths estimate =
            with_estimate && !is_over(after)
                ? tree.search(tree.root(*root_, *state_, after), 0, -infinite<Hundredths>,
                              infinite<Hundredths>, nullptr)
                : Hundredths{0};
        return {
            Rules<B>::hash(after),
            disc_count(after, root_->turn()) - disc_count(*root_, root_->turn()) - 1,
            as_int(estimate),
            !has_bit(BoardTraits<B>::grid(after).interior, Rules<B>::layout.index(move.square())),
            empty_count(after)};
    }

    void forget() noexcept override {
        midgame_table_.forget();
        root_.reset();
    }

    void unpack_weights() override {
        if constexpr (is_tuned<E> && requires { evaluator_.unpack(); })
            evaluator_.unpack();
    }

protected:
    /// A user's board or evaluator may tell left from right.
    static constexpr bool is_symmetric = BoardTraits<B>::is_plain && is_tuned<E>;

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
        return as_int(-tree.search(tree.root(*root_, *state_, played(*root_, query.move)),
                                   query.stage.depth - (query.move.is_pass() ? 0 : 1),
                                   Value{-query.beta}, Value{-query.alpha},
                                   query.alpha + 1 == query.beta ? nullptr : line));
    }

    E evaluator_;
    Scoring scoring_;
    MidgameTable midgame_table_;
    std::optional<B> root_;
    /// The evaluator's, at the root.
    std::optional<typename Rate::State> state_;
};

template <class B, class E>
TreesFor<B> make_depth_limited_trees(E evaluator, Scoring scoring, std::size_t memory) {
    return make_trees<DepthLimitedTrees, B>(std::move(evaluator), scoring, memory, nullptr);
}

} // namespace reversi::inline v1::detail
