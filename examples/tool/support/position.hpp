#pragma once

#include <optional>
#include <string_view>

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

/// Reads a transcript, a board string or a saved game; empty text is the start. Passes are manual,
/// so a pass that is due has not been made. Throws `Failure`.
DynamicGame parse_position(std::string_view text, const Rules& rules);

/// Plays a move, after the pass that is due if the move is the other side's. Changes nothing if it
/// fails. Precondition: the game's passes are manual.
Expected<void> play_after_any_pass(DynamicGame& game, Move move);

/// Whether the open start's four placements are still being made.
bool is_placing(const DynamicBoard& board);

/// Black's discs and white's: "33-31".
std::string discs_text(const DynamicBoard& board);

} // namespace reversi::tool
