// Most of the members of `BitBoard` are in bit_set_board.hpp.
#pragma once

#include "bit_set_board.hpp"

namespace reversi::inline v1 {

/// The fast board, for the plain game: a bit for each square and color. Width and height are even,
/// from 4 to 16. Its sets are `SquareSet<Width, Height>`.
template <int Width, int Height>
class BitBoard : public detail::board_base::BitSetBoard<BitBoard<Width, Height>,
                                                        detail::FixedGeometry<Width, Height>> {
    static_assert(Size{Width, Height}.is_supported() && Size{Width, Height}.is_even(),
                  "a BitBoard's width and height must be even and from 4 to 16");

    using Set = SquareSet<Width, Height>;

public:
    /// The fixed start, with black to move.
    constexpr BitBoard() noexcept : BitBoard(Start::fixed) {}
    /// Either start, with black to move.
    constexpr explicit BitBoard(Start start) noexcept : BitBoard::BitSetBoard({}, start) {}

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
        BitBoard board;
        detail::Raw::set_discs(board, detail::Raw::bits(*first), detail::Raw::bits(*second), turn);
        return board;
    }

    /// The same for every position of this type.
    [[nodiscard]] static constexpr Size size() noexcept { return {Width, Height}; }

    /// One color's discs as raw words; `SquareSet::Words` has the layout.
    [[nodiscard]] constexpr typename Set::Words bits(Color color) const noexcept {
        return this->discs(color).bits();
    }
};

} // namespace reversi::inline v1
