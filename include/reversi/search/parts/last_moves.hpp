// The last few empties, where most of a solver's nodes are and there is no time for anything but
// playing the moves. Every search here has the null window from `alpha` to `alpha + 1`, and returns
// a fail-soft bound in discs.
#pragma once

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

    // The more empties, the fewer of their discs are stable yet: about one in `slack` for each.
    if (Width * Height - 2 * count_bits(theirs) + TUNE(6, 20) * empties / 10 + TUNE(7, 0) > alpha)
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

    /// The margin of a player who puts a disc on `first`, after which only `second` is left; or
    /// -infinite if that is not a move. Whether a move is legal here, or makes a cutoff, is close
    /// to a coin toss, and a wrong guess costs the processor more than working out every case. So
    /// this is written in arithmetic, with no branch.
    REVERSI_INLINE int last_two_from(const T& mine, const T& theirs, int first,
                                     int second) noexcept {
        const T flipped = flips(mine, theirs, first);
        const T mover = mine ^ flipped ^ single_bit<T>(first);
        const FlipCounts counts =
            count_last_flips<Width, Height, Kernels>(theirs ^ flipped, mover, second);
        // The margin if the opponent got the last square and flipped nothing.
        const int lead = 2 * count_bits(mover) - area;
        const int unplayed = lead + 1 + (scoring == Scoring::tournament) * ((lead >> 31) | 1);
        const int after_pass = choose(counts.theirs != 0, lead + 2 + 2 * counts.theirs, unplayed);
        const int value = choose(counts.mine != 0, lead - 2 * counts.mine, after_pass);
        nodes += 2 * std::uint64_t{any(flipped)};
        return choose(any(flipped), value, -infinite);
    }

    /// `condition ? a : b`, which compilers would turn back into a branch.
    static REVERSI_INLINE int choose(bool condition, int a, int b) noexcept {
        return b ^ ((a ^ b) & -int{condition});
    }

    /// The exact margin.
    REVERSI_INLINE int last_two(T mine, T theirs) noexcept {
        T empty = grid.all ^ mine ^ theirs;
        const int first = pop_lowest(empty);
        const int second = pop_lowest(empty);
        for (int sign = 1;; sign = -1) {
            const int one = last_two_from(mine, theirs, first, second);
            const int other = last_two_from(mine, theirs, second, first);
            if (const int best = one > other ? one : other; best != -infinite)
                return sign * best;
            if (sign < 0)
                return -final_value(mine, 2);
            std::swap(mine, theirs);
        }
    }

    /// `legal` are the mover's moves, and `odd` the quarters with an odd number of empties.
    template <int Empties>
    int solve(T mine, T theirs, T legal, T odd, int alpha) noexcept {
        return Kernels::enter(
            [](LastMoves* self, auto... arguments)
                REVERSI_INLINE_LAMBDA { return self->template try_moves<Empties>(arguments...); },
            this, mine, theirs, legal, odd, alpha);
    }

private:
    template <int Empties>
    REVERSI_INLINE int try_moves(T mine, T theirs, T legal, T odd, int alpha) noexcept {
        if (!any(legal)) [[unlikely]] {
            const T replies = moves(theirs, mine);
            return any(replies) ? -solve<Empties>(theirs, mine, replies, odd, -alpha - 1)
                                : final_value(mine, Empties);
        }
        if (Empties >= TUNE(8, 4)) {
            if (const int bound =
                    stability_bound<Width, Height, Kernels>(mine, theirs, Empties, alpha);
                bound <= alpha)
                return bound;
        }
        int best = -infinite;
        do {
            T choice = prefer(legal, odd);
            if (Empties >= TUNE(9, 4))
                choice = prefer(choice, grid.corners);
            const int move = pop_lowest(choice);
            legal = legal ^ single_bit<T>(move);
            const T flipped = flips(mine, theirs, move);
            const T next = theirs ^ flipped;
            const T mover = mine ^ flipped ^ single_bit<T>(move);
            ++nodes;
            int value = 0;
            if constexpr (Empties == 3)
                value = -last_two(next, mover);
            else
                value = -solve<Empties - 1>(next, mover, moves(next, mover), odd ^ quarter_of(move),
                                            -alpha - 1);
            if (value > alpha)
                return value;
            best = value > best ? value : best;
        } while (any(legal));
        return best;
    }
};

} // namespace reversi::inline v1::detail
