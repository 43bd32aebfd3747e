#pragma once

#include "../board/dispatch.hpp"
#include "../board/rules.hpp"
#include "../core/random.hpp"

namespace reversi::inline v1 {
namespace detail {

template <class Kernels, class B>
REVERSI_INLINE B play_randomly(B board, Random& random) {
    using Play = Rules<B, Kernels>;
    for (bool passed = false;;) {
        const auto moves = Play::moves(board);
        // A pass draws a number too, as it does in a batch, where the games go in step.
        const int rank = scale(random.next(), count_bits(moves));
        if (any(moves)) {
            board = Play::play(board, Play::nth_move(moves, rank));
            passed = false;
        } else {
            board = Play::pass(board);
            if (passed)
                return board;
            passed = true;
        }
    }
}

} // namespace detail

/// The end of a game of uniformly random moves from `board`. `Batch::play_out` does many at once.
template <BoardLike B>
[[nodiscard]] B random_playout(const B& board, Random& random) {
    return detail::run_tuned<B>([&](auto kernels) REVERSI_INLINE_LAMBDA {
        return detail::play_randomly<decltype(kernels)>(board, random);
    });
}

} // namespace reversi::inline v1
