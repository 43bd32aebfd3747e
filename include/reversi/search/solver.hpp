#pragma once

#include <cstddef>
#include <utility>

#include "../eval/heuristic_evaluator.hpp"
#include "parts/endgame.hpp"

namespace reversi::inline v1 {

/// What a `Solver` is to prove.
enum class Proof : unsigned char {
    margin,  ///< The exact margin, with the line that reaches it.
    outcome, ///< Only win, draw or loss, which is quicker.
};

struct SolverOptions {
    Scoring scoring = Scoring::discs;
    /// Bytes for all of its tables.
    std::size_t memory = std::size_t{16} << 20;
    int threads = 1;
    Proof proof = Proof::margin;
};

/// Finds the result of perfect play. With no limit it runs until it has proof, and each further
/// empty square roughly triples the time; stopped short of proof, it gives an estimate. The
/// evaluator only guides it, but the trained one makes deep solving faster.
template <BoardLike B, EvaluatorFor<B> E = HeuristicEvaluator>
class Solver {
public:
    Solver() : Solver(SolverOptions{}) {}

    explicit Solver(const SolverOptions& options, E evaluator = {})
        : endgame_(std::move(evaluator), options.scoring, options.memory, options.threads, 1),
          goal_(options.proof == Proof::margin ? Kind::exact : Kind::outcome) {}

    SearchResult search(const B& board, const Limits& limits = {}) {
        return analyze(board, limits, 1);
    }

    /// Solves the best `count` moves.
    SearchResult analyze(const B& board, const Limits& limits = {}, int count = all_moves) {
        detail::Budget budget{limits, detail::no_node_limit};
        if (is_over(board))
            return budget.stamped(detail::final_result(board, endgame_.midgame().scoring),
                                  StopReason::finished);
        endgame_.prepare(board);
        detail::Root<B> root{board, count};
        const auto plan = [&](const detail::Root<B>& so_far) {
            return detail::toward_proof<E>(so_far, goal_,
                                           detail::depth_before_solving<E>(so_far.empties()),
                                           budget.depth_limit());
        };
        const StopReason reason = detail::deepen(root, budget, plan, [&](const auto&... task) {
            return endgame_.search(task..., budget);
        });
        return budget.stamped(root.result(), reason);
    }

    /// Forgets every earlier search.
    void reset() noexcept { endgame_.reset(); }

private:
    using Kind = detail::Stage::Kind;

    detail::Endgame<B, E> endgame_;
    Kind goal_;
};

/// A `Solver` with an evaluator whose type is hard to name, such as a lambda.
template <BoardLike B, EvaluatorFor<B> E>
[[nodiscard]] Solver<B, E> make_solver(E evaluator, const SolverOptions& options = {}) {
    return Solver<B, E>{options, std::move(evaluator)};
}

} // namespace reversi::inline v1
