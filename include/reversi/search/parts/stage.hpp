#pragma once

#include "../../eval/evaluator.hpp"
#include "../value.hpp"

namespace reversi::inline v1::detail {

/// One pass over the root's moves. A search is a series of stages, each dearer than the last.
struct Stage {
    enum class Kind : unsigned char {
        midgame,   ///< To `depth`, in the values of value.hpp.
        selective, ///< To the end, in discs, guessing where `confidence` allows.
        outcome,   ///< To the end, for win, draw or loss.
        exact,     ///< To the end, in discs.
    };

    Kind kind = Kind::midgame;
    int depth = 0;
    /// For ProbCut, in hundredths of a standard deviation; zero for none.
    int confidence = 0;

    /// `empties` are those at the root.
    [[nodiscard]] bool is_proof(int empties) const noexcept {
        return kind != Kind::selective && depth >= empties;
    }

    [[nodiscard]] Score score_of(int value, int empties) const noexcept {
        if (kind == Kind::midgame)
            return score_of_value(value, depth >= empties);
        if (kind == Kind::outcome && value != 0)
            return value > 0 ? Score::win() : Score::loss();
        return kind == Kind::selective ? Score::discs(value) : Score::exact(value);
    }

    /// The value to expect, from the last stage's score.
    [[nodiscard]] int expected(Score score, int empties) const noexcept {
        const int hundredths = score.in_hundredths().value_or(score.is_win() ? 200 : -200);
        if (kind == Kind::midgame && depth < empties)
            return score.is_loss() ? -won - 1 : hundredths;
        // Margins are even, unless the game ends early.
        const int margin = (hundredths + (hundredths < 0 ? -100 : 100)) / 200 * 2;
        return kind == Kind::midgame ? value_of_margin(margin) : margin;
    }

    /// Half the width of the first aspiration window.
    [[nodiscard]] int first_step(int empties) const noexcept {
        // The first searches are too cheap, and too unsteady, for a narrow window to pay.
        if (kind == Kind::midgame && depth < 4)
            return 2 * infinite;
        return depth >= empties ? 1 : 250;
    }
};

} // namespace reversi::inline v1::detail
