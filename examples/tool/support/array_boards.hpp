// The readable array board, for a position of any variant.
#pragma once

#include <optional>

#include <reversi/rules.hpp>

namespace reversi::tool {

/// An array board of any variant: the middle of a 16x16 one, with the rest blocked.
struct CroppedBoard {
    ArrayBoard<16> cells{Start::open};
    Variant rules;

    explicit CroppedBoard(const DynamicBoard& board) : rules(board.variant()) {
        for (const Square cell : ~SquareSet<16>{}) {
            if (rules.has(shifted(cell, -1)))
                cells.set(cell, board.at(shifted(cell, -1)));
            else
                cells.set_blocked(cell, true);
        }
        cells.set_turn(board.turn());
    }

    [[nodiscard]] Square shifted(Square square, int sign) const {
        return {square.column() + sign * (8 - rules.size.width / 2),
                square.row() + sign * (8 - rules.size.height / 2)};
    }

    [[nodiscard]] Size size() const { return rules.size; }
    [[nodiscard]] Variant variant() const { return rules; }
    [[nodiscard]] Color turn() const { return cells.turn(); }
    [[nodiscard]] std::optional<Color> at(Square square) const {
        return cells.at(shifted(square, 1));
    }

    [[nodiscard]] SquareSet<16> legal_moves() const {
        SquareSet<16> moves;
        for (const Square square : cells.legal_moves())
            moves.insert(shifted(square, -1));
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
