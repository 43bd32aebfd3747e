// What a model may say of a position.
#pragma once

#include <cstddef>
#include <limits>
#include <span>
#include <string>

#include "../../board/board_like.hpp"
#include "../../game/move_text.hpp"

namespace reversi::inline v1 {

/// Checks a model's answer on one position, as `Mcts` and `SelfPlay` do. `priors` has a number for
/// each square. That of a legal move must be finite and not negative, and `value` from -1 to 1,
/// give or take the 0.01 that rounding in 16 bits can add.
template <BoardLike B>
Expected<void> validate_answer(const B& board, std::span<const float> priors, float value) {
    const Size size = board.size();
    REVERSI_ASSERT(priors.size() >= static_cast<std::size_t>(size.area()));
    // NaN is within no range.
    const auto is_within = [](float number, float least, float most) {
        return number >= least && number <= most;
    };
    if (!is_within(value, -1.01F, 1.01F))
        return Error{ErrorCode::out_of_range, "the value is not a number from -1 to 1"};
    for (const Square square : board.legal_moves()) {
        const float prior = priors[static_cast<std::size_t>(size.index(square))];
        if (!is_within(prior, 0, (std::numeric_limits<float>::max)()))
            return Error{ErrorCode::out_of_range, "the prior of " + to_string(square) +
                                                      " is negative, infinite or not a number"};
    }
    return {};
}

} // namespace reversi::inline v1
