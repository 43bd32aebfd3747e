#pragma once

#include "../../value.hpp"

namespace reversi::inline v1::detail {

/// What a search is for. Unless it is to solve or to label, a limit may well come before the proof.
/// To label is to solve for the margin and the move alone, with no line.
enum class Purpose : unsigned char { play, analyze, review, solve, label };

/// The ProbCut confidence for play. To tune it, use `bench/run tune` on games.
inline constexpr int playing_confidence = 155;

/// One pass over the root's moves. A search is a series of stages, each dearer than the last.
///
/// The driver only compares a stage's values with each other, so it holds them as plain numbers.
/// They are `Hundredths` in a midgame stage and a `Margin` in the others.
struct Stage {
    enum class Kind : unsigned char {
        midgame,   ///< To `depth`.
        selective, ///< To the end, with ProbCut.
        outcome,   ///< To the end, for win, draw or loss.
        exact,     ///< To the end, for the margin.
    };

    Kind kind = Kind::midgame;
    int depth = 0;
    /// For ProbCut, in hundredths of a standard deviation; zero for none.
    int confidence = 0;
    /// Whether a line that comes near the end of the game is followed all the way, past `depth`.
    bool solves_leaves = false;
    /// Whether the best line is wanted. If not, null windows will do, which near the end of the
    /// game have much faster code.
    bool needs_line = true;

    /// `empties`, here and below, are those at the root.
    [[nodiscard]] bool is_proof(int empties) const noexcept {
        return kind != Kind::selective && depth >= empties;
    }

    [[nodiscard]] Score score(int value, int empties) const noexcept {
        if (kind == Kind::midgame)
            return score_of(Hundredths{value}, depth >= empties);
        if (kind == Kind::outcome)
            return proof_of(Margin{value});
        return kind == Kind::selective ? Score::discs(value) : Score::exact(value);
    }

    /// The value to expect, from the last stage's score. `parity` is that of the number of squares.
    [[nodiscard]] int expected(Score last, int empties, int parity) const noexcept {
        const int hundredths = last.expected_hundredths();
        if (kind == Kind::midgame && depth < empties)
            return last.is_loss() ? as_int(-above(won)) : hundredths;
        // Margins have that parity, unless the game ends early.
        const int even = hundredths - 100 * parity;
        const Margin margin{(even + (even < 0 ? -100 : 100)) / 200 * 2 + parity};
        return kind == Kind::midgame ? as_int(finished_with(margin)) : as_int(margin);
    }

    /// Half the width of the first aspiration window, or zero for a null window.
    [[nodiscard]] int first_step(int empties) const noexcept {
        // The first searches are too cheap, and too unsteady, for a narrow window to pay.
        if (kind == Kind::midgame && depth < 4)
            return 2 * infinite<int>;
        return !needs_line ? 0 : depth >= empties ? 1 : 400;
    }

    /// Whether a move's search lasts long enough for other threads to help.
    [[nodiscard]] constexpr bool is_worth_sharing() const noexcept {
        const int least_depth = kind == Kind::midgame ? 8 : 17;
        return depth >= least_depth + (confidence != 0 ? 3 : 0);
    }
};

} // namespace reversi::inline v1::detail
