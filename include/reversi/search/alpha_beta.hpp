#pragma once

#include <cstddef>
#include <utility>

#include "../eval/heuristic_evaluator.hpp"
#include "alpha_beta/plans.hpp"
#include "alpha_beta/trees/depth_limited_trees.hpp"

namespace reversi::inline v1 {

/// The options for an `AlphaBeta`.
struct AlphaBetaOptions {
    /// Who gets the empty squares of a finished game.
    Scoring scoring = Scoring::discs;
    /// Bytes for the transposition table.
    std::size_t memory = std::size_t{4} << 20;
    /// They share one search. A number outside 1 to 64 counts as the nearest of them.
    int threads = 1;
    /// Prune by Multi-ProbCut: much deeper in the same time, but no longer negamax's value.
    /// It takes a `CalibratedEvaluator`, such as the trained one; with another, nothing is pruned.
    bool selective = false;
};

namespace detail {

template <class B>
SearchResult deepen(const TreesFor<B>& trees, const B& board, const Limits& limits, int count,
                    const AlphaBetaOptions& options) {
    Budget budget{limits, 1'000'000};
    DeepeningPlan plan{options.selective};
    return Driver{budget, count, options.threads}.run(plan, trees.at(board));
}

} // namespace detail

/// The fast depth-limited searcher: iterative deepening and principal-variation search, with
/// aspiration windows and a transposition table. New or reset, and not selective, it returns the
/// value of `Negamax` at the same depth. Its default budget is 1,000,000 nodes.
template <BoardLike B, EvaluatorFor<B> E = HeuristicEvaluator>
class AlphaBeta {
public:
    /// With the default options and evaluator.
    AlphaBeta() : AlphaBeta(AlphaBetaOptions{}) {}

    /// Keeps its own copy of the evaluator.
    explicit AlphaBeta(const AlphaBetaOptions& options, E evaluator = {})
        : options_(options), trees_(detail::make_depth_limited_trees<B, E>(
                                 std::move(evaluator), options.scoring, options.memory)) {}

    /// Chooses a move, going deeper until a limit is reached. It builds on earlier searches.
    SearchResult search(const B& board, const Limits& limits = {}) {
        return analyze(board, limits, 1);
    }

    /// Rates the best `count` moves.
    SearchResult analyze(const B& board, const Limits& limits = {}, int count = all_moves) {
        return detail::deepen(trees_, board, limits, count, options_);
    }

    /// Who gets the empty squares, in the margins that it gives.
    [[nodiscard]] Scoring scoring() const noexcept { return options_.scoring; }

    /// Forgets every earlier search.
    void reset() noexcept { trees_.trees->forget(); }

private:
    AlphaBetaOptions options_;
    detail::TreesFor<B> trees_;
};

/// An `AlphaBeta` with an evaluator whose type is hard to name, such as a lambda.
template <BoardLike B, EvaluatorFor<B> E>
[[nodiscard]] AlphaBeta<B, E> make_alpha_beta(E evaluator, const AlphaBetaOptions& options = {}) {
    return AlphaBeta<B, E>{options, std::move(evaluator)};
}

} // namespace reversi::inline v1
