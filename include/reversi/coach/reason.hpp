#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>

#include "../game/move_text.hpp"

namespace reversi::inline v1 {

/// A piece of a beginner's advice that a move went against, and that the best move kept.
struct Reason {
    /// Later releases may add kinds at the end.
    enum class Kind : unsigned char {
        gave_up_corner,      ///< The opponent can now take the corner `square`.
        missed_corner,       ///< The best move was the corner `square`.
        beside_empty_corner, ///< The move touches the empty corner `square`.
        left_edge_gap,       ///< `square` is now a gap between two of the mover's discs on an edge.
        took_many_discs,     ///< It flipped `count` discs, with most of the board still empty.
        opened_frontier,     ///< The mover has `count` more discs that touch an empty square.
        lost_mobility,       ///< The mover's legal moves less the opponent's fell by `count`.
        missed_forcing_pass, ///< After the best move, `square`, the opponent has to pass.
        gave_away_last_move, ///< It entered an even region; the opponent answers at `square`.
    };

    Kind kind = Kind::gave_up_corner;
    /// The square to point at, for the kinds that name one.
    std::optional<Square> square = std::nullopt;
    /// For the kinds that count something: this move's count, and the best move's, which is lower
    /// and may be negative.
    int count = 0;
    int best_count = 0;

    friend constexpr bool operator==(const Reason&, const Reason&) noexcept = default;
};

/// The kind's name as it is spelled above, such as "gave_up_corner".
[[nodiscard]] inline std::string to_string(Reason::Kind kind) {
    constexpr std::array names{"gave_up_corner", "missed_corner",       "beside_empty_corner",
                               "left_edge_gap",  "took_many_discs",     "opened_frontier",
                               "lost_mobility",  "missed_forcing_pass", "gave_away_last_move"};
    return names[static_cast<std::size_t>(kind)];
}

/// A sentence in English about the move, such as "It lets the opponent take the corner a1."
[[nodiscard]] inline std::string describe(const Reason& reason) {
    const std::string square = to_string(reason.square.value_or(Square{}));
    const std::string excess = std::to_string(reason.count - reason.best_count);
    const auto around = [](std::string before, const std::string& value, const char* after) {
        return before.append(value).append(after);
    };
    switch (reason.kind) {
    case Reason::Kind::gave_up_corner:
        return around("It lets the opponent take the corner ", square, ".");
    case Reason::Kind::missed_corner:
        return around("It passes up the corner ", square, ".");
    case Reason::Kind::beside_empty_corner:
        return around("It is next to the empty corner ", square, ", and may open the way there.");
    case Reason::Kind::left_edge_gap:
        return around("It leaves a gap on the edge at ", square, ", where a disc can wedge in.");
    case Reason::Kind::took_many_discs:
        return around("It flips ", std::to_string(reason.count),
                      " discs early in the game, when fewer are better.");
    case Reason::Kind::opened_frontier:
        return around("It opens the frontier, with ", excess,
                      " more discs next to empty squares than the best move leaves.");
    case Reason::Kind::lost_mobility:
        return around("It loses mobility: the balance of legal moves is ", excess,
                      " worse than after the best move.");
    case Reason::Kind::missed_forcing_pass:
        return around("It misses ", square, ", which forces the opponent to pass.");
    case Reason::Kind::gave_away_last_move:
        return around("It gives away the last move of the region around ", square, ".");
    }
    return {};
}

} // namespace reversi::inline v1
