#pragma once

#include <cstdint>
#include <optional>

#include "../core/square_set.hpp"
#include "bit_rules.hpp"
#include "board_like.hpp"

namespace reversi::inline v1 {

/// The fast board: a bit for each square and color. Width and height are even, from 4 to 16.
template <int Width, int Height>
class BitBoard {
    static_assert(Size{Width, Height}.is_supported(),
                  "a board's width and height must be even and from 4 to 16");

    using Set = SquareSet<Width, Height>;
    using Bits = detail::Bits<Width * Height>;
    static constexpr const detail::Grid<Bits>& grid = detail::grid_of<Width, Height>;

public:
    constexpr BitBoard() noexcept : BitBoard(Start::fixed) {}

    constexpr explicit BitBoard(Start start) noexcept {
        if (start == Start::fixed) {
            mine_ = grid.bit({Width / 2, Height / 2 - 1}) | grid.bit({Width / 2 - 1, Height / 2});
            theirs_ = grid.center ^ mine_;
        }
    }

    /// A position from raw words, as `bits` gives them. Fails if the two colors share a square or
    /// a bit past the last square is set.
    static constexpr Expected<BitBoard> from_bits(const typename Set::Words& black,
                                                  const typename Set::Words& white, Color turn) {
        const Expected<Set> first = Set::from_bits(turn == Color::black ? black : white);
        const Expected<Set> second = Set::from_bits(turn == Color::black ? white : black);
        if (!first || !second)
            return (first ? second : first).error();
        if (!(*first & *second).empty())
            return Error{ErrorCode::bad_position, "a square holds discs of both colors"};
        return BitBoard{detail::Raw::bits(*first), detail::Raw::bits(*second), turn};
    }

    [[nodiscard]] static constexpr Size size() noexcept { return {Width, Height}; }
    [[nodiscard]] constexpr Color turn() const noexcept { return turn_; }

    /// The disc on a square; none for an empty square or one off the board.
    [[nodiscard]] constexpr std::optional<Color> at(Square square) const noexcept {
        if (as_set(mine_).contains(square))
            return turn_;
        if (as_set(theirs_).contains(square))
            return opponent(turn_);
        return std::nullopt;
    }

    [[nodiscard]] constexpr Set discs(Color color) const noexcept {
        return as_set(color == turn_ ? mine_ : theirs_);
    }

    /// One color's discs as raw words; `SquareSet::Words` has the layout.
    [[nodiscard]] constexpr typename Set::Words bits(Color color) const noexcept {
        return discs(color).bits();
    }

    /// Where the side to move may put a disc. Empty if it must pass or the game is over.
    [[nodiscard]] REVERSI_NOINLINE constexpr Set legal_moves() const noexcept {
        if (grid.is_opening(mine_ | theirs_)) [[unlikely]]
            return as_set(grid.center & ~(mine_ | theirs_));
        return as_set(detail::flipping_moves(grid, mine_, theirs_));
    }

    /// The discs that a move would flip. Empty for an illegal move, and for an opening placement.
    [[nodiscard]] constexpr Set flips(Square square) const noexcept {
        if (!size().contains(square) || at(square) || grid.is_opening(mine_ | theirs_))
            return {};
        return as_set(detail::flipped_discs<Width, Height>(mine_, theirs_, size().index(square)));
    }

    /// Plays a move, or says why it is illegal and leaves the board as it was.
    constexpr Expected<void> play(Move move) {
        if (!move.is_pass()) {
            if (const Set flipped = flips(move.square()); !flipped.empty()) {
                place(grid.bit(move.square()), detail::Raw::bits(flipped));
                return {};
            }
        }
        Expected<void> verdict = validate(*this, move);
        if (verdict)
            play_unchecked(move);
        return verdict;
    }

    /// Precondition: the move is legal. A pass hands over the turn in any position.
    constexpr void play_unchecked(Move move) noexcept {
        if (move.is_pass()) {
            place({}, {});
            return;
        }
        REVERSI_ASSERT(legal_moves().contains(move.square()));
        const int index = size().index(move.square());
        place(detail::single_bit<Bits>(index),
              detail::flipped_discs<Width, Height>(mine_, theirs_, index));
    }

    /// Sets up a square, flipping nothing. Precondition: the square is on the board.
    constexpr void set(Square square, std::optional<Color> disc) noexcept {
        REVERSI_ASSERT(size().contains(square));
        const Bits bit = grid.bit(square);
        mine_ = disc == turn_ ? mine_ | bit : mine_ & ~bit;
        theirs_ = disc == opponent(turn_) ? theirs_ | bit : theirs_ & ~bit;
    }

    /// Sets up the side to move, and changes no disc.
    constexpr void set_turn(Color color) noexcept {
        if (color != turn_)
            place({}, {});
    }

    friend constexpr bool operator==(const BitBoard&, const BitBoard&) noexcept = default;

private:
    friend detail::Raw;

    constexpr BitBoard(const Bits& mine, const Bits& theirs, Color turn) noexcept
        : mine_(mine), theirs_(theirs), turn_(turn) {}

    static constexpr Set as_set(const Bits& bits) noexcept { return detail::Raw::set<Set>(bits); }

    constexpr void place(const Bits& disc, const Bits& flipped) noexcept {
        *this = {theirs_ ^ flipped, mine_ ^ flipped ^ disc, opponent(turn_)};
    }

    // Held from the mover's side, so that no operation asks whose turn it is.
    Bits mine_{};
    Bits theirs_{};
    Color turn_ = Color::black;
};

} // namespace reversi::inline v1
