#pragma once

#include <cstddef>

#include "bit_rules.hpp"
#include "lanes.hpp"

namespace reversi::inline v1::detail {

/// Flips on `N` 8x8 boards, for moves given by their index. A subtraction finds the end of a run in
/// one step, where a fill takes four, but only toward higher bits. Turning the boards upside down,
/// which on 8x8 is one instruction, makes seven of the eight directions run that way.
template <std::size_t N>
class RayFlips {
    using Boards = Lanes<N>;
    static constexpr const Grid<Word>& grid = grid_of<8, 8>;

public:
    /// Precondition: in each lane, `index` is from 0 to 63 and `move` is that square's bit.
    static REVERSI_INLINE Boards flips(const Boards& mine, const Boards& theirs, const Boards& move,
                                       const Boards& index) noexcept {
        const Boards through = theirs & Boards{grid.axes[0].inner};
        // An addition carries along the row, and leaves a bit just past the run.
        const Boards carried = through + (move << 1);
        const Boards rightward = keep_if_any(through & ~carried, carried & mine);
        const Boards left_run = grow_runs(move, through, 1, 8).down;
        const Boards leftward = keep_if_any(left_run, (left_run >> 1) & mine);
        const Boards above =
            to_later_rows(bytes_reversed(mine), bytes_reversed(theirs), index ^ Boards{56});
        return rightward | leftward | to_later_rows(mine, theirs, index) | bytes_reversed(above);
    }

private:
    static REVERSI_INLINE Boards to_later_rows(const Boards& mine, const Boards& theirs,
                                               const Boards& index) noexcept {
        const Boards inner = theirs & Boards{grid.axes[0].inner};
        return (along<8>(mine, theirs, index) & theirs) |
               ((along<7>(mine, inner, index) | along<9>(mine, inner, index)) & inner);
    }

    /// Of the squares in `through`, the result holds just those that flip on the ray whose squares
    /// lie `Shift` bits apart. The ray wraps around the board, but a run ends at the edge before
    /// that.
    template <int Shift>
    static REVERSI_INLINE Boards along(const Boards& mine, const Boards& through,
                                       const Boards& index) noexcept {
        constexpr Word from_first_square = [] {
            Word ray = 0;
            for (int step = 1; step < 8; ++step)
                ray |= Word{1} << (step * Shift);
            return ray;
        }();
        const Boards ray = Boards{from_first_square} << index;
        // Negating the stops keeps the nearest, and inverts every bit past it. So the only disc of
        // ours in `beyond` is that stop, and the only squares of `through` left out are the run.
        const Boards beyond = ray & (0 - (ray & ~through));
        return keep_if_any(ray ^ beyond, beyond & mine);
    }
};

} // namespace reversi::inline v1::detail
