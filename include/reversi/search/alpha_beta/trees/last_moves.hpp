// The last few empties, where most of a solver's nodes are and there is no time for anything but
// playing the moves. Every search here has the null window above `alpha`, and returns a
// fail-soft bound. Generating moves here, working out the last two without branches, and playing
// every order of the last four in lanes are all no faster.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "../../../board/scoring.hpp"
#include "../../../board/stability.hpp"
#include "../../../kernels/last_flips.hpp"
#include "../../value.hpp"
#include "square_classes.hpp"

namespace reversi::inline v1::detail {

/// An upper bound on the mover's margin, from the stable discs that count against it. They are
/// looked for only if there could be enough of them to bring the bound down to `alpha`.
template <class Kernels, class Geometry, class T>
REVERSI_INLINE Margin stability_bound(Geometry geometry, const T& mine, const T& theirs,
                                      int empties, Margin alpha) noexcept {
    const auto bound = [geometry](int stable) {
        return Margin{geometry.square_count() - 2 * stable};
    };
    const T& against = geometry.goal() == Goal::most ? theirs : mine;
    // Each empty square keeps about two of those discs unstable, but a corner anchors a few however
    // early it is, and those decide whether a wipe-out is still possible.
    const int anchored = any(against & geometry.grid().corners) ? 8 : 0;
    if (bound((std::max)(count_bits(against) - 2 * empties, anchored)) > alpha)
        return infinite<Margin>;
    return bound(Kernels::enter(
        [geometry](T occupied, T discs) REVERSI_INLINE_LAMBDA {
            const Grid<T>& grid = geometry.grid();
            return count_bits(stable_bits(grid, safe_squares(grid, occupied), discs));
        },
        mine | theirs, against));
}

template <class Kernels, class Geometry>
struct LastMoves {
    using T = typename Geometry::Bits;

    Geometry geometry;
    Scoring scoring;
    std::uint64_t& nodes;

    [[nodiscard]] REVERSI_INLINE const Grid<T>& grid() const noexcept { return geometry.grid(); }

    [[nodiscard]] REVERSI_INLINE T moves(const T& mine, const T& theirs) const noexcept {
        return moves_on<Kernels>(geometry, mine, theirs);
    }

    [[nodiscard]] REVERSI_INLINE T flips(const T& mine, const T& theirs, int index) const noexcept {
        return Kernels::flips(geometry.frame(), mine, theirs, index);
    }

    /// Whoever moves first in a quarter of the board with an odd number of empties tends to move
    /// last there too, so such moves go first.
    [[nodiscard]] REVERSI_INLINE T odd_quarters(T empty) const noexcept {
        T odd{};
        while (any(empty))
            odd = odd ^ geometry.quarter_of(pop_lowest(empty));
        return odd;
    }

    [[nodiscard]] REVERSI_INLINE Margin final_value(const T& mine, int empties) const noexcept {
        const int lead = 2 * count_bits(mine) + empties - geometry.square_count();
        return Margin{final_margin(sign_of(geometry.goal()) * lead, empties, scoring)};
    }

    /// Only `candidates` are tried: the legal moves if they are known, or else the empty squares.
    /// `odd` are the quarters with an odd number of empties.
    template <int Empties>
    REVERSI_INLINE Margin solve(T mine, T theirs, T candidates, T odd, Margin alpha) noexcept {
        return Kernels::enter(
            [](LastMoves* self, auto... arguments)
                REVERSI_INLINE_LAMBDA { return self->template try_each<Empties>(arguments...); },
            this, mine, theirs, candidates, odd, alpha);
    }

private:
    REVERSI_INLINE T flips_if_any(const T& mine, const T& theirs, int index) const noexcept {
        return geometry.frame().may_flip(theirs, index) ? flips(mine, theirs, index) : T{};
    }

    /// The exact margin of `mover`, who has just moved and left only `square` empty.
    REVERSI_INLINE Margin last_one(const T& mover, const T& other, int square) noexcept {
        nodes += 2;
        const FlipCounts counts = count_last_flips<Kernels>(geometry, other, mover, square);
        // The margin if the opponent got the last square and flipped nothing.
        const int lead = 2 * count_bits(mover) - geometry.square_count();
        const int sign = sign_of(geometry.goal());
        if (counts.mine != 0)
            return Margin{sign * (lead - 2 * counts.mine)};
        return counts.theirs != 0 ? Margin{sign * (lead + 2 + 2 * counts.theirs)}
                                  : final_value(mover, 1);
    }

    /// Here and below, a second round of the loop is the opponent's turn after a pass.
    REVERSI_INLINE Margin last_two(T mine, T theirs, Margin alpha) noexcept {
        T empty = grid().all ^ mine ^ theirs;
        const int first = pop_lowest(empty);
        const int second = pop_lowest(empty);
        for (int sign = 1;; sign = -1, alpha = -above(alpha)) {
            Margin best = -infinite<Margin>;
            if (const T flipped = flips_if_any(mine, theirs, first); any(flipped)) {
                best = last_one(mine ^ flipped ^ single_bit<T>(first), theirs ^ flipped, second);
                if (best > alpha)
                    return Margin{sign * as_int(best)};
            }
            if (const T flipped = flips_if_any(mine, theirs, second); any(flipped))
                best = (std::max)(best, last_one(mine ^ flipped ^ single_bit<T>(second),
                                                 theirs ^ flipped, first));
            if (best != -infinite<Margin>)
                return Margin{sign * as_int(best)};
            if (sign < 0)
                return -final_value(mine, 2);
            std::swap(mine, theirs);
        }
    }

    /// With so few empties, trying each is cheaper than finding the legal ones first.
    template <int Empties>
    REVERSI_INLINE Margin try_each(T mine, T theirs, T candidates, T odd, Margin alpha) noexcept {
        if (Empties >= 4) {
            if (const Margin bound =
                    stability_bound<Kernels>(geometry, mine, theirs, Empties, alpha);
                bound <= alpha)
                return bound;
        }
        const T empty = grid().all ^ mine ^ theirs;
        for (int sign = 1;; sign = -1, alpha = -above(alpha), candidates = empty) {
            Margin best = -infinite<Margin>;
            while (any(candidates)) {
                T choice = prefer(candidates, odd);
                if (Empties >= 5)
                    choice = prefer(choice, grid().corners);
                const int move = pop_lowest(choice);
                const T disc = single_bit<T>(move);
                candidates = candidates ^ disc;
                const T flipped = flips_if_any(mine, theirs, move);
                if (!any(flipped))
                    continue;
                ++nodes;
                Margin value{};
                if constexpr (Empties == 3)
                    value = -last_two(theirs ^ flipped, mine ^ flipped ^ disc, -above(alpha));
                else
                    value =
                        -solve<Empties - 1>(theirs ^ flipped, mine ^ flipped ^ disc, empty ^ disc,
                                            odd ^ geometry.quarter_of(move), -above(alpha));
                if (value > alpha)
                    return Margin{sign * as_int(value)};
                best = (std::max)(best, value);
            }
            if (best != -infinite<Margin>)
                return Margin{sign * as_int(best)};
            if (sign < 0)
                return -final_value(mine, Empties);
            std::swap(mine, theirs);
        }
    }
};

} // namespace reversi::inline v1::detail
