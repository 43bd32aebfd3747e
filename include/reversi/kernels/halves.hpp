#pragma once

#include <cstddef>

#include "bit_rules.hpp"
#include "lanes.hpp"

namespace reversi::inline v1::detail {

/// Moves and flips on vectors of 10x10 boards, and others whose upper and lower halves each fit in
/// a word.
///
/// A fill over several words must carry bits between them at every step. Cut between two rows
/// instead, and no row crosses the cut, while any other line crosses it just once. So a run is
/// grown through one half, carried over once, and grown through the other, in about half the
/// operations.
template <int Width, int Height, std::size_t N>
class Halves {
    using T = Bits<Width * Height>;
    using Boards = Pack<T, N>;
    using Half = Lanes<N>;

public:
    /// The squares just past a run of `theirs` that begins at one of `mine`.
    static REVERSI_INLINE Boards ends(const Boards& mine, const Boards& theirs) noexcept {
        const Split from = split(mine);
        const Split enemy = split(theirs);
        Split result{run_ends(from.upper, flippable(enemy, 0).upper, 1, Width),
                     run_ends(from.lower, flippable(enemy, 0).lower, 1, Width)};
        REVERSI_UNROLL
        for (std::size_t axis = 1; axis < 4; ++axis) {
            const Split through = flippable(enemy, axis);
            const int shift = grid.axes[axis].shift;
            result = result | step<true>(runs<true>(from, through, shift), shift) |
                     step<false>(runs<false>(from, through, shift), shift);
        }
        return join(result);
    }

    static REVERSI_INLINE Boards flips(const Boards& mine, const Boards& theirs,
                                       const Boards& move) noexcept {
        const Split own = split(mine);
        const Split enemy = split(theirs);
        const Split from = split(move);
        Split result{trapped_runs(from.upper, own.upper, flippable(enemy, 0).upper, 1, Width),
                     trapped_runs(from.lower, own.lower, flippable(enemy, 0).lower, 1, Width)};
        REVERSI_UNROLL
        for (std::size_t axis = 1; axis < 4; ++axis) {
            const Split through = flippable(enemy, axis);
            const int shift = grid.axes[axis].shift;
            result = result | trapped<true>(from, own, through, shift) |
                     trapped<false>(from, own, through, shift);
        }
        return join(result);
    }

private:
    static constexpr const Grid<T>& grid = grid_of<Width, Height>;
    static constexpr int half = Width * Height / 2;
    static constexpr Word half_mask = (Word{1} << half) - 1;

    /// The first rows and the last. Bits past `half` may hold litter until they are masked.
    struct Split {
        Half upper;
        Half lower;

        friend REVERSI_INLINE Split operator|(const Split& a, const Split& b) noexcept {
            return {a.upper | b.upper, a.lower | b.lower};
        }
    };

    static REVERSI_INLINE Split split(const Boards& boards) noexcept {
        return {boards.parts[0] & Half{half_mask},
                (boards.parts[0] >> half) | (boards.parts[1] << (64 - half))};
    }

    static REVERSI_INLINE Boards join(const Split& halves) noexcept {
        const Half lower = halves.lower & Half{half_mask};
        Boards boards;
        boards.parts[0] = (halves.upper & Half{half_mask}) | (lower << half);
        boards.parts[1] = lower >> (64 - half);
        return boards;
    }

    static REVERSI_INLINE Split flippable(const Split& discs, std::size_t axis) noexcept {
        const T& inner = grid.axes[axis].inner;
        return {discs.upper & Half{inner.parts[0] & half_mask},
                discs.lower & Half{(inner >> half).parts[0]}};
    }

    /// One step along a line, toward the last row or the first.
    template <bool Onward>
    static REVERSI_INLINE Split step(const Split& bits, int shift) noexcept {
        if constexpr (Onward)
            return {bits.upper << shift, (bits.lower << shift) | (bits.upper >> (half - shift))};
        else
            return {(bits.upper >> shift) | (bits.lower << (half - shift)), bits.lower >> shift};
    }

    /// Grows runs from their first squares. The outermost row cannot flip, so within a half they
    /// are shorter than it is high.
    template <bool Onward>
    static REVERSI_INLINE Half grow(const Half& first, const Half& through, int shift) noexcept {
        Half run = first & through;
        REVERSI_UNROLL
        for (int length = 1; length < Height / 2 - 1; ++length)
            run = run | (through & (Onward ? run << shift : run >> shift));
        return run;
    }

    template <bool Onward>
    static REVERSI_INLINE Split runs(const Split& from, const Split& through, int shift) noexcept {
        if constexpr (Onward) {
            const Half upper = grow<true>(from.upper << shift, through.upper, shift);
            const Half first = step<true>({from.upper | upper, from.lower}, shift).lower;
            return {upper, grow<true>(first, through.lower, shift)};
        } else {
            const Half lower = grow<false>(from.lower >> shift, through.lower, shift);
            const Half first = step<false>({from.upper, from.lower | lower}, shift).upper;
            return {grow<false>(first, through.upper, shift), lower};
        }
    }

    template <bool Onward>
    static REVERSI_INLINE Split trapped(const Split& move, const Split& mine, const Split& through,
                                        int shift) noexcept {
        const Split run = runs<Onward>(move, through, shift);
        const Split past = step<Onward>(run, shift);
        const Half closers = (past.upper & mine.upper) | (past.lower & mine.lower);
        return {keep_if_any(run.upper, closers), keep_if_any(run.lower, closers)};
    }
};

} // namespace reversi::inline v1::detail
