// A game's moves, each compared with the best.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <reversi/formats.hpp>

#include "tool/players/player.hpp"

namespace reversi::tool {

/// Scores are for the mover.
struct MoveReview {
    /// The place in the record's moves, passes included.
    std::size_t ply = 0;
    /// Moves are numbered from 1, and a pass has no number.
    int number = 0;
    Color mover = Color::black;
    RatedMove played = {};
    RatedMove best = {};

    /// None unless both scores are in discs.
    [[nodiscard]] std::optional<double> discs_lost() const;
};

/// "black found a best move in 20 of 30 turns, and lost 12.50 discs".
std::string summary_of_side(const std::vector<MoveReview>& reviews, Color color);

/// The record with each move's score, and a comment where there was a better move. Such comments
/// from an earlier analysis are replaced, and all others stay.
Record annotated(Record record, const std::vector<MoveReview>& reviews);

/// The same for a record with no moves, given its legal moves, best first.
Record annotated_position(Record record, const std::vector<RatedMove>& rated);

/// An SVG chart of black's lead through the game, and of the discs that each move lost.
std::string draw_chart(const Record& record, const std::vector<MoveReview>& reviews);

/// "Ann - Bob", with the colors standing in for names that the record lacks.
std::string title_of(const Record& record);

} // namespace reversi::tool
