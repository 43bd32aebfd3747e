#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>

#include "../eval/heuristic_evaluator.hpp"
#include "parts/midgame.hpp"
#include "parts/root.hpp"

namespace reversi::inline v1 {

struct AlphaBetaOptions {
    Scoring scoring = Scoring::discs;
    /// Bytes for the transposition table.
    std::size_t memory = std::size_t{4} << 20;
    int threads = 1;
    /// Prune by Multi-ProbCut: much deeper in the same time, but no longer negamax's value.
    /// It takes a `CalibratedEvaluator`, such as the trained one; with another, nothing is pruned.
    bool selective = false;
};

/// The fast depth-limited searcher: iterative deepening and principal-variation search, with
/// aspiration windows and a transposition table. New or reset, and not selective, it returns the
/// value of `Negamax` at the same depth. Its default budget is 1,000,000 nodes.
template <BoardLike B, EvaluatorFor<B> E = HeuristicEvaluator>
class AlphaBeta {
public:
    AlphaBeta() : AlphaBeta(AlphaBetaOptions{}) {}

    explicit AlphaBeta(const AlphaBetaOptions& options, E evaluator = {})
        : midgame_(std::move(evaluator), options.scoring, options.memory, options.threads),
          confidence_(options.selective && CalibratedEvaluator<E> ? detail::playing_confidence
                                                                  : 0) {}

    SearchResult search(const B& board, const Limits& limits = {}) {
        return analyze(board, limits, 1);
    }

    /// Rates the best `count` moves.
    SearchResult analyze(const B& board, const Limits& limits = {}, int count = all_moves) {
        detail::Budget budget{limits, 1'000'000};
        if (is_over(board))
            return budget.stamped(detail::final_result(board, midgame_.scoring),
                                  StopReason::finished);
        midgame_.prepare(board);
        detail::Root<B> root{board, count};
        const auto plan = [&](const detail::Root<B>& so_far) -> std::optional<detail::Stage> {
            const int depth = so_far.stage().depth + 1;
            if (depth > (std::min)(so_far.empties(), budget.depth_limit()))
                return std::nullopt;
            return detail::Stage{.depth = depth, .confidence = confidence_};
        };
        const StopReason reason = detail::deepen(root, budget, plan, [&](const auto&... task) {
            return midgame_.search(task..., budget);
        });
        return budget.stamped(root.result(), reason);
    }

    /// Forgets every earlier search.
    void reset() noexcept { midgame_.reset(); }

private:
    detail::Midgame<B, E> midgame_;
    int confidence_;
};

/// An `AlphaBeta` with an evaluator whose type is hard to name, such as a lambda.
template <BoardLike B, EvaluatorFor<B> E>
[[nodiscard]] AlphaBeta<B, E> make_alpha_beta(E evaluator, const AlphaBetaOptions& options = {}) {
    return AlphaBeta<B, E>{options, std::move(evaluator)};
}

} // namespace reversi::inline v1
