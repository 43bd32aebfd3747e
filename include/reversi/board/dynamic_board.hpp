#pragma once

#include "cell_board.hpp"

namespace reversi::inline v1 {

/// A board whose size is chosen at run time, with the interface and the rules of `ArrayBoard`.
/// Its sets are `SquareSet<16>` at every size, so `~set` includes squares off a smaller board.
class DynamicBoard : public detail::CellBoard<16, 16> {
public:
    /// 8x8, with the fixed start.
    constexpr DynamicBoard() noexcept : DynamicBoard(Start::fixed) {}

    /// 8x8.
    constexpr explicit DynamicBoard(Start start) noexcept : CellBoard(Size{}, start) {}

    /// Fails for a size that is not supported.
    static constexpr Expected<DynamicBoard> create(Size extent, Start start = Start::fixed);

private:
    constexpr DynamicBoard(Size extent, Start start) noexcept : CellBoard(extent, start) {}
};

constexpr Expected<DynamicBoard> DynamicBoard::create(Size extent, Start start) {
    if (!extent.is_supported())
        return Error{ErrorCode::bad_size};
    return DynamicBoard{extent, start};
}

} // namespace reversi::inline v1
