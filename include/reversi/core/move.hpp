#pragma once

#include "config.hpp"
#include "square.hpp"

namespace reversi::inline v1 {

/// A disc put on a square, or a pass. "No move" is an empty `std::optional<Move>`.
class Move {
public:
    /// Implicit, so that a square serves wherever a move is wanted.
    constexpr Move(Square square) noexcept : square_(square) {}

    /// The move of a player who has no square to play, in a game that goes on.
    [[nodiscard]] static constexpr Move pass() noexcept {
        Move move{Square{}};
        move.is_pass_ = true;
        return move;
    }

    /// If so, the move has no `square`.
    [[nodiscard]] constexpr bool is_pass() const noexcept { return is_pass_; }

    /// Precondition: the move is not a pass.
    [[nodiscard]] constexpr Square square() const noexcept {
        REVERSI_ASSERT(!is_pass_);
        return square_;
    }

    friend constexpr bool operator==(const Move&, const Move&) noexcept = default;

private:
    Square square_;
    bool is_pass_ = false;
};

} // namespace reversi::inline v1
