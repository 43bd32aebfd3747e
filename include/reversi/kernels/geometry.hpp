// A geometry is a board's variant, in the form that the rules on bit sets want. Its frame is what
// the kernels are given: only the size, since a blocked square ends a line by never holding a disc.
#pragma once

#include <array>
#include <cstddef>

#include "../core/variant.hpp"
#include "bit_rules.hpp"
#include "run_time_frame.hpp"

namespace reversi::inline v1::detail {

template <int Width, int Height, class Make>
constexpr auto for_each_square(Make make) noexcept {
    std::array<Bits<Width * Height>, std::size_t{Width} * Height> table{};
    for (int index = 0; index < Width * Height; ++index)
        table[static_cast<std::size_t>(index)] = make(grid_of<Width, Height>, index);
    return table;
}

template <int Width, int Height>
inline constexpr auto neighbors_of = for_each_square<Width, Height>([]<class T>(const Grid<T>& grid,
                                                                                int index) {
    return grid.neighbors(single_bit<T>(index));
});

template <int Width, int Height>
inline constexpr auto quarters_of = for_each_square<Width, Height>([](const auto& grid, int index) {
    return grid.quarter_of(index);
});

/// For the plain game, of a size that is known to the compiler. The rows lie end to end. It is its
/// own frame.
template <int Width, int Height>
struct FixedGeometry {
    /// The size by which squares are numbered in `Bits`.
    static constexpr Size layout{Width, Height};
    using Bits = detail::Bits<Width * Height>;

    static constexpr Size size() noexcept { return layout; }
    static constexpr Goal goal() noexcept { return Goal::most; }
    static constexpr int square_count() noexcept { return layout.area(); }
    static REVERSI_INLINE constexpr FixedGeometry frame() noexcept { return {}; }
    static REVERSI_INLINE constexpr const Bits& squares() noexcept { return grid().all; }

    static REVERSI_INLINE constexpr bool is_opening(const Bits& occupied) noexcept {
        return grid().is_opening(occupied);
    }

    static REVERSI_INLINE constexpr const Grid<Bits>& grid() noexcept {
        return grid_of<Width, Height>;
    }

    /// The moves that flip something. The open start is the caller's business.
    static REVERSI_INLINE constexpr Bits moves(const Bits& mine, const Bits& theirs) noexcept {
        return flipping_moves(grid(), mine, theirs);
    }

    /// The discs that a move on an empty square flips; none if it is not legal.
    static REVERSI_INLINE constexpr Bits flips(const Bits& mine, const Bits& theirs,
                                               int index) noexcept {
        return flipped_discs<Width, Height>(mine, theirs, index);
    }

    /// False if no enemy disc lies next to the square, which is far cheaper to test than flipping.
    static REVERSI_INLINE bool may_flip(const Bits& theirs, int index) noexcept {
        return any(theirs & neighbors_of<Width, Height>[static_cast<std::size_t>(index)]);
    }

    static REVERSI_INLINE const Bits& quarter_of(int index) noexcept {
        return quarters_of<Width, Height>[static_cast<std::size_t>(index)];
    }

    friend constexpr bool operator==(const FixedGeometry&, const FixedGeometry&) noexcept = default;
};

template <class Geometry>
inline constexpr bool is_fixed = false;

template <int Width, int Height>
inline constexpr bool is_fixed<FixedGeometry<Width, Height>> = true;

/// For any variant, held by value. Its grid is worked out each time, so searches use a
/// `PreparedGeometry`.
class RunTimeGeometry {
public:
    static constexpr Size layout = RunTimeFrame::layout;
    using Bits = RunTimeFrame::Bits;

    /// Precondition: the size is supported.
    constexpr explicit RunTimeGeometry(Size extent) noexcept
        : squares_(rectangle<Bits>(extent.width, extent.height, 16)), frame_(extent) {}

    [[nodiscard]] constexpr Size size() const noexcept { return frame_.size(); }
    [[nodiscard]] constexpr Goal goal() const noexcept { return goal_; }
    [[nodiscard]] constexpr int square_count() const noexcept { return count_bits(squares_); }
    [[nodiscard]] REVERSI_INLINE constexpr RunTimeFrame frame() const noexcept { return frame_; }
    [[nodiscard]] REVERSI_INLINE constexpr const Bits& squares() const noexcept { return squares_; }

    [[nodiscard]] REVERSI_INLINE constexpr Grid<Bits> grid() const noexcept {
        return grid_of<16, 16>.cut_to(size(), squares_);
    }

    [[nodiscard]] REVERSI_INLINE constexpr bool is_opening(const Bits& occupied) const noexcept {
        // Nearly every position has a fourth disc, and shows it even with its words laid together.
        Word discs = occupied.parts[0] | occupied.parts[1] | occupied.parts[2] | occupied.parts[3];
        discs &= discs - 1;
        discs &= discs - 1;
        return (discs & (discs - 1)) == 0 && grid().is_opening(occupied);
    }

    constexpr void set_goal(Goal wanted) noexcept { goal_ = wanted; }

    constexpr void set_blocked(int index, bool is_blocked) noexcept {
        const Bits square = single_bit<Bits>(index);
        squares_ = is_blocked ? squares_ & ~square : squares_ | square;
    }

    friend constexpr bool operator==(const RunTimeGeometry&,
                                     const RunTimeGeometry&) noexcept = default;

private:
    Bits squares_;
    RunTimeFrame frame_;
    Goal goal_ = Goal::most;
};

/// Those of some places that are squares of the board.
template <class Geometry, class Set>
REVERSI_INLINE constexpr Set on_board([[maybe_unused]] const Geometry& geometry,
                                      const Set& places) noexcept {
    if constexpr (is_fixed<Geometry>)
        return places;
    else
        return places & Set{geometry.squares()};
}

/// The moves that flip something. The open start is the caller's business.
template <class Kernels, class Geometry, class T>
REVERSI_INLINE T moves_on(const Geometry& geometry, const T& mine, const T& theirs) noexcept {
    return on_board(geometry, Kernels::moves(geometry.frame(), mine, theirs));
}

} // namespace reversi::inline v1::detail
