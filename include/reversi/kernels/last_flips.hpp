#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "geometry.hpp"

namespace reversi::inline v1::detail {

/// How many discs each player would flip by taking the last empty square.
struct FlipCounts {
    int mine;
    /// May be left at zero if `mine` is not.
    int theirs;
};

/// Counts the last move's flips by table. The board is otherwise full, so one player's discs tell
/// all: on each line through the square they are gathered into a number of up to eight bits.
template <int Width, int Height>
class LastFlips {
    static_assert(Width <= 8 && Height <= Width);

public:
    static REVERSI_INLINE FlipCounts count(Word mine, int index) noexcept {
        const Lines& lines = lines_of[static_cast<std::size_t>(index)];
        int both = 0;
        REVERSI_UNROLL
        for (std::size_t i = 0; i < 4; ++i) {
            const Word number =
                ((mine & lines.masks[i]) * (i == 1 ? lines.column_factor : row_factor)) >>
                lines.shifts[i];
            both += counts[lines.starts[i] + static_cast<std::size_t>(number)];
        }
        return {both & 255, both >> 8};
    }

private:
    struct alignas(64) Lines {
        std::array<Word, 4> masks{};
        Word column_factor = 0;
        std::array<std::uint16_t, 4> starts{};
        std::array<std::uint8_t, 4> shifts{};
    };

    /// Multiplying by this adds every row into the top bits of the word. A row or a diagonal has at
    /// most one square in each column, so nothing carries.
    static constexpr Word row_factor = [] {
        Word factor = 0;
        for (int row = 1; row <= Height; ++row)
            factor |= Word{1} << (64 - row * Width);
        return factor;
    }();

    /// Where `counts` has the lines of this length whose empty square is at `place`.
    static constexpr int start_of(int length, int place) noexcept {
        // Each shorter length k takes k * 2^k entries, and those sum to this.
        return (length - 2) * (1 << length) + 2 + (place << length);
    }

    /// The discs of a line that lie between `place` and the nearest of `closers` on either side.
    static constexpr int enclosed(unsigned closers, int place) noexcept {
        const unsigned later = closers >> place;
        const unsigned earlier = closers ^ (later << place);
        return (later != 0 ? std::countr_zero(later) - 1 : 0) +
               (earlier != 0 ? place + std::countl_zero(earlier) - 32 : 0);
    }

    /// Ours in the low byte, theirs in the high one.
    static constexpr auto counts = [] {
        std::array<std::uint16_t, static_cast<std::size_t>(start_of(Width + 1, 0))> table{};
        std::uint16_t* next = table.data();
        for (int length = 1; length <= Width; ++length) {
            for (int place = 0; place < length; ++place) {
                const unsigned taken = ((1U << length) - 1) ^ (1U << place);
                for (unsigned mine = 0; mine < 1U << length; ++mine, ++next) {
                    if ((mine & ~taken) == 0)
                        *next = static_cast<std::uint16_t>(enclosed(mine, place) +
                                                           256 * enclosed(taken ^ mine, place));
                }
            }
        }
        return table;
    }();

    static constexpr auto lines_of = [] {
        std::array<Lines, std::size_t{Width} * Height> table{};
        for (std::size_t index = 0; index < table.size(); ++index) {
            const Rays& rays = rays_of<Width, Height>[index];
            const int column = static_cast<int>(index) % Width;
            Lines& lines = table[index];
            // A column is gathered by giving each of its squares a shift of its own.
            for (int row = 0; row < Height; ++row)
                lines.column_factor |= Word{1} << (64 - Width + row - (row * Width + column));
            for (std::size_t i = 0; i < 4; ++i) {
                lines.masks[i] = rays.up[i] | rays.down[i];
                // The last axis runs toward lower columns as its bits rise.
                const int place = std::popcount(i == 3 ? rays.up[i] : rays.down[i]);
                lines.starts[i] =
                    static_cast<std::uint16_t>(start_of(std::popcount(lines.masks[i]) + 1, place));
                lines.shifts[i] =
                    static_cast<std::uint8_t>(64 - Width + (i == 1 ? 0 : column - place));
            }
        }
        return table;
    }();
};

/// By table where the board is a rectangle whose lines fit one, and otherwise by flipping.
template <class Kernels, class Geometry, class T>
REVERSI_INLINE FlipCounts count_last_flips(Geometry geometry, const T& mine, const T& theirs,
                                           int index) noexcept {
    constexpr Size layout = Geometry::layout;
    if constexpr (is_fixed<Geometry> && layout.width <= 8 && layout.height <= layout.width) {
        return LastFlips<layout.width, layout.height>::count(mine, index);
    } else {
        const int own = count_bits(Kernels::flips(geometry.frame(), mine, theirs, index));
        return {own,
                own != 0 ? 0 : count_bits(Kernels::flips(geometry.frame(), theirs, mine, index))};
    }
}

} // namespace reversi::inline v1::detail
