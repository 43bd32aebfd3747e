// The rules as operations on bits. The fills take any word-like type, so the same lines serve one
// board, a board of several words, and a vector of boards.
#pragma once

#include <array>
#include <bit>
#include <cstddef>

#include "../core/grid.hpp"

namespace reversi::inline v1::detail {

template <class T>
struct Runs {
    T up;   ///< Toward higher bits.
    T down; ///< Toward lower bits.
};

/// The unbroken runs of `through` that begin next to a square of `from`, along one axis.
/// `through` must be limited to the axis's inner squares, which keeps a run from wrapping around.
///
/// Runs grow by two single steps, and then by two squares a step through `pairs`.
template <class T, class Shift>
REVERSI_INLINE constexpr Runs<T> grow_runs(const T& from, const T& through, const Shift& shift,
                                           int longest_line) noexcept {
    T up = through & (from << shift);
    T down = through & (from >> shift);
    up = up | (through & (up << shift));
    down = down | (through & (down >> shift));
    const T pairs_up = through & (through << shift);
    const T pairs_down = pairs_up >> shift;
    const Shift twice = shift + shift;
    REVERSI_UNROLL
    for (int length = 2; length < longest_line - 2; length += 2) {
        up = up | (pairs_up & (up << twice));
        down = down | (pairs_down & (down >> twice));
    }
    return {up, down};
}

/// The squares just past a run of enemy discs that begins at one of `mine`; the empty ones are
/// moves.
template <class T, class Shift>
REVERSI_INLINE constexpr T run_ends(const T& mine, const T& through, const Shift& shift,
                                    int longest_line) noexcept {
    const Runs<T> runs = grow_runs(mine, through, shift, longest_line);
    return (runs.up << shift) | (runs.down >> shift);
}

/// The runs of enemy discs that begin at `move` and end at one of `mine`.
template <class T, class Shift>
REVERSI_INLINE constexpr T trapped_runs(const T& move, const T& mine, const T& through,
                                        const Shift& shift, int longest_line) noexcept {
    const Runs<T> runs = grow_runs(move, through, shift, longest_line);
    return keep_if_any(runs.up, (runs.up << shift) & mine) |
           keep_if_any(runs.down, (runs.down >> shift) & mine);
}

/// The squares where a disc of `mine` would flip something.
template <class T>
REVERSI_INLINE constexpr T flipping_moves(const Grid<T>& grid, const T& mine,
                                          const T& theirs) noexcept {
    T ends{};
    REVERSI_UNROLL
    for (std::size_t i = 0; i < 4; ++i) {
        const Axis<T>& axis = grid.axes[i];
        ends = ends | run_ends(mine, theirs & axis.inner, axis.shift, grid.longest_line());
    }
    return ends & ~(mine | theirs);
}

/// The squares seen from one square, in the order of the grid's axes. They fill a cache line.
struct alignas(64) Rays {
    std::array<Word, 4> up{};
    std::array<Word, 4> down{};
};

/// The squares past `bit` along an axis, toward higher bits.
constexpr Word ray_up(Word bit, Word has_next, int shift) noexcept {
    Word ray = 0;
    while ((bit = (bit & has_next) << shift) != 0)
        ray |= bit;
    return ray;
}

constexpr Word ray_down(Word bit, Word has_previous, int shift) noexcept {
    Word ray = 0;
    while ((bit = (bit & has_previous) >> shift) != 0)
        ray |= bit;
    return ray;
}

template <int Width, int Height>
inline constexpr auto rays_of = [] {
    std::array<Rays, std::size_t{Width} * Height> table{};
    for (std::size_t i = 0; i < 4; ++i) {
        const Axis<Word> axis = grid_of<Width, Height>.axes[i];
        Word bit = 1;
        for (Rays& rays : table) {
            rays.up[i] = ray_up(bit, axis.has_next, axis.shift);
            rays.down[i] = ray_down(bit, axis.has_previous, axis.shift);
            bit <<= 1;
        }
    }
    return table;
}();

/// The flips on the rays toward lower bits, where the nearest square is the highest.
REVERSI_INLINE constexpr Word flips_downward(const Rays& rays, Word mine, Word theirs) noexcept {
    Word flips = 0;
    REVERSI_UNROLL
    for (std::size_t i = 0; i < 4; ++i) {
        const Word below = rays.down[i] & ~theirs;
        const Word highest = (Word{1} << (63 - std::countl_zero(below | 1))) & below & mine;
        flips |= rays.down[i] & (0 - 2 * highest);
    }
    return flips;
}

/// The discs that a disc of `mine` on square `index` would flip.
template <int Width, int Height, class T>
REVERSI_INLINE constexpr T flipped_discs(const T& mine, const T& theirs, int index) noexcept {
    T flips{};
    if constexpr (Width * Height <= 64) {
        // On each ray, the nearest square that is not theirs ends the run. If it is ours, all the
        // ray's bits on the near side of it flip.
        const Rays& rays = rays_of<Width, Height>[static_cast<std::size_t>(index)];
        REVERSI_UNROLL
        for (std::size_t i = 0; i < 4; ++i) {
            const Word above = rays.up[i] & ~theirs;
            const Word lowest = above & (0 - above) & mine;
            flips |= rays.up[i] & (lowest - Word{lowest != 0});
        }
        flips |= flips_downward(rays, mine, theirs);
    } else {
        constexpr const Grid<T>& grid = grid_of<Width, Height>;
        const T move = single_bit<T>(index);
        REVERSI_UNROLL
        for (std::size_t i = 0; i < 4; ++i) {
            const Axis<T>& axis = grid.axes[i];
            flips = flips |
                    trapped_runs(move, mine, theirs & axis.inner, axis.shift, grid.longest_line());
        }
    }
    return flips;
}

} // namespace reversi::inline v1::detail
