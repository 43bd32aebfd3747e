// What a club player looks at. Learned weights hold a factor for each term, so their order and
// their meaning must not change.
#pragma once

#include <array>
#include <cstddef>

#include "../board/rules.hpp"
#include "../board/stability.hpp"

namespace reversi::inline v1::detail {

/// Each is the mover's count less the opponent's.
namespace term {
enum : std::size_t {
    moves,
    frontier,  ///< Discs next to an empty square.
    x_squares, ///< Interior discs next to an empty corner.
    c_squares, ///< Other discs next to an empty corner.
    corners,
    stable,
    edges,
    discs,
    count,
};
} // namespace term

using Terms = std::array<int, term::count>;

/// `moves` are those of the side to move.
template <class Kernels, class B, class T>
REVERSI_INLINE Terms terms_of(const B& board, const T& moves) {
    using Play = Rules<B, Kernels>;
    const auto& grid = BoardTraits<B>::grid(board);
    const T mine = Play::mine(board);
    const T theirs = Play::theirs(board);
    const T empty = grid.all & ~(mine | theirs);
    const auto lead = [&](const T& squares) REVERSI_INLINE_LAMBDA {
        return count_bits(mine & squares) - count_bits(theirs & squares);
    };

    Terms terms{};
    const T beside_corner = grid.neighbors(grid.corners & empty);
    terms[term::moves] = count_bits(moves) - count_bits(Play::moves(Play::pass(board)));
    terms[term::frontier] = lead(grid.neighbors(empty));
    terms[term::x_squares] = lead(beside_corner & grid.interior);
    terms[term::c_squares] = lead(beside_corner & ~grid.interior);
    terms[term::edges] = lead(grid.all ^ grid.corners ^ grid.interior);
    terms[term::discs] = lead(grid.all);
    // Until a corner is taken, stable discs are too rare to look for.
    if (any(grid.corners & ~empty)) {
        const auto safe = safe_squares(grid, mine | theirs);
        terms[term::corners] = lead(grid.corners);
        terms[term::stable] = lead(stable_bits(grid, safe, mine) | stable_bits(grid, safe, theirs));
    }
    return terms;
}

REVERSI_INLINE constexpr int weighted(const Terms& terms, const Terms& factors) noexcept {
    int sum = 0;
    REVERSI_UNROLL
    for (std::size_t i = 0; i < term::count; ++i)
        sum += terms[i] * factors[i];
    return sum;
}

// The rules of thumb, in hundredths of a disc. To change one, play the two versions against each
// other with the tool's `match`, on 6x6, 8x8 and 10x10.
inline constexpr Terms thumb_for_most{100, -50, -450, -150, 700, 90, 0, 0};
inline constexpr Terms thumb_for_fewest{100, -20, 0, 0, -400, -90, -80, -10};

} // namespace reversi::inline v1::detail
