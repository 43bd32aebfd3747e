#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <utility>

#include "../kernels/sliced/boards.hpp"

namespace reversi::inline v1::detail {

/// Perft on bit-sliced boards. Every position is made, and every position above the last ply has
/// its moves generated, as in a plain perft, but in another order.
///
/// In the last few plies, positions wait in buckets by their number of moves. A full bucket is
/// sliced and played in rounds, one move of each board in a round, so that every bit has work in
/// every round.
template <class Geometry, class Kernels>
class SlicedCounter {
    using T = typename Geometry::Bits;
    static constexpr std::size_t lanes = Kernels::lanes;
    using Boards = SlicedBoards<Geometry, lanes>;
    using Slice = typename Boards::Slice;
    using Words = typename Boards::Words;

    // To tune these, time perft at every depth from 4 up.

    /// Positions further from the leaves than this are too few to matter, and go one at a time.
    static constexpr int deepest_sliced = 5;
    /// Fewer boards than this are quicker one at a time than in a slice.
    static constexpr std::size_t least_boards = 48;
    /// Positions with more moves than this share the last bucket.
    static constexpr std::size_t bucket_count = 24;

public:
    /// The buckets are not zeroed, so a small count touches little of their memory.
    explicit SlicedCounter(Geometry geometry)
        : geometry_(geometry), plies_(new Ply[deepest_sliced - 1]) {}

    /// Counts the leaves below a position, or leaves some for `finish`.
    /// Precondition: `depth` is at least 2, and the open start's placements are over.
    void add(const T& mine, const T& theirs, int depth) {
        REVERSI_ASSERT(depth >= 2 && !geometry_.is_opening(mine | theirs));
        Kernels::template call<&SlicedCounter::expand>(this, mine, theirs, depth);
    }

    /// The leaves below all positions that were added.
    std::uint64_t finish() {
        for (int depth = deepest_sliced; depth >= 2; --depth)
            Kernels::template call<&SlicedCounter::drain>(this, depth);
        return leaves_;
    }

private:
    /// The positions that are one distance from the leaves.
    struct Ply {
        /// By the number of moves. Bucket 0 has the passes, and at the end it takes all the rest.
        Words buckets[bucket_count];
        std::size_t sizes[bucket_count]{};
        Words children;
        std::unique_ptr<Boards> boards;
    };

    Ply& ply_at(int depth) noexcept { return plies_[static_cast<std::size_t>(depth - 2)]; }

    REVERSI_INLINE void put(Ply& ply, int depth, std::size_t moves, const T& mine,
                            const T& theirs) {
        const std::size_t bucket = (std::min)(moves, bucket_count - 1);
        const std::size_t place = ply.sizes[bucket]++;
        ply.buckets[bucket].set(place, mine, theirs);
        if (place + 1 == Words::capacity) [[unlikely]]
            Kernels::template call<&SlicedCounter::play_bucket>(this, depth, bucket);
    }

    /// Makes a position's children one at a time. With no move it has one child, the pass.
    REVERSI_INLINE void expand(const T& mine, const T& theirs, int depth) {
        T moves = moves_on<Kernels>(geometry_, mine, theirs);
        if (!any(moves) && !any(moves_on<Kernels>(geometry_, theirs, mine))) [[unlikely]] {
            ++leaves_;
            return;
        }
        do {
            T disc{};
            T flipped{};
            if (any(moves)) {
                const int move = pop_lowest(moves);
                disc = single_bit<T>(move);
                flipped = Kernels::flips(geometry_.frame(), mine, theirs, move);
            }
            const T next = theirs ^ flipped;
            const T mover = mine ^ flipped ^ disc;
            if (depth - 1 > deepest_sliced) {
                add(next, mover, depth - 1);
                continue;
            }
            const auto replies =
                static_cast<std::size_t>(count_bits(moves_on<Kernels>(geometry_, next, mover)));
            if (depth == 2)
                leaves_ += (std::max)(replies, std::size_t{1});
            else
                put(ply_at(depth - 1), depth - 1, replies, next, mover);
        } while (any(moves));
    }

    REVERSI_INLINE void play_bucket(int depth, std::size_t bucket) {
        Ply& ply = ply_at(depth);
        if (!ply.boards)
            make_ready(ply);
        Boards& boards = *ply.boards;
        Slice playing = first_bits<lanes>(std::exchange(ply.sizes[bucket], 0));
        boards.load(ply.buckets[bucket]);
        auto left = boards.find_moves();
        SlicedNumbers<lanes, 2 * Boards::Numbers::plane_count> leaves;
        // A board looks for its next move from the square after its last, and at first from a1.
        for (Slice looking = playing; count_bits(playing) != 0; looking = {}) {
            boards.play([&](const Slice& legal, const Slice& last) REVERSI_INLINE_LAMBDA {
                const Slice chosen = looking & legal;
                looking = (looking & ~legal) | last;
                return chosen;
            });
            auto replies = boards.count_replies();
            if (depth == 2) {
                replies.planes[0] = replies.planes[0] | ~replies.nonzero(); // A pass is one leaf.
                leaves.add(replies, playing);
            } else {
                put_children(depth, replies, playing);
            }
            // `left` counts the moves not yet played. A board that had none has just passed.
            const Slice passed = left.count_down(playing);
            playing = playing & ~passed & left.nonzero();
        }
        leaves_ += leaves.sum();
    }

    REVERSI_NOINLINE void make_ready(Ply& ply) const {
        ply.boards = std::make_unique<Boards>(geometry_);
        // The words that hold no row of a small `DynamicBoard` are never written again.
        std::memset(ply.children.discs, 0, sizeof(ply.children.discs));
    }

    REVERSI_INLINE void put_children(int depth, const typename Boards::Numbers& replies,
                                     const Slice& playing) {
        Ply& ply = ply_at(depth);
        ply.boards->store(ply.children);
        Ply& next = ply_at(depth - 1);
        // In this order the counts of eight boards lie side by side in a word.
        for (std::size_t offset = 0; offset < 8; ++offset) {
            Word counts[lanes];
            const Slice is_playing =
                (playing >> static_cast<int>(offset)) & Slice{0x0101'0101'0101'0101};
            // One more than the count, or zero for a board that has no child here.
            // `(x << 8) - x` turns each byte that is 1 into 255.
            ((replies.bytes(static_cast<int>(offset)) + is_playing) &
             ((is_playing << 8) - is_playing))
                .store(counts);
            for (std::size_t lane = 0; lane < lanes; ++lane) {
                std::size_t board = offset * lanes + lane;
                for (Word rest = counts[lane]; rest != 0; rest >>= 8, board += 8 * lanes) {
                    if (const auto count = static_cast<std::size_t>(rest & 255))
                        put(next, depth - 1, count - 1, ply.children.at(0, board),
                            ply.children.at(1, board));
                }
            }
        }
    }

    /// Plays what is left in a ply's buckets, with like numbers of moves together.
    REVERSI_INLINE void drain(int depth) {
        Ply& ply = ply_at(depth);
        for (std::size_t bucket = 1; bucket < bucket_count; ++bucket) {
            const Words& words = ply.buckets[bucket];
            for (std::size_t i = 0; i < ply.sizes[bucket]; ++i)
                put(ply, depth, 0, words.at(0, i), words.at(1, i));
            ply.sizes[bucket] = 0;
        }
        Words& rest = ply.buckets[0];
        if (ply.sizes[0] >= least_boards) {
            for (std::size_t i = ply.sizes[0]; i < Words::capacity; ++i)
                rest.set(i, {}, {});
            Kernels::template call<&SlicedCounter::play_bucket>(this, depth, std::size_t{0});
        }
        for (std::size_t i = 0; i < ply.sizes[0]; ++i)
            add(rest.at(0, i), rest.at(1, i), depth);
        ply.sizes[0] = 0;
    }

    Geometry geometry_;
    std::unique_ptr<Ply[]> plies_;
    std::uint64_t leaves_ = 0;
};

} // namespace reversi::inline v1::detail
