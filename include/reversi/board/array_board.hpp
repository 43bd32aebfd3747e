#pragma once

#include "cell_board.hpp"

namespace reversi::inline v1 {

/// The readable board: a cell for each square, and the interface of `BitBoard` without raw words.
/// Its rules are in cell_board.hpp.
template <int Width, int Height>
class ArrayBoard : public detail::CellBoard<Width, Height> {
    static_assert(Size{Width, Height}.is_supported(),
                  "a board's width and height must be even and from 4 to 16");

public:
    constexpr ArrayBoard() noexcept : ArrayBoard(Start::fixed) {}

    constexpr explicit ArrayBoard(Start start) noexcept
        : detail::CellBoard<Width, Height>(size(), start) {}

    [[nodiscard]] static constexpr Size size() noexcept { return {Width, Height}; }
};

} // namespace reversi::inline v1
