// The readable array board, for a position of any size.
#pragma once

#include <optional>

#include <reversi/rules.hpp>

namespace reversi::tool {

/// An array board of any size: the middle of a 16x16 one, with no moves outside it.
struct CroppedBoard {
    ArrayBoard<16> cells{Start::open};
    Size extent;

    explicit CroppedBoard(const DynamicBoard& board) : extent(board.size()) {
        for (int index = 0; index < extent.area(); ++index)
            cells.set(shifted(extent.square(index), 1), board.at(extent.square(index)));
        cells.set_turn(board.turn());
    }

    [[nodiscard]] Square shifted(Square square, int sign) const {
        return {square.column() + sign * (8 - extent.width / 2),
                square.row() + sign * (8 - extent.height / 2)};
    }

    [[nodiscard]] Size size() const { return extent; }
    [[nodiscard]] Color turn() const { return cells.turn(); }
    [[nodiscard]] std::optional<Color> at(Square square) const {
        return cells.at(shifted(square, 1));
    }

    [[nodiscard]] SquareSet<16> legal_moves() const {
        SquareSet<16> moves;
        for (const Square square : cells.legal_moves()) {
            if (extent.contains(shifted(square, -1)))
                moves.insert(shifted(square, -1));
        }
        return moves;
    }

    void play_unchecked(Move move) {
        cells.play_unchecked(move.is_pass() ? move : shifted(move.square(), 1));
    }

    bool operator==(const CroppedBoard&) const = default;
};

inline CroppedBoard on_array(const DynamicBoard& board) {
    return CroppedBoard{board};
}

template <int Side>
ArrayBoard<Side> on_array(const BitBoard<Side>& board) {
    return *board_cast<ArrayBoard<Side>>(board);
}

} // namespace reversi::tool
