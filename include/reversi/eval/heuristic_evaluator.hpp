#pragma once

#include "../board/stability.hpp"
#include "evaluator.hpp"

namespace reversi::inline v1 {

/// The default evaluator: the rules of thumb of a club player, for any board and size.
class HeuristicEvaluator {
public:
    template <BoardLike B>
    Score operator()(const B& board) const {
        return Score::hundredths(rate(detail::Portable{}, board, detail::Rules<B>::moves(board)));
    }

private:
    template <class, class, class>
    friend struct detail::Rater;

    // In hundredths of a disc. To change one, play the two versions against each other with the
    // tool's `match`, on 6x6, 8x8 and 10x10.
    static constexpr int per_corner = 700;
    static constexpr int per_x_square = -450; // Diagonally next to an empty corner.
    static constexpr int per_c_square = -150; // Along the edge next to an empty corner.
    static constexpr int per_move = 100;
    static constexpr int per_frontier_disc = -50;
    static constexpr int per_stable_disc = 90;
    static constexpr int last_move = 150;
    /// From this many empties on, parity and the plain disc count begin to matter.
    static constexpr int endgame = 16;

    template <class Kernels, class B, class T>
    static REVERSI_INLINE int rate(Kernels /*kernels*/, const B& board, const T& moves) {
        using Play = detail::Rules<B, Kernels>;
        const auto& grid = detail::BoardTraits<B>::grid(board);
        const T mine = Play::mine(board);
        const T theirs = Play::theirs(board);
        const T empty = grid.all & ~(mine | theirs);
        const auto lead = [&](const T& squares) {
            return detail::count_bits(mine & squares) - detail::count_bits(theirs & squares);
        };

        const T replies = Play::moves(Play::pass(board));
        const T beside_corner = grid.neighbors(grid.corners & empty);
        const T interior = grid.axes[2].inner;
        int value = per_move * (detail::count_bits(moves) - detail::count_bits(replies)) +
                    per_frontier_disc * lead(grid.neighbors(empty)) +
                    per_x_square * lead(beside_corner & interior) +
                    per_c_square * lead(beside_corner & ~interior);

        // Until a corner is taken, stable discs are too rare to look for.
        if (detail::any(grid.corners & ~empty)) {
            const auto safe = detail::safe_squares(grid, mine | theirs);
            value += per_corner * lead(grid.corners) +
                     per_stable_disc * lead(detail::stable_bits(grid, safe, mine) |
                                            detail::stable_bits(grid, safe, theirs));
        }
        if (const int empties = detail::count_bits(empty); empties < endgame) {
            const int parity = empties % 2 == 1 ? last_move : -last_move;
            value += (parity + 30 * lead(grid.all)) * (endgame - empties) / endgame;
        }
        return detail::estimate_of(Score::hundredths(value));
    }
};

template <>
inline constexpr bool detail::is_tuned<HeuristicEvaluator> = true;

} // namespace reversi::inline v1
