// The last few empties, where most of a solver's nodes are and there is no time for anything but
// playing the moves. Every search here has the null window from `alpha` to `alpha + 1`, and returns
// a fail-soft bound in discs.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "../../board/scoring.hpp"
#include "../../board/stability.hpp"
#include "../value.hpp"
#include "square_classes.hpp"

namespace reversi::inline v1::detail {

/// An upper bound on the mover's margin, from the opponent's stable discs. They are looked for only
/// if there could be enough of them to bring the bound down to `alpha`.
template <class T>
REVERSI_INLINE int stability_bound(const Grid<T>& grid, const T& mine, const T& theirs, int empties,
                                   int alpha) noexcept {
    // The more empties, the fewer of their discs are stable yet: about one in `slack` for each.
    if (grid.size.area() - 2 * count_bits(theirs) + TUNE(6, 20) * empties / 10 + TUNE(7, 0) > alpha)
        return infinite;
    const T stable = stable_bits(grid, safe_squares(grid, mine | theirs), theirs);
    return grid.size.area() - 2 * count_bits(stable);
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

    /// With one square left, the margin follows from the number of discs flipped.
    REVERSI_INLINE int last_one(const T& mine, const T& theirs, int square, int alpha) noexcept {
        const int lead = 2 * count_bits(mine) - area;
        if (const T flipped = flips(mine, theirs, square); any(flipped)) [[likely]]
            return lead + 2 + 2 * count_bits(flipped);
        if (lead + 2 <= alpha)
            return lead + 2;
        const T lost = flips(theirs, mine, square);
        return any(lost) ? lead - 2 * count_bits(lost) : final_value(mine, 1);
    }

    /// The best of two squares, or -infinite if the mover can play neither.
    REVERSI_INLINE int either(const T& mine, const T& theirs, int first, int second,
                              int alpha) noexcept {
        int best = -infinite;
        const T first_flips = flips(mine, theirs, first);
        const T second_flips = flips(mine, theirs, second);
        if (any(first_flips)) {
            nodes += 2;
            best = -last_one(theirs ^ first_flips, mine ^ first_flips ^ single_bit<T>(first),
                             second, -alpha - 1);
            if (best > alpha)
                return best;
        }
        if (any(second_flips)) {
            nodes += 2;
            const int value =
                -last_one(theirs ^ second_flips, mine ^ second_flips ^ single_bit<T>(second), first,
                          -alpha - 1);
            best = value > best ? value : best;
        }
        return best;
    }

    REVERSI_INLINE int last_two(const T& mine, const T& theirs, int alpha) noexcept {
        T empty = grid.all ^ mine ^ theirs;
        const int first = pop_lowest(empty);
        const int second = pop_lowest(empty);
        if (const int value = either(mine, theirs, first, second, alpha); value != -infinite)
            return value;
        const int reply = either(theirs, mine, first, second, -alpha - 1);
        return reply != -infinite ? -reply : final_value(mine, 2);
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
            if (const int bound = stability_bound(grid, mine, theirs, Empties, alpha);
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
                value = -last_two(next, mover, -alpha - 1);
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
