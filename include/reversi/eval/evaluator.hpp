// What searchers ask of an evaluator.
#pragma once

#include <concepts>

#include "../board/rules.hpp"
#include "score.hpp"

namespace reversi::inline v1 {

/// Rates a position for the side to move; a lambda will do. Searchers ask it only about positions
/// where that side has a move. Whatever it returns is taken as an estimate: a win or a loss as the
/// largest there is, and a win rate as one disc for each point above 50%. With several threads,
/// they all call it at once.
template <class E, class B>
concept EvaluatorFor = requires(E& evaluator, const B& board) {
    { evaluator(board) } -> std::convertible_to<Score>;
};

/// An evaluator that also carries a `State` down the tree, to spare work at each position.
/// `update` is given the positions before and after one ply, which may be a pass.
template <class E, class B>
concept IncrementalEvaluatorFor = EvaluatorFor<E, B> &&
    requires(E& evaluator, const B& board, const typename E::State& state) {
    { evaluator.prepare(board) } -> std::same_as<typename E::State>;
    { evaluator.update(state, board, board) } -> std::same_as<typename E::State>;
    { evaluator(board, state) } -> std::convertible_to<Score>;
};

/// An evaluator that knows how far to trust itself, which lets a search prune by Multi-ProbCut.
/// `spread(empties, shallow, deep)` is the standard deviation, in hundredths of a disc, between the
/// values of searches to those two depths. A `deep` equal to `empties` means the exact margin.
template <class E>
concept CalibratedEvaluator = requires(const E& evaluator, int number) {
    { evaluator.spread(number, number, number) } -> std::convertible_to<int>;
};

namespace detail {

/// What an evaluator said, as an estimate in hundredths. Its wins outrank all of its guesses.
REVERSI_INLINE constexpr int estimate_of(Score score) noexcept {
    if (score.kind() == Score::Kind::win || score.kind() == Score::Kind::loss) [[unlikely]]
        return score.is_win() ? Score::max_hundredths : -Score::max_hundredths;
    return score.expected_hundredths();
}

template <class E>
inline constexpr bool is_tuned = false;

struct NoState {};

/// The one way in which searches use every kind of evaluator. The library's own evaluators have a
/// private `rate`, which uses the kernels and the moves that the search has already found.
template <class B, class E, class Kernels>
struct Rater {
    using State = NoState;

    static REVERSI_INLINE State prepare(E& /*evaluator*/, const B& /*board*/) { return {}; }

    static REVERSI_INLINE State update(E& /*evaluator*/, const State& /*state*/,
                                       const B& /*before*/, const B& /*after*/) {
        return {};
    }

    /// `moves` are those of the side to move.
    static REVERSI_INLINE int rate(E& evaluator, const B& board, const State& /*state*/,
                                   const typename Rules<B>::Bits& moves) {
        if constexpr (is_tuned<E>)
            return evaluator.rate(Kernels{}, board, moves);
        else
            return estimate_of(evaluator(board));
    }
};

template <class B, IncrementalEvaluatorFor<B> E, class Kernels>
struct Rater<B, E, Kernels> {
    using State = typename E::State;

    static REVERSI_INLINE State prepare(E& evaluator, const B& board) {
        return evaluator.prepare(board);
    }

    static REVERSI_INLINE State update(E& evaluator, const State& state, const B& before,
                                       const B& after) {
        return evaluator.update(state, before, after);
    }

    static REVERSI_INLINE int rate(E& evaluator, const B& board, const State& state,
                                   const typename Rules<B>::Bits& moves) {
        if constexpr (is_tuned<E>)
            return evaluator.rate(Kernels{}, board, state, moves);
        else
            return estimate_of(evaluator(board, state));
    }
};

} // namespace detail
} // namespace reversi::inline v1
