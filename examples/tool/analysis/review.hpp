// A game's review, put into words, records and charts.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include <reversi/coach.hpp>
#include <reversi/formats.hpp>

#include "tool/players/player.hpp"

namespace reversi::tool {

/// One player's part in a reviewed game.
struct Performance {
    Performance(const std::vector<MoveReview>& reviews, Color color);

    [[nodiscard]] int count(Grade grade) const { return by_grade[static_cast<std::size_t>(grade)]; }

    std::optional<double> accuracy;
    int turns = 0;
    std::array<int, static_cast<std::size_t>(Grade::blunder) + 1> by_grade{};
    double discs_lost = 0;
};

/// "black found a best move in 20 of 30 turns, and lost 12.50 discs; accuracy 95.8".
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
