#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "../game/move_text.hpp"

namespace reversi::inline v1 {

/// Something that goes wrong in a move's line of play, and not in the best move's.
struct Reason {
    /// Later releases may add kinds at the end.
    enum class Kind : unsigned char {
        gave_up_corner,      ///< It opens the corner `square`, and the opponent takes it.
        missed_corner,       ///< The best move was the corner `square`, and the chance is gone.
        beside_empty_corner, ///< It touches the empty corner `square`, and the opponent gets that.
        left_edge_gap,       ///< The opponent wedges in at `square`, a new gap on an edge.
        took_many_discs,     ///< It flipped `count` discs, with most of the board still empty.
        opened_frontier,     ///< The mover has `count` more discs that touch an empty square.
        lost_mobility,       ///< The mover's legal moves less the opponent's fell by `count`.
        missed_forcing_pass, ///< The best move, `square`, leads to a pass by the opponent.
        gave_away_last_move, ///< The opponent has the last move of a small region, at `square`.
        allowed_wipeout,     ///< The opponent takes the mover's last disc, by playing `square`.
        lost_key_square,     ///< The opponent answers at `square`, which was the best move.
        lost_corner_later,   ///< Further on, the opponent gets the corner `square`.
        missed_corner_later, ///< Further on, the best move would have won the corner `square`.
        ran_out_of_moves,    ///< After the opponent's `square`, the mover has to pass.
        lost_edge,           ///< The edge through `square` ends up more the opponent's, for good.
        ran_short_of_moves,  ///< The mover has only `count` moves to choose from, over the line.
        freed_opponent,      ///< The opponent has `count` moves to choose from, over the line.
        gave_quiet_move,     ///< The reply, `square`, flips no disc that touches an empty square.
        built_wall, ///< At the line's end, `count` of the mover's discs touch an empty square.

        // Only where the fewest discs win.
        took_corner,   ///< The mover takes the corner `square`, at once or further on.
        spared_corner, ///< After the best move, the opponent would have taken the corner `square`.
        kept_edge_discs, ///< The mover ends the line with `count` stable discs on the edges.
        took_last_disc,  ///< The mover takes the opponent's last disc, by playing `square`.
    };

    /// What goes wrong. It says which of the other members apply.
    Kind kind = Kind::gave_up_corner;
    /// The square to point at, for the kinds that name one.
    std::optional<Square> square = std::nullopt;
    ///@{
    /// For the kinds that count something: this move's count, and the best move's, which may be
    /// negative.
    int count = 0;
    int best_count = 0;
    ///@}

    friend constexpr bool operator==(const Reason&, const Reason&) noexcept = default;
};

/// The kind's name as it is spelled above, such as "gave_up_corner".
[[nodiscard]] inline std::string to_string(Reason::Kind kind) {
    constexpr std::array names{
        "gave_up_corner",      "missed_corner",    "beside_empty_corner", "left_edge_gap",
        "took_many_discs",     "opened_frontier",  "lost_mobility",       "missed_forcing_pass",
        "gave_away_last_move", "allowed_wipeout",  "lost_key_square",     "lost_corner_later",
        "missed_corner_later", "ran_out_of_moves", "lost_edge",           "ran_short_of_moves",
        "freed_opponent",      "gave_quiet_move",  "built_wall",          "took_corner",
        "spared_corner",       "kept_edge_discs",  "took_last_disc"};
    return names[static_cast<std::size_t>(kind)];
}

/// A sentence in English about the move, such as "It lets the opponent take the corner a1."
[[nodiscard]] inline std::string describe(const Reason& reason) {
    // In these, @ is the square, # the count, $ the best move's count, and ~ their difference.
    constexpr std::array sentences{
        "It lets the opponent take the corner @.",
        "It passes up the corner @.",
        "It is next to the empty corner @, and opens the way there.",
        "It leaves a gap on the edge at @, where the opponent wedges in.",
        "It flips # discs early in the game, when fewer are better.",
        "It opens the frontier, with ~ more discs next to empty squares than the best move leaves.",
        "It loses mobility: the balance of legal moves is ~ worse than after the best move.",
        "It misses @, after which the opponent runs out of moves and has to pass.",
        "It gives away the last move of the region around @.",
        "It allows a wipe-out: @ takes the last disc.",
        "It lets the opponent take @, the square that was needed.",
        "It leads to the loss of the corner @.",
        "It misses a way to win the corner @.",
        "It runs out of moves, and has to pass after @.",
        "It gives up discs on the edge through @ that can never be flipped back.",
        "It runs short of moves: # to choose from over the next turns, against $ after the best "
        "move.",
        "It frees the opponent, who has # moves to choose from over the next turns, against $ "
        "after the best move.",
        "It gives the opponent a quiet move at @, which flips only inner discs.",
        "It leads to a wall: # discs end up next to empty squares, against $ after the best move.",
        "It ends up with the corner @, a disc that can never be given away.",
        "It spares the opponent the corner @.",
        "It leads to # discs on the edges that can never be given away, against $ after the best "
        "move.",
        "It leaves the opponent no disc, and so loses: @ takes the last.",
    };
    std::string text;
    for (const char letter : std::string_view{sentences[static_cast<std::size_t>(reason.kind)]}) {
        text += letter == '@'   ? to_string(reason.square.value_or(Square{}))
                : letter == '#' ? std::to_string(reason.count)
                : letter == '$' ? std::to_string(reason.best_count)
                : letter == '~' ? std::to_string(reason.count - reason.best_count)
                                : std::string{letter};
    }
    return text;
}

} // namespace reversi::inline v1
