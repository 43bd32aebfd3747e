#pragma once

#include <optional>

#include "board_traits.hpp"

namespace reversi::inline v1 {

/// Who gets the squares that are still empty when a game ends.
enum class Scoring : unsigned char {
    discs,      ///< Nobody.
    tournament, ///< The winner.
};

/// How a finished game ended.
enum class Outcome : unsigned char { black_wins, white_wins, draw };

namespace detail {

/// The margin of a finished game, from a side's lead.
REVERSI_INLINE constexpr int final_margin(int difference, int empties, Scoring scoring) noexcept {
    if (scoring == Scoring::discs || difference == 0)
        return difference;
    return difference > 0 ? difference + empties : difference - empties;
}

} // namespace detail

/// The discs of one color that are on the board now.
template <BoardLike B>
[[nodiscard]] constexpr int disc_count(const B& board, Color color) {
    return detail::count_bits(detail::BoardTraits<B>::discs(board, color));
}

/// Blocked squares do not count.
template <BoardLike B>
[[nodiscard]] constexpr int empty_count(const B& board) {
    return detail::BoardTraits<B>::square_count(board) - disc_count(board, Color::black) -
           disc_count(board, Color::white);
}

/// `color`'s discs less the other's, scored as if the game ended here. With `Goal::fewest` it is
/// the other way round, so that the winner's margin is always positive.
template <BoardLike B>
[[nodiscard]] constexpr int margin(const B& board, Color color, Scoring scoring = Scoring::discs) {
    const int own = disc_count(board, color);
    const int other = disc_count(board, opponent(color));
    using Traits = detail::BoardTraits<B>;
    return detail::final_margin(detail::sign_of(Traits::goal(board)) * (own - other),
                                Traits::square_count(board) - own - other, scoring);
}

/// The result; none while the game goes on.
template <BoardLike B>
[[nodiscard]] constexpr std::optional<Outcome> outcome(const B& board) {
    if (!is_over(board))
        return std::nullopt;
    const int lead = margin(board, Color::black);
    return lead > 0 ? Outcome::black_wins : lead < 0 ? Outcome::white_wins : Outcome::draw;
}

} // namespace reversi::inline v1
