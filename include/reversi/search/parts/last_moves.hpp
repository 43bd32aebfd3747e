// The last few empties, where most of a solver's nodes are and there is no time for anything but
// playing the moves. Every search here has the null window from `alpha` to `alpha + 1`, and returns
// a fail-soft bound in discs.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "../../board/scoring.hpp"
#include "../../board/stability.hpp"
#include "../../kernels/last_flips.hpp"
#include "../value.hpp"
#include "square_classes.hpp"

namespace reversi::inline v1::detail {

/// An upper bound on the mover's margin, from the opponent's stable discs. They are looked for only
/// if there could be enough of them to bring the bound down to `alpha`.
template <int Width, int Height, class Kernels, class T>
REVERSI_INLINE int stability_bound(const T& mine, const T& theirs, int empties,
                                   int alpha) noexcept {
    // Each empty square keeps about two of their discs unstable, but a corner anchors a few however
    // early it is, and those decide whether a wipe-out is still possible.
    const int anchored = any(theirs & grid_of<Width, Height>.corners) ? 8 : 0;
    if (Width * Height - 2 * (std::max)(count_bits(theirs) - 2 * empties, anchored) > alpha)
        return infinite;
    return Kernels::enter(
        [](T occupied, T discs) REVERSI_INLINE_LAMBDA {
            constexpr const Grid<T>& grid = grid_of<Width, Height>;
            return Width * Height -
                   2 * count_bits(stable_bits(grid, safe_squares(grid, occupied), discs));
        },
        mine | theirs, theirs);
}

template <int Width, int Height, class Kernels>
struct LastMoves {
    using T = Bits<Width * Height>;
    static constexpr const Grid<T>& grid = grid_of<Width, Height>;
    static constexpr int area = Width * Height;

    /// For each square, the quarter of the board that it lies in. Whoever moves first in a quarter
    /// with an odd number of empties tends to move last there too, so such moves go first.
    static constexpr auto quarters = [] {
        const auto quarter = [](int index) {
            const Square square = grid.size.square(index);
            return std::size_t{square.column() >= Width / 2} +
                   2 * std::size_t{square.row() >= Height / 2};
        };
        std::array<T, 4> masks{};
        for (int index = 0; index < area; ++index)
            masks[quarter(index)] = masks[quarter(index)] | single_bit<T>(index);
        std::array<T, std::size_t{area}> table{};
        for (int index = 0; index < area; ++index)
            table[static_cast<std::size_t>(index)] = masks[quarter(index)];
        return table;
    }();

    static REVERSI_INLINE const T& quarter_of(int index) noexcept {
        return quarters[static_cast<std::size_t>(index)];
    }

    static REVERSI_INLINE T odd_quarters(T empty) noexcept {
        T odd{};
        while (any(empty))
            odd = odd ^ quarter_of(pop_lowest(empty));
        return odd;
    }

    static REVERSI_INLINE T moves(const T& mine, const T& theirs) noexcept {
        return Kernels::template moves<Width, Height>(mine, theirs);
    }

    static REVERSI_INLINE T flips(const T& mine, const T& theirs, int index) noexcept {
        return Kernels::template flips<Width, Height>(mine, theirs, index);
    }

    Scoring scoring;
    std::uint64_t& nodes;

    [[nodiscard]] REVERSI_INLINE int final_value(const T& mine, int empties) const noexcept {
        return final_margin(2 * count_bits(mine) + empties - area, empties, scoring);
    }

    /// Only `candidates` are tried: the legal moves if they are known, or else the empty squares.
    /// `odd` are the quarters with an odd number of empties.
    template <int Empties>
    int solve(T mine, T theirs, T candidates, T odd, int alpha) noexcept {
        return Kernels::enter(
            [](LastMoves* self, auto... arguments)
                REVERSI_INLINE_LAMBDA { return self->template try_each<Empties>(arguments...); },
            this, mine, theirs, candidates, odd, alpha);
    }

private:
    static constexpr auto around = [] {
        std::array<T, std::size_t{area}> table{};
        for (int index = 0; index < area; ++index)
            table[static_cast<std::size_t>(index)] = grid.neighbors(single_bit<T>(index));
        return table;
    }();

    /// A move needs an enemy disc next to it, which is far cheaper to test than flipping.
    static REVERSI_INLINE T flips_if_any(const T& mine, const T& theirs, int index) noexcept {
        const bool has_enemy = any(around[static_cast<std::size_t>(index)] & theirs);
        return has_enemy ? flips(mine, theirs, index) : T{};
    }

    /// The exact margin of `mover`, who has just moved and left only `square` empty.
    REVERSI_INLINE int last_one(const T& mover, const T& other, int square) noexcept {
        nodes += 2;
        const FlipCounts counts = count_last_flips<Width, Height, Kernels>(other, mover, square);
        // The margin if the opponent got the last square and flipped nothing.
        const int lead = 2 * count_bits(mover) - area;
        if (counts.mine != 0)
            return lead - 2 * counts.mine;
        return counts.theirs != 0 ? lead + 2 + 2 * counts.theirs : final_value(mover, 1);
    }

    /// Here and below, a second round of the loop is the opponent's turn after a pass.
    REVERSI_INLINE int last_two(T mine, T theirs, int alpha) noexcept {
        T empty = grid.all ^ mine ^ theirs;
        const int first = pop_lowest(empty);
        const int second = pop_lowest(empty);
        for (int sign = 1;; sign = -1, alpha = -alpha - 1) {
            int best = -infinite;
            if (const T flipped = flips_if_any(mine, theirs, first); any(flipped)) {
                best = last_one(mine ^ flipped ^ single_bit<T>(first), theirs ^ flipped, second);
                if (best > alpha)
                    return sign * best;
            }
            if (const T flipped = flips_if_any(mine, theirs, second); any(flipped))
                best = (std::max)(best, last_one(mine ^ flipped ^ single_bit<T>(second),
                                                 theirs ^ flipped, first));
            if (best != -infinite)
                return sign * best;
            if (sign < 0)
                return -final_value(mine, 2);
            std::swap(mine, theirs);
        }
    }

    /// With so few empties, trying each is cheaper than finding the legal ones first.
    template <int Empties>
    REVERSI_INLINE int try_each(T mine, T theirs, T candidates, T odd, int alpha) noexcept {
        if (Empties >= 4) {
            if (const int bound =
                    stability_bound<Width, Height, Kernels>(mine, theirs, Empties, alpha);
                bound <= alpha)
                return bound;
        }
        const T empty = grid.all ^ mine ^ theirs;
        for (int sign = 1;; sign = -1, alpha = -alpha - 1, candidates = empty) {
            int best = -infinite;
            while (any(candidates)) {
                T choice = prefer(candidates, odd);
                if (Empties >= 5)
                    choice = prefer(choice, grid.corners);
                const int move = pop_lowest(choice);
                const T disc = single_bit<T>(move);
                candidates = candidates ^ disc;
                const T flipped = flips_if_any(mine, theirs, move);
                if (!any(flipped))
                    continue;
                ++nodes;
                int value = 0;
                if constexpr (Empties == 3)
                    value = -last_two(theirs ^ flipped, mine ^ flipped ^ disc, -alpha - 1);
                else
                    value = -solve<Empties - 1>(theirs ^ flipped, mine ^ flipped ^ disc,
                                                empty ^ disc, odd ^ quarter_of(move), -alpha - 1);
                if (value > alpha)
                    return sign * value;
                best = (std::max)(best, value);
            }
            if (best != -infinite)
                return sign * best;
            if (sign < 0)
                return -final_value(mine, Empties);
            std::swap(mine, theirs);
        }
    }
};

} // namespace reversi::inline v1::detail
