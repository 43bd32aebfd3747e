#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "../board/bit_board.hpp"
#include "../board/scoring.hpp"
#include "../core/threads.hpp"
#include "../kernels/dispatch.hpp"
#include "leaf_counter.hpp"

namespace reversi::inline v1 {

struct PerftOptions {
    int threads = 1;
};

/// The leaves below one first move.
struct MoveLeaves {
    Move move = Move::pass();
    std::uint64_t leaves = 0;
};

namespace detail {

/// The legal moves; or else the pass, whether or not the game is over.
template <BoardLike B>
std::vector<Move> moves_or_pass(const B& board) {
    std::vector<Move> moves;
    for (const Square square : board.legal_moves())
        moves.emplace_back(square);
    if (moves.empty())
        moves.push_back(Move::pass());
    return moves;
}

template <BoardLike B>
std::uint64_t count_leaves(const B& board, int depth) {
    if (depth <= 0)
        return 1;
    if constexpr (IsBitBoard<B>) {
        // A small tree does not repay setting up the queues.
        if (depth > 3 && !detail::is_opening(board))
            return dispatch_widest<B>([&](auto kernels) {
                return LeafCounter<B::size().width, B::size().height, decltype(kernels)>::count(
                    Raw::mine(board), Raw::theirs(board), depth);
            });
    }
    std::uint64_t leaves = 0;
    const auto& moves = board.legal_moves();
    if constexpr (IsOnBitSets<B>) {
        if (depth == 1)
            return static_cast<std::uint64_t>((std::max)(moves.size(), 1));
    }
    for (const Square square : moves)
        leaves += depth == 1 ? 1 : count_leaves(after_unchecked(board, square), depth - 1);
    if (leaves > 0)
        return leaves;
    return is_over(board) ? 1 : count_leaves(after_unchecked(board, Move::pass()), depth - 1);
}

} // namespace detail

/// The number of leaves of the game tree `depth` plies down, for testing and timing move
/// generation. A pass uses a ply, and a finished game is one leaf at every later depth. Nothing is
/// hashed or mirrored, and only the last ply is counted without being played.
template <BoardLike B>
[[nodiscard]] std::uint64_t perft(const B& board, int depth, const PerftOptions& options = {}) {
    // By then every game is over, even with a pass before each move.
    depth = (std::min)(depth, 2 * empty_count(board));
    const std::size_t threads = detail::thread_count(options.threads);

    // Many more subtrees than threads, so that none is left long with the last one.
    std::vector<B> subtrees{board};
    for (; threads > 1 && depth > 6 && subtrees.size() < 64 * threads; --depth) {
        std::vector<B> children;
        for (const B& parent : subtrees) {
            for (const Move move : detail::moves_or_pass(parent))
                children.push_back(after_unchecked(parent, move));
        }
        subtrees.swap(children);
    }

    std::atomic<std::size_t> next{0};
    std::atomic<bool> halt{false};
    std::vector<std::uint64_t> counts(threads);
    detail::ThreadPool{}.run((std::min)(threads, subtrees.size()), halt, [&](std::size_t thread) {
        for (std::size_t i = next++; i < subtrees.size() && !halt; i = next++)
            counts[thread] += detail::count_leaves(subtrees[i], depth);
    });
    std::uint64_t leaves = 0;
    for (const std::uint64_t count : counts)
        leaves += count;
    return leaves;
}

/// `perft` for each first move, which may be the pass. Empty if the game is over or `depth` is not
/// positive.
template <BoardLike B>
[[nodiscard]] std::vector<MoveLeaves> perft_by_move(const B& board, int depth,
                                                    const PerftOptions& options = {}) {
    std::vector<MoveLeaves> counts;
    if (depth > 0 && !is_over(board)) {
        for (const Move move : detail::moves_or_pass(board))
            counts.push_back({move, perft(after_unchecked(board, move), depth - 1, options)});
    }
    return counts;
}

} // namespace reversi::inline v1
