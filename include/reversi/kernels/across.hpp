// Kernels that work on many boards at once, one in each lane of a vector. Unlike the kernels for
// one board, they need no broadcast going in and no merging coming out.
#pragma once

#include <array>
#include <cstddef>

#include "../board/bit_rules.hpp"
#include "halves.hpp"
#include "lanes.hpp"

namespace reversi::inline v1::detail {

/// The most lanes that any instruction set has.
inline constexpr std::size_t max_lanes = 8;

/// One set of squares for each of many boards, stored so that a load fills a vector with the same
/// word of consecutive boards.
template <class T, std::size_t Capacity>
struct alignas(64) Column {
    static_assert(Capacity % max_lanes == 0);

    std::array<std::array<Word, Capacity>, word_count<T>> words{};

    [[nodiscard]] REVERSI_INLINE T at(std::size_t board) const noexcept {
        T bits{};
        REVERSI_UNROLL
        for (std::size_t i = 0; i < word_count<T>; ++i)
            word(bits, i) = words[i][board];
        return bits;
    }

    REVERSI_INLINE void set(std::size_t board, const T& bits) noexcept {
        REVERSI_UNROLL
        for (std::size_t i = 0; i < word_count<T>; ++i)
            words[i][board] = word(bits, i);
    }

    template <std::size_t N>
    [[nodiscard]] REVERSI_INLINE Pack<T, N> load(std::size_t first) const noexcept {
        Pack<T, N> pack;
        REVERSI_UNROLL
        for (std::size_t i = 0; i < word_count<T>; ++i)
            pack.parts[i] = Lanes<N>::load(&words[i][first]);
        return pack;
    }

    template <std::size_t N>
    REVERSI_INLINE void store(std::size_t first, const Pack<T, N>& pack) noexcept {
        REVERSI_UNROLL
        for (std::size_t i = 0; i < word_count<T>; ++i)
            pack.parts[i].store(&words[i][first]);
    }
};

/// The rules for `N` boards of one size.
template <int Width, int Height, std::size_t N>
struct Across {
    using T = Bits<Width * Height>;
    using Boards = Pack<T, N>;
    static constexpr const Grid<T>& grid = grid_of<Width, Height>;

    static constexpr bool has_halves = Width * Height > 64 && Width* Height < 128;

    /// The moves that flip something.
    static REVERSI_INLINE Boards moves(const Boards& mine, const Boards& theirs) noexcept {
        Boards ends;
        if constexpr (has_halves) {
            ends = Halves<Width, Height, N>::ends(mine, theirs);
        } else {
            REVERSI_UNROLL
            for (std::size_t i = 0; i < 4; ++i)
                ends = ends | run_ends(mine, theirs & broadcast<N>(grid.axes[i].inner),
                                       grid.axes[i].shift, grid.longest_line());
        }
        return ends & ~(mine | theirs);
    }

    /// The legal moves, the open start included.
    static REVERSI_INLINE Boards legal_moves(const Boards& mine, const Boards& theirs) noexcept {
        const Boards flipping = moves(mine, theirs);
        const Boards placing = placements(mine | theirs);
        return (flipping ^ keep_if_any(flipping, placing)) | placing;
    }

    /// The free center squares, on boards where the open start is still under way.
    static REVERSI_INLINE Boards placements(const Boards& occupied) noexcept {
        const Boards center = broadcast<N>(grid.center);
        const Boards vacant = center & ~occupied;
        return vacant ^ keep_if_any(vacant, occupied & ~center);
    }

    /// What `move`, which is one empty square or none, flips.
    static REVERSI_INLINE Boards flips(const Boards& mine, const Boards& theirs,
                                       const Boards& move) noexcept {
        Boards flipped;
        if constexpr (has_halves) {
            flipped = Halves<Width, Height, N>::flips(mine, theirs, move);
        } else {
            REVERSI_UNROLL
            for (std::size_t i = 0; i < 4; ++i)
                flipped =
                    flipped | trapped_runs(move, mine, theirs & broadcast<N>(grid.axes[i].inner),
                                           grid.axes[i].shift, grid.longest_line());
        }
        return flipped;
    }

    /// Plays `move`, or passes where it is empty. The two sides change places.
    static REVERSI_INLINE void play(Boards& mine, Boards& theirs, const Boards& move) noexcept {
        const Boards flipped = flips(mine, theirs, move);
        const Boards mover = mine ^ flipped ^ move;
        mine = theirs ^ flipped;
        theirs = mover;
    }
};

} // namespace reversi::inline v1::detail
