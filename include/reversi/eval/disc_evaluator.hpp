#pragma once

#include "../board/scoring.hpp"
#include "score.hpp"

namespace reversi::inline v1 {

/// Rates a position by who has more discs now, as a beginner does. It is weak until the very end.
struct DiscEvaluator {
    /// The side to move's `margin` as the board stands, as an estimate.
    template <BoardLike B>
    constexpr Score operator()(const B& board) const {
        return Score::discs(margin(board, board.turn()));
    }
};

} // namespace reversi::inline v1
