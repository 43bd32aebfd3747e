#pragma once

#include <cstddef>
#include <utility>

#include "../eval/heuristic_evaluator.hpp"
#include "alpha_beta/plans.hpp"
#include "alpha_beta/trees/solving_trees.hpp"

namespace reversi::inline v1 {

/// What a `Solver` is to prove.
enum class Proof : unsigned char {
    margin,  ///< The exact margin, with the line that reaches it.
    outcome, ///< Only win, draw or loss, which is quicker.
};

/// The options for a `Solver`.
struct SolverOptions {
    /// Who gets the empty squares of a finished game. It can change the best move.
    Scoring scoring = Scoring::discs;
    /// Bytes for all of its tables.
    std::size_t memory = std::size_t{16} << 20;
    /// They share one search. A number outside 1 to 64 counts as the nearest of them.
    int threads = 1;
    /// The exact margin, or only who wins.
    Proof proof = Proof::margin;
};

namespace detail {

template <class B>
SearchResult prove(const TreesFor<B>& trees, const B& board, const Limits& limits, int count,
                   const SolverOptions& options) {
    Budget budget{limits, no_node_limit};
    ProofPlan plan{options.proof == Proof::margin ? Stage::Kind::exact : Stage::Kind::outcome,
                   Purpose::solve};
    return Driver{budget, count, options.threads}.run(plan, trees.at(board));
}

} // namespace detail

/// Finds the result of perfect play. With no limit it runs until it has proof, and each further
/// empty square roughly triples the time; stopped short of proof, it gives an estimate. The
/// evaluator only guides it, but the trained one makes deep solving faster.
template <BoardLike B, EvaluatorFor<B> E = HeuristicEvaluator>
class Solver {
public:
    /// With the default options and evaluator.
    Solver() : Solver(SolverOptions{}) {}

    /// Keeps its own copy of the evaluator.
    explicit Solver(const SolverOptions& options, E evaluator = {})
        : options_(options),
          trees_(detail::make_solving_trees<B, E>(std::move(evaluator), options.scoring,
                                                  options.memory, options.threads, 1, nullptr)) {}

    /// Finds a best move. The score `is_proven()`, unless a limit came first.
    SearchResult search(const B& board, const Limits& limits = {}) {
        return analyze(board, limits, 1);
    }

    /// Solves the best `count` moves.
    SearchResult analyze(const B& board, const Limits& limits = {}, int count = all_moves) {
        return detail::prove(trees_, board, limits, count, options_);
    }

    /// Who gets the empty squares, in the margins that it gives.
    [[nodiscard]] Scoring scoring() const noexcept { return options_.scoring; }

    /// Forgets every earlier search.
    void reset() noexcept { trees_.trees->forget(); }

private:
    SolverOptions options_;
    detail::TreesFor<B> trees_;
};

/// A `Solver` with an evaluator whose type is hard to name, such as a lambda.
template <BoardLike B, EvaluatorFor<B> E>
[[nodiscard]] Solver<B, E> make_solver(E evaluator, const SolverOptions& options = {}) {
    return Solver<B, E>{options, std::move(evaluator)};
}

} // namespace reversi::inline v1
