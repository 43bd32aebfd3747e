#pragma once

#include <optional>
#include <string>
#include <vector>

#include <reversi/rules.hpp>

namespace reversi::tool {

using DynamicGame = Game<DynamicBoard>;

/// What the command line says about the game. Where it is silent, the input decides.
struct Rules {
    std::optional<Size> size = std::nullopt;
    std::optional<Start> start = std::nullopt;
    std::optional<Scoring> scoring = std::nullopt;

    [[nodiscard]] DynamicBoard starting_board() const;
};

/// The squares to play on, or else the pass; none if the game is over.
std::vector<Move> moves_or_pass(const DynamicBoard& board);

/// Plays a move, after the pass that is due if the move is the other side's. Changes nothing if it
/// fails. Precondition: the game's passes are manual.
Expected<void> play_after_any_pass(DynamicGame& game, Move move);

/// Whether the open start's four placements are still being made.
bool is_placing(const DynamicBoard& board);

/// Black's discs and white's: "33-31".
std::string discs_text(const DynamicBoard& board);

} // namespace reversi::tool
