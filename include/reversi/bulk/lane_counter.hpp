#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "../kernels/across.hpp"

namespace reversi::inline v1::detail {

/// Perft with a board in each lane, for counts too shallow to fill a slice. Every position is made
/// and every position above the last ply has its moves generated, as in a plain perft, but in
/// another order: moves wait in a queue for their ply, and a full queue is played in one go. That
/// keeps every lane busy, and leaves no loop whose length the processor has to guess.
template <int Width, int Height, class Kernels>
class LaneCounter {
    using T = Bits<Width * Height>;
    static constexpr std::size_t lanes = Kernels::lanes;
    using Many = Across<Width, Height, lanes>;

public:
    /// Precondition: `depth` is positive, and the open start's placements are over.
    static std::uint64_t count(const T& mine, const T& theirs, int depth) {
        REVERSI_ASSERT(depth > 0 && !Many::grid.is_opening(mine | theirs));
        std::vector<Queue> queues(static_cast<std::size_t>(depth));
        // The root is queued as the opponent's pass.
        queues.back().mine.set(0, theirs);
        queues.back().theirs.set(0, mine);
        queues.back().moves.set(0, Many::code({}));
        queues.back().size = 1;
        std::uint64_t leaves = 0;
        for (std::size_t below = queues.size(); below-- > 0;)
            leaves += flush(&queues[below], below);
        return leaves;
    }

private:
    /// A queue is played when it holds this many. The last two then share the first-level cache.
    static constexpr std::size_t full = 256 / word_count<T>;
    /// Moves are queued this many at a time, whether the position has that many or not.
    static constexpr std::size_t burst = 12;
    static constexpr std::size_t capacity = (full + Width * Height + 2 * burst + 7) / 8 * 8;

    struct Queue {
        Column<T, capacity> mine;
        Column<T, capacity> theirs;
        /// The code of the move to play. Once it is played, the moves that follow.
        Column<T, capacity> moves;
        std::size_t size = 0;
    };

    /// Empties a queue that has `below` more queues under it, and returns the leaves counted.
    static std::uint64_t flush(Queue* queue, std::size_t below) {
        return Kernels::enter(
            [](Queue* source, std::size_t rest) REVERSI_INLINE_LAMBDA -> std::uint64_t {
                play_all(*source);
                const std::uint64_t leaves =
                    rest == 0 ? count_moves(*source) : expand(source, rest);
                source->size = 0;
                return leaves;
            },
            queue, below);
    }

    static REVERSI_INLINE void play_all(Queue& queue) noexcept {
        // Moves are found in a loop of their own: the processor overlaps only short iterations.
        const std::size_t size = queue.size;
        for (std::size_t i = 0; i < size; i += lanes) {
            auto mine = queue.mine.template load<lanes>(i);
            auto theirs = queue.theirs.template load<lanes>(i);
            Many::play_coded(mine, theirs, queue.moves.template load<lanes>(i));
            queue.mine.store(i, mine);
            queue.theirs.store(i, theirs);
        }
    }

    static REVERSI_INLINE void find_moves(Queue& queue, std::size_t first) noexcept {
        queue.moves.store(first, Many::moves(queue.mine.template load<lanes>(first),
                                             queue.theirs.template load<lanes>(first)));
    }

    /// A position with no move has one child: a pass, or the finished game again.
    static REVERSI_INLINE std::size_t children(const T& moves) noexcept {
        return static_cast<std::size_t>(count_bits(moves)) + !any(moves);
    }

    static REVERSI_INLINE std::uint64_t count_moves(Queue& queue) noexcept {
        // Each vector is counted while the next is worked out, by units that would stand idle.
        const std::size_t size = queue.size;
        std::uint64_t leaves = 0;
        std::size_t first = 0;
        for (find_moves(queue, 0); first + lanes < size; first += lanes) {
            REVERSI_UNROLL
            for (std::size_t i = 0; i < lanes; ++i)
                leaves += children(queue.moves.at(first + i));
            find_moves(queue, first + lanes);
        }
        for (; first < size; ++first)
            leaves += children(queue.moves.at(first));
        return leaves;
    }

    static REVERSI_INLINE std::uint64_t expand(Queue* queue, std::size_t below) {
        for (std::size_t i = 0; i < queue->size; i += lanes)
            find_moves(*queue, i);
        Queue& next = queue[-1];
        std::uint64_t leaves = 0;
        std::size_t size = next.size;
        for (std::size_t i = 0; i < queue->size; ++i) {
            const auto mine = broadcast<lanes>(queue->mine.at(i));
            const auto theirs = broadcast<lanes>(queue->theirs.at(i));
            T moves = queue->moves.at(i);
            std::size_t slot = size;
            size += children(moves);
            do {
                REVERSI_UNROLL
                for (std::size_t j = 0; j < burst; j += lanes) {
                    next.mine.store(slot + j, mine);
                    next.theirs.store(slot + j, theirs);
                }
                REVERSI_UNROLL
                for (std::size_t j = 0; j < burst; ++j)
                    next.moves.set(slot + j, Many::take_code(moves));
                slot += burst;
            } while (slot < size);
            if (size >= full) {
                next.size = size;
                leaves += flush(&next, below - 1);
                size = 0;
            }
        }
        next.size = size;
        return leaves;
    }
};

} // namespace reversi::inline v1::detail
