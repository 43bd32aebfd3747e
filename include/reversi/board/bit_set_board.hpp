#pragma once

#include <bit>
#include <optional>

#include "../core/square_set.hpp"
#include "../kernels/for_members.hpp"
#include "board_like.hpp"

// A user's unqualified call with a board also looks in the namespace of its base class. That must
// not be `detail`, whose names would then clash with the user's own.
namespace reversi::inline v1::detail::board_base {

/// The members that the boards on bit sets share. `B` is the one that derives from this.
template <class B, class Geometry>
class BitSetBoard {
protected:
    static constexpr Size layout = Geometry::layout;
    using Set = SquareSet<layout.width, layout.height>;
    using Bits = typename Geometry::Bits;

public:
    /// The side to move.
    [[nodiscard]] constexpr Color turn() const noexcept { return turn_; }

    /// The disc on a square; none for an empty square or one off the board.
    [[nodiscard]] constexpr std::optional<Color> at(Square square) const noexcept {
        if (as_set(mine_).contains(square))
            return turn_;
        if (as_set(theirs_).contains(square))
            return opponent(turn_);
        return std::nullopt;
    }

    /// The squares that hold one color's discs.
    [[nodiscard]] constexpr Set discs(Color color) const noexcept {
        return as_set(color == turn_ ? mine_ : theirs_);
    }

    /// Where the side to move may put a disc. Empty if it must pass or the game is over.
    [[nodiscard]] REVERSI_INLINE constexpr Set legal_moves() const noexcept {
        if (is_opening()) [[unlikely]]
            return as_set(geometry_.grid().center & ~(mine_ | theirs_));
        return as_set(on_board(
            geometry_,
            with_best_kernels([]<class Kernels>(Kernels, const auto&... position)
                                  REVERSI_INLINE_LAMBDA { return Kernels::moves(position...); },
                              geometry_.frame(), mine_, theirs_)));
    }

    /// The discs that a move would flip. Empty for an illegal move, and for an opening placement.
    [[nodiscard]] constexpr Set flips(Square square) const noexcept {
        if (!has_square(square) || at(square) || is_opening())
            return {};
        return as_set(flips_at(layout.index(square)));
    }

    /// Plays a move, or says why it is illegal and leaves the board as it was.
    constexpr Expected<void> play(Move move) {
        if (!move.is_pass()) {
            if (const Set flipped = flips(move.square()); !flipped.empty()) {
                place(single_bit<Bits>(layout.index(move.square())), Raw::bits(flipped));
                return {};
            }
        }
        Expected<void> verdict = validate(static_cast<const B&>(*this), move);
        if (verdict)
            play_unchecked(move);
        return verdict;
    }

    /// Precondition: the move is legal. A pass hands over the turn in any position.
    REVERSI_INLINE constexpr void play_unchecked(Move move) noexcept {
        if (move.is_pass()) {
            place({}, {});
            return;
        }
        const int index = index_of(move.square());
        REVERSI_ASSERT(has_square(move.square()) && !has_bit(mine_ | theirs_, index));
        const Bits flipped = flips_at(index);
        REVERSI_ASSERT(any(flipped) || (is_opening() && has_bit(geometry_.grid().center, index)));
        place(single_bit<Bits>(index), flipped);
    }

    /// Sets up a square, flipping nothing. Precondition: the square is on the board, and for a disc
    /// not blocked.
    constexpr void set(Square square, std::optional<Color> disc) noexcept {
        REVERSI_ASSERT(disc ? has_square(square) : geometry_.size().contains(square));
        const Bits bit = single_bit<Bits>(layout.index(square));
        mine_ = disc == turn_ ? mine_ | bit : mine_ & ~bit;
        theirs_ = disc == opponent(turn_) ? theirs_ | bit : theirs_ & ~bit;
    }

    /// Sets up the side to move, and changes no disc.
    constexpr void set_turn(Color color) noexcept {
        if (color != turn_)
            place({}, {});
    }

    friend constexpr bool operator==(const BitSetBoard&, const BitSetBoard&) noexcept = default;

protected:
    constexpr BitSetBoard(const Geometry& geometry, Start start) noexcept : geometry_(geometry) {
        if (start == Start::fixed) {
            const Size size = geometry.size();
            const int top_left = layout.index({size.width / 2 - 1, size.height / 2 - 1});
            const int below = top_left + layout.width;
            mine_ = single_bit<Bits>(top_left + 1) | single_bit<Bits>(below);
            theirs_ = single_bit<Bits>(top_left) | single_bit<Bits>(below + 1);
        }
    }

    constexpr Geometry& own_geometry() noexcept { return geometry_; }

    [[nodiscard]] constexpr bool has_square(Square square) const noexcept {
        return layout.contains(square) && has_bit(geometry_.squares(), layout.index(square));
    }

private:
    friend Raw;

    static constexpr Set as_set(const Bits& bits) noexcept { return Raw::set<Set>(bits); }

    /// As `layout.index`, for a square on the board. With `|`, compilers see that this reverses a
    /// set iterator's split into row and column, and drop both.
    static REVERSI_INLINE constexpr int index_of(Square square) noexcept {
        if constexpr (std::has_single_bit(unsigned{layout.width}))
            return (square.row() * layout.width) | square.column();
        else
            return layout.index(square);
    }

    [[nodiscard]] REVERSI_INLINE constexpr bool is_opening() const noexcept {
        return geometry_.is_opening(mine_ | theirs_);
    }

    [[nodiscard]] REVERSI_INLINE constexpr Bits flips_at(int index) const noexcept {
        return with_best_kernels([]<class Kernels>(Kernels, const auto&... move)
                                     REVERSI_INLINE_LAMBDA { return Kernels::flips(move...); },
                                 geometry_.frame(), mine_, theirs_, index);
    }

    REVERSI_INLINE constexpr void place(const Bits& disc, const Bits& flipped) noexcept {
        const Bits mover = mine_ ^ flipped ^ disc;
        mine_ = theirs_ ^ flipped;
        theirs_ = mover;
        turn_ = opponent(turn_);
    }

    // Held from the mover's side, so that no operation asks whose turn it is. The two sets lie
    // apart, or a compiler would load them as one vector, which must wait for the stores that wrote
    // each.
    Bits mine_{};
    Color turn_ = Color::black;
    Geometry geometry_;
    Bits theirs_{};
};

} // namespace reversi::inline v1::detail::board_base
