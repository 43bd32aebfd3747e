#pragma once

#include "bit_set_board.hpp"

namespace reversi::inline v1 {

/// A board whose variant is chosen at run time, with the members of `BitBoard` but no raw words.
/// Its sets are `SquareSet<16>` at every size, so `~set` includes squares off a smaller board.
class DynamicBoard : public detail::board_base::BitSetBoard<DynamicBoard, detail::RunTimeGeometry> {
public:
    /// 8x8, with the fixed start.
    constexpr DynamicBoard() noexcept : DynamicBoard(Start::fixed) {}

    /// 8x8.
    constexpr explicit DynamicBoard(Start start) noexcept : DynamicBoard(Size{}, start) {}

    /// Fails for a size that is not supported. `starting_board` makes the other variants.
    static constexpr Expected<DynamicBoard> create(Size extent, Start start = Start::fixed);

    /// Its own width and height, which may be less than those of its sets.
    [[nodiscard]] constexpr Size size() const noexcept {
        return detail::Raw::geometry(*this).size();
    }

    /// `Goal::most`, until it is set.
    [[nodiscard]] constexpr Goal goal() const noexcept {
        return detail::Raw::geometry(*this).goal();
    }

    /// False for a square off the board.
    [[nodiscard]] constexpr bool is_blocked(Square square) const noexcept {
        return size().contains(square) && !has_square(square);
    }

    /// Its size, blocked squares and goal.
    [[nodiscard]] constexpr Variant variant() const noexcept {
        const Bits all = detail::rectangle<Bits>(size().width, size().height, 16);
        return {size(), detail::Raw::set<Set>(all ^ detail::Raw::geometry(*this).squares()),
                goal()};
    }

    /// Changes who wins, and no disc.
    constexpr void set_goal(Goal wanted) noexcept { own_geometry().set_goal(wanted); }

    /// Blocks a square, and removes any disc from it, or frees it. Precondition: it is on the
    /// board.
    constexpr void set_blocked(Square square, bool wanted) noexcept {
        set(square, wanted ? std::nullopt : at(square));
        own_geometry().set_blocked(layout.index(square), wanted);
    }

private:
    constexpr DynamicBoard(Size extent, Start start) noexcept
        : BitSetBoard(detail::RunTimeGeometry{extent}, start) {}
};

constexpr Expected<DynamicBoard> DynamicBoard::create(Size extent, Start start) {
    if (!extent.is_supported())
        return Error{ErrorCode::bad_size};
    return DynamicBoard{extent, start};
}

} // namespace reversi::inline v1
