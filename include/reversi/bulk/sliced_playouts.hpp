#pragma once

#include <cstddef>

#include "../core/random.hpp"
#include "../kernels/sliced/boards.hpp"

namespace reversi::inline v1::detail {

/// Random games on bit-sliced boards, all in step. Each is the game that `random_playout` plays
/// with its generator.
template <class Geometry, std::size_t N>
class SlicedPlayouts {
    using Boards = SlicedBoards<Geometry, N>;
    using Slice = typename Boards::Slice;
    using Numbers = typename Boards::Numbers;

public:
    static constexpr std::size_t capacity = Boards::Words::capacity;

    /// The positions, past the open start.
    typename Boards::Words words;
    Random randoms[capacity];

    explicit SlicedPlayouts(Geometry geometry) noexcept : boards_(geometry) {}

    /// Plays every game to its end. In `words`, the side that was to move still comes first.
    REVERSI_INLINE void play_out() noexcept {
        boards_.load(words);
        moved_last_ = {};
        // A game that is over keeps passing, until two plies go by in which none has a move.
        bool is_odd_ply = false;
        for (int idle_plies = 0; idle_plies < 2 || is_odd_ply; is_odd_ply = !is_odd_ply) {
            const Numbers counts = boards_.find_moves();
            const Slice moving = counts.nonzero();
            idle_plies = count_bits(moving) == 0 ? idle_plies + 1 : 0;
            moved_last_ = is_odd_ply ? moved_last_ & ~moving : moved_last_ | moving;
            // Each board passes over as many of its moves as its rank says, and takes the next.
            // Its rank then wraps around to more than the moves left, so it takes no second one.
            Numbers ranks = draw_ranks(counts);
            boards_.play([&](const Slice& legal, const Slice& /*last*/)
                             REVERSI_INLINE_LAMBDA { return ranks.count_down(legal); });
            boards_.descend();
        }
        boards_.store(words);
    }

    /// Whether the side that was to move at first put down the game's last disc.
    [[nodiscard]] bool has_turned(std::size_t board) const noexcept {
        return ((moved_last_[board % N] >> (board / N)) & 1) != 0;
    }

private:
    /// For each board, a number below its count.
    REVERSI_INLINE Numbers draw_ranks(const Numbers& counts) noexcept {
        Numbers ranks;
        for (std::size_t offset = 0; offset < 8; ++offset) {
            const Slice bounds = counts.bytes(static_cast<int>(offset));
            Slice drawn;
            for (std::size_t byte = 0; byte < 8; ++byte) {
                const int shift = static_cast<int>(8 * byte);
                drawn =
                    drawn | draw(&randoms[(8 * byte + offset) * N], (bounds >> shift) & Slice{255})
                                << shift;
            }
            ranks.set_bytes(static_cast<int>(offset), drawn);
        }
        return ranks;
    }

    /// `scale(random.next(), bound)` in each lane.
    static REVERSI_INLINE Slice draw(Random* random, const Slice& bounds) noexcept {
        if constexpr (N == 2) {
            // Narrow vectors multiply more slowly than plain registers.
            const auto one = [&](std::size_t lane) REVERSI_INLINE_LAMBDA {
                return static_cast<Word>(
                    scale(random[lane].next(), static_cast<int>(bounds[lane])));
            };
            return pair_of(one(0), one(1));
        } else {
            static_assert(sizeof(Random) == sizeof(Word));
            const Slice states = Slice::load(random) + Slice{split_mix_step};
            states.store(random);
            return ((split_mix(states) >> 32) * bounds) >> 32;
        }
    }

    Boards boards_;
    alignas(sizeof(Slice)) Slice moved_last_;
};

} // namespace reversi::inline v1::detail
