#pragma once

#include "bit_board.hpp"
#include "board_cast.hpp"

namespace reversi::inline v1 {

/// Calls `function` with the same position on the fastest type that serves it, and gives what that
/// returns. The plain game on the usual sizes gets `BitBoard<6>`, `BitBoard<8>` or `BitBoard<10>`.
/// The others stay on `DynamicBoard`, since each type is another copy of `function` to compile.
template <class Function>
auto on_fastest_type(const DynamicBoard& board, Function function) {
    const bool is_plain = board.variant().is_plain();
    if (is_plain && board.size() == Size{6, 6})
        return function(*board_cast<BitBoard<6>>(board));
    if (is_plain && board.size() == Size{8, 8})
        return function(*board_cast<BitBoard<8>>(board));
    if (is_plain && board.size() == Size{10, 10})
        return function(*board_cast<BitBoard<10>>(board));
    return function(board);
}

} // namespace reversi::inline v1
