#pragma once

#include "evaluator.hpp"
#include "terms.hpp"

namespace reversi::inline v1 {

/// The default evaluator: the rules of thumb of a club player, for any board and variant.
class HeuristicEvaluator {
public:
    /// An estimate for the side to move.
    template <BoardLike B>
    Score operator()(const B& board) const {
        return Score::hundredths(rate(detail::Portable{}, board, detail::Rules<B>::moves(board)));
    }

private:
    template <class, class, class>
    friend struct detail::Rater;

    // In hundredths of a disc, as the factors in terms.hpp are.
    static constexpr int last_move = 150;
    static constexpr int per_disc = 30;
    /// From this many empties on, parity and the plain disc count begin to matter.
    static constexpr int endgame = 16;

    template <class Kernels, class B, class T>
    static REVERSI_INLINE int rate(Kernels /*kernels*/, const B& board, const T& moves) {
        const detail::Terms terms = detail::terms_of<Kernels>(board, moves);
        const Goal goal = detail::BoardTraits<B>::goal(board);
        int value = goal == Goal::most ? detail::weighted(terms, detail::thumb_for_most)
                                       : detail::weighted(terms, detail::thumb_for_fewest);
        if (const int empties = detail::Rules<B>::empties(board); empties < endgame) {
            const int parity = empties % 2 == 1 ? last_move : -last_move;
            const int lead = parity + per_disc * terms[detail::term::discs];
            value += detail::sign_of(goal) * lead * (endgame - empties) / endgame;
        }
        return detail::estimate_of(Score::hundredths(value));
    }
};

template <>
inline constexpr bool detail::is_tuned<HeuristicEvaluator> = true;

} // namespace reversi::inline v1
