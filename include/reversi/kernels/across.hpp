// Kernels that work on many boards at once, one in each lane of a vector. Unlike the kernels for
// one board, they need no broadcast going in and no merging coming out.
#pragma once

#include <array>
#include <bit>
#include <cstddef>

#include "bit_rules.hpp"
#include "halves.hpp"
#include "lanes.hpp"
#include "ray_flips.hpp"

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

/// The flips on one board of one word, for when only two lanes are to be had. The rays toward
/// higher bits go in the lanes, by a subtraction, while plain instructions take the others.
template <int Width, int Height>
REVERSI_INLINE Word flips_beside_lanes(Word mine, Word theirs, int index) noexcept {
    const Rays& rays = rays_of<Width, Height>[static_cast<std::size_t>(index)];
    Lanes<2> upward;
    REVERSI_UNROLL
    for (std::size_t i = 0; i < 4; i += 2) {
        const Lanes<2> ray = Lanes<2>::load(&rays.up[i]);
        const Lanes<2> stops = ray & Lanes<2>{~theirs};
        const Lanes<2> closer = stops & (0 - stops) & Lanes<2>{mine};
        upward = upward | (ray & (closer - ((0 - closer) >> 63)));
    }
    return upward[0] | upward[1] | flips_downward(rays, mine, theirs);
}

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
            ends = row_ends(mine, theirs & broadcast<N>(grid.axes[0].inner));
            REVERSI_UNROLL
            for (std::size_t i = 1; i < 4; ++i)
                ends = ends | run_ends(mine, theirs & broadcast<N>(grid.axes[i].inner),
                                       grid.axes[i].shift, grid.longest_line());
        }
        return ends & ~(mine | theirs);
    }

    /// The legal moves, the open start included unless the caller knows that it is over.
    static REVERSI_INLINE Boards legal_moves(const Boards& mine, const Boards& theirs,
                                             bool may_be_opening) noexcept {
        Boards flipping = moves(mine, theirs);
        if (!may_be_opening)
            return flipping;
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

    /// A move, given as one square or none, in the form that `play_coded` is quickest with: the
    /// same bits, or on 8x8 the square's index, which is 64 for a pass.
    static REVERSI_INLINE T code(const T& move) noexcept {
        if constexpr (has_rays)
            return static_cast<unsigned>(std::countr_zero(move));
        else
            return move;
    }

    /// The same from a square's index. A pass is the first index past the last word.
    static REVERSI_INLINE T code_of(int index) noexcept {
        if constexpr (has_rays)
            return static_cast<Word>(index);
        else
            return index < 64 * int{word_count<T>} ? single_bit<T>(index) : T{};
    }

    /// The `code` of the lowest of `moves`, which it removes; that of a pass if there is none.
    static REVERSI_INLINE T take_code(T& moves) noexcept {
        const T before = moves;
        Word borrow = 1;
        REVERSI_UNROLL
        for (std::size_t i = 0; i < word_count<T>; ++i) {
            const Word part = word(moves, i);
            word(moves, i) = part & (part - borrow);
            borrow &= Word{part == 0};
        }
        return has_rays ? code(before) : before ^ moves;
    }

    /// Plays the moves with these codes. The two sides change places.
    static REVERSI_INLINE void play_coded(Boards& mine, Boards& theirs,
                                          const Boards& codes) noexcept {
        const Boards move = decoded(codes);
        const Boards flipped = flips_coded(mine, theirs, codes, move);
        const Boards mover = mine ^ flipped ^ move;
        mine = theirs ^ flipped;
        theirs = mover;
    }

    /// What the moves with these codes flip: nothing for an illegal move or an opening placement.
    static REVERSI_INLINE Boards legal_flips(const Boards& mine, const Boards& theirs,
                                             const Boards& codes) noexcept {
        const Boards flipped = flips_coded(mine, theirs, codes, decoded(codes) & ~(mine | theirs));
        // Discs in the center alone are still being placed, unless they are all four.
        const Boards center = broadcast<N>(grid.center);
        const Boards occupied = mine | theirs;
        return keep_if_any(flipped, (occupied & ~center) |
                                        (center ^ keep_if_any(center, center & ~occupied)));
    }

private:
    /// Vectors of two words are SSE2's, which cannot shift each lane by its own count.
    static constexpr bool has_rays = Width == 8 && Height == 8 && N >= 4;

    /// As `run_ends` along the rows, but it may also include squares of `through`.
    static REVERSI_INLINE Boards row_ends(const Boards& mine, const Boards& through) noexcept {
        if constexpr (word_count<T> == 1) {
            // Toward higher bits, one addition carries through every run at once.
            const Lanes<N> carried = through.parts[0] + (through & (mine << 1)).parts[0];
            return Boards{{carried}} | (grow_runs(mine, through, 1, Width).down >> 1);
        } else {
            return run_ends(mine, through, 1, Width);
        }
    }

    static REVERSI_INLINE Boards decoded(const Boards& codes) noexcept {
        if constexpr (has_rays)
            return {{((codes.parts[0] >> 6) ^ Lanes<N>{1}) << (codes.parts[0] & Lanes<N>{63})}};
        else
            return codes;
    }

    /// `move` is the square of each code, or none.
    static REVERSI_INLINE Boards flips_coded(const Boards& mine, const Boards& theirs,
                                             [[maybe_unused]] const Boards& codes,
                                             const Boards& move) noexcept {
        if constexpr (has_rays) {
            const Lanes<N> flipped = RayFlips<N>::flips(
                mine.parts[0], theirs.parts[0], move.parts[0], codes.parts[0] & Lanes<N>{63});
            return {{keep_if_any(flipped, move.parts[0])}};
        } else {
            return flips(mine, theirs, move);
        }
    }
};

} // namespace reversi::inline v1::detail
