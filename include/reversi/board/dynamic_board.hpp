#pragma once

#include "bit_set_board.hpp"

namespace reversi::inline v1 {

/// A board whose size is chosen at run time, with the members of `BitBoard` but no raw words.
/// Its sets are `SquareSet<16>` at every size, so `~set` includes squares off a smaller board.
class DynamicBoard : public detail::board_base::BitSetBoard<DynamicBoard, detail::RunTimeGeometry> {
public:
    /// 8x8, with the fixed start.
    constexpr DynamicBoard() noexcept : DynamicBoard(Start::fixed) {}

    /// 8x8.
    constexpr explicit DynamicBoard(Start start) noexcept : BitSetBoard(Size{}, start) {}

    /// Fails for a size that is not supported.
    static constexpr Expected<DynamicBoard> create(Size extent, Start start = Start::fixed);

    [[nodiscard]] constexpr Size size() const noexcept {
        return detail::Raw::geometry(*this).size();
    }

private:
    constexpr DynamicBoard(Size extent, Start start) noexcept : BitSetBoard(extent, start) {}
};

constexpr Expected<DynamicBoard> DynamicBoard::create(Size extent, Start start) {
    if (!extent.is_supported())
        return Error{ErrorCode::bad_size};
    return DynamicBoard{extent, start};
}

} // namespace reversi::inline v1
