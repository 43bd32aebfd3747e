#pragma once

#include <optional>
#include <string>
#include <vector>

#include <reversi/rules.hpp>

namespace reversi::tool {

using DynamicGame = Game<DynamicBoard>;

enum class Shape : unsigned char { octagon, cross };

/// What the command line says about the game. Where it is silent, the input decides.
struct Rules {
    std::optional<Size> size = std::nullopt;
    std::optional<Start> start = std::nullopt;
    std::optional<Scoring> scoring = std::nullopt;
    std::optional<Shape> shape = std::nullopt;
    std::optional<Goal> goal = std::nullopt;
    int handicap = 0;
    /// The variant where the input is silent too, such as a book's.
    Variant usual = {};

    /// That of the start, and of input that does not state its own.
    [[nodiscard]] Variant variant() const;

    /// Throws `Failure` if the shape has no room to start, or too few corners.
    [[nodiscard]] DynamicBoard starting_board() const;

    /// For reading a transcript, with manual passes. Throws as `starting_board` does.
    [[nodiscard]] TranscriptOptions transcript_options() const;

    /// A position from the input, with the goal that was asked for. Fails if it lacks the shape or
    /// the handicap that was asked for.
    [[nodiscard]] Expected<DynamicBoard> applied_to(DynamicBoard board) const;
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
