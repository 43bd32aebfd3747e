#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "../board/bit_board.hpp"
#include "../board/dispatch.hpp"
#include "../board/scoring.hpp"
#include "../core/threads.hpp"
#include "lane_counter.hpp"
#include "sliced_counter.hpp"

namespace reversi::inline v1 {

/// How `perft` and `perft_by_move` run. The counts do not depend on it.
struct PerftOptions {
    /// A number outside 1 to 64 counts as the nearest of them.
    int threads = 1;
};

/// The leaves below one first move.
struct MoveLeaves {
    Move move = Move::pass(); ///< It may be the pass.
    std::uint64_t leaves = 0; ///< Those of the whole depth that begin with `move`.
};

namespace detail {

/// The legal moves; or else the pass, whether or not the game is over.
template <BoardLike B>
std::vector<Move> moves_or_pass(const B& board) {
    std::vector<Move> moves;
    for (const Square square : board.legal_moves())
        moves.push_back(Move{square});
    if (moves.empty())
        moves.push_back(Move::pass());
    return moves;
}

// To tune these, time perft at every depth. A smaller tree does not repay setting up.
inline constexpr int least_depth_for_lanes = 4;
inline constexpr int least_depth_for_slices = 7;

/// The plain perft. Once the open start is over, it offers each position to `take(board, depth)`,
/// which gives true if it has counted the leaves itself.
template <BoardLike B, class Take>
std::uint64_t count_leaves(const B& board, int depth, Take take) {
    if (depth <= 0)
        return 1;
    if constexpr (IsOnBitSets<B>) {
        if (depth == 1)
            return static_cast<std::uint64_t>((std::max)(board.legal_moves().size(), 1));
        if (depth >= least_depth_for_lanes && !detail::is_opening(board) && take(board, depth))
            return 0;
    }
    std::uint64_t leaves = 0;
    bool can_move = false;
    for (const Square square : board.legal_moves()) {
        leaves += depth == 1 ? 1 : count_leaves(after_unchecked(board, square), depth - 1, take);
        can_move = true;
    }
    if (can_move)
        return leaves;
    return is_over(board) ? 1 : count_leaves(after_unchecked(board, Move::pass()), depth - 1, take);
}

/// Counts the leaves below all the positions that `next()` points to, until it gives null.
template <BoardLike B, class Next>
std::uint64_t count_subtrees(int depth, Next next) {
    std::uint64_t leaves = 0;
    const auto count_all = [&](auto take) {
        while (const B* const board = next()) {
            const std::uint64_t not_taken = count_leaves(*board, depth, take);
            leaves += not_taken;
        }
    };
    if constexpr (!IsOnBitSets<B>) {
        count_all(nullptr);
    } else {
        dispatch_widest<B>([&]<class Kernels>(Kernels) {
            std::optional<SlicedCounter<GeometryOf<B>, Kernels>> slices;
            // The widest slices take a ply more to fill, unless there is more than one subtree.
            int later = IsBitBoard<B> && Kernels::lanes == max_lanes ? 1 : 0;
            count_all([&](const B& board, int plies) {
                if (plies >= least_depth_for_slices + std::exchange(later, 0) && !slices)
                    slices.emplace(Raw::geometry(board));
                if (slices)
                    slices->add(Raw::mine(board), Raw::theirs(board), plies);
                else if constexpr (IsBitBoard<B>)
                    leaves += LaneCounter<B::size().width, B::size().height, Kernels>::count(
                        Raw::mine(board), Raw::theirs(board), plies);
                return slices || IsBitBoard<B>;
            });
            leaves += slices ? slices->finish() : 0;
        });
    }
    return leaves;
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
    if (threads == 1)
        return detail::count_subtrees<B>(
            depth, [only = &board]() mutable { return std::exchange(only, nullptr); });

    // Many more subtrees than threads, so that none is left long with the last one.
    std::vector<B> subtrees{board};
    for (; depth > detail::least_depth_for_slices && subtrees.size() < 64 * threads; --depth) {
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
        counts[thread] = detail::count_subtrees<B>(depth, [&]() -> const B* {
            const std::size_t i = next++;
            return i < subtrees.size() && !halt ? &subtrees[i] : nullptr;
        });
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
